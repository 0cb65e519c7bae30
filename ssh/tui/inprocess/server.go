// Package inprocess is a terminal's [online.Server]. A terminal runs in the server's
// own process, so its requests are calls and go through no socket.
package inprocess

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"arcade/internal/api"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/match"
	"arcade/internal/server"
)

// A Terminal is what a [Server] needs of the program that it answers.
type Terminal struct {
	// Start does slow work outside the terminal's loop, and then calls the function
	// that the work returned inside the loop.
	Start func(work func() (reply func()))
	// Go runs a function in a goroutine, and ends the visit if it panics.
	Go func(func())
	// Wake asks the loop to call [Server.DeliverRaceEvents]. Any goroutine may call it.
	Wake func()
	// Renamed is told the player's name after each request about the player.
	Renamed func(name string)
	// OpenRace opens another game, and joins a race there.
	OpenRace func(gameID, code string)
}

// A Server answers one visitor. Its methods are called in the terminal's loop.
type Server struct {
	Context  context.Context // of the visit
	Arcade   *server.Server
	Visitor  *server.Visitor
	Terminal Terminal
	// Racer gets the messages of a race. A page that joins no race leaves it nil.
	Racer *online.Racer

	race raceLink
}

var _ online.Server = (*Server)(nil)

// request does its work outside the loop, since checking a record may have to wait its turn.
func request[T any](s *Server, reply func(T, error), work func() (T, error)) {
	s.Terminal.Start(func() func() {
		answer, err := work()
		return func() { reply(answer, err) }
	})
}

func newCode(code string, err error) (api.NewCode, error) { return api.NewCode{Code: code}, err }

func (s *Server) Scores(gameID, table string, reply func([]api.Score, error)) {
	request(s, reply, func() ([]api.Score, error) {
		if err := s.Visitor.Allowance.AdmitRead(); err != nil {
			return nil, err
		}
		_, scores, err := s.Arcade.Scores.Table(s.Context, gameID, table)
		return scores, err
	})
}

func (s *Server) Record(scoreID int64, reply func(string, error)) {
	request(s, reply, func() (string, error) { return s.Visitor.Scores.Record(s.Context, strconv.FormatInt(scoreID, 10)) })
}

func (s *Server) Submit(name, record string, witnessed bool, reply func(string, error)) {
	request(s, reply, func() (string, error) {
		score, err := s.Visitor.Scores.Submit(s.Context, name, strings.NewReader(record), witnessed)
		return score.Verdict, err
	})
}

// NoteAttempt tells the server of a game that has ended, which may be a first attempt at today's
// board. A failure is not shown, because sending the game with Submit stores its result too.
func (s *Server) NoteAttempt(m *match.Match) {
	request(s, func(struct{}, error) {}, func() (struct{}, error) { return struct{}{}, s.Visitor.Scores.NoteAttempt(s.Context, m) })
}

func (s *Server) DailyResults(day int, reply func([]api.DailyResult, error)) {
	request(s, reply, func() ([]api.DailyResult, error) {
		if err := s.Visitor.Allowance.AdmitRead(); err != nil {
			return nil, err
		}
		return s.Visitor.Scores.Results(s.Context, day)
	})
}

func (s *Server) PlayerPage(name string, reply func(api.PlayerPage, error)) {
	request(s, reply, func() (api.PlayerPage, error) {
		if err := s.Visitor.Allowance.AdmitRead(); err != nil {
			return api.PlayerPage{}, err
		}
		return s.Arcade.Scores.PlayerPage(s.Context, name)
	})
}

func (s *Server) Deposit(record string, reply func(api.NewCode, error)) {
	request(s, reply, func() (api.NewCode, error) {
		return newCode(s.Visitor.Transfers.Deposit(s.Context, strings.NewReader(record)))
	})
}

func (s *Server) Collect(code string, reply func(string, error)) {
	request(s, reply, func() (string, error) { return s.Visitor.Transfers.Collect(s.Context, code) })
}

// Exchange always refuses, because a terminal has no second copy to keep in step.
func (s *Server) Exchange(_ player.SaveRequest, reply func(player.SaveAnswer, error)) {
	request(s, reply, func() (player.SaveAnswer, error) {
		return player.SaveAnswer{}, api.Refuse(api.Invalid, errors.New("a terminal saves its games on the server itself"))
	})
}
