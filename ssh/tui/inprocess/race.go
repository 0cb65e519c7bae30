package inprocess

import (
	"context"
	"io"

	"arcade/internal/api"
	"arcade/internal/api/race"
	"arcade/internal/game"
	"arcade/internal/server/races"
)

// A raceLink is the connection to a race's referee. It is zero outside a race.
type raceLink struct {
	conn   *races.Conn
	events chan func() // from the goroutine that listens to conn
	hangUp context.CancelFunc
}

func (s *Server) CreateRace(gameID string, options game.Values, reply func(api.NewCode, error)) {
	request(s, reply, func() (api.NewCode, error) { return newCode(s.Visitor.Races.Create(s.Context, gameID, options)) })
}

func (s *Server) FindRace(gameID string, reply func(api.NewCode, error)) {
	request(s, reply, func() (api.NewCode, error) { return newCode(s.Visitor.Races.FindOpen(s.Context, gameID)) })
}

func (s *Server) DialRace(code string) {
	s.HangUp()
	events := make(chan func(), 8)
	ctx, cancel := context.WithCancel(s.Context)
	s.race = raceLink{events: events, hangUp: cancel}
	post := func(event func()) {
		select {
		case events <- event:
			s.Terminal.Wake()
		case <-ctx.Done():
		}
	}
	s.Terminal.Go(func() {
		err := s.listen(ctx, code, post)
		if err != io.EOF {
			post(func() { s.Racer.Receive(race.Say(race.Refuse, game.Sentence(err))) })
		}
	})
}

func (s *Server) listen(ctx context.Context, code string, post func(func())) error {
	conn, err := s.Visitor.Races.Connect(ctx, code)
	if err != nil {
		return err
	}
	defer conn.Close()
	post(func() {
		s.race.conn = conn
		s.Racer.Linked(true)
	})
	for {
		message, err := conn.Next(ctx)
		if err != nil {
			return err
		}
		post(func() { s.Racer.Receive(message) })
	}
}

// DeliverRaceEvents hands the racer what has come from the referee.
func (s *Server) DeliverRaceEvents() {
	for {
		select {
		case event := <-s.race.events:
			event()
		default:
			return
		}
	}
}

func (s *Server) SendToRace(message string) {
	if s.race.conn != nil {
		s.race.conn.Receive(message)
	}
}

func (s *Server) HangUp() {
	if s.race.hangUp != nil {
		s.race.hangUp()
	}
	s.race = raceLink{}
}

func (s *Server) OpenRace(gameID, code string) { s.Terminal.OpenRace(gameID, code) }
