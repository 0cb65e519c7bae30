package tui

import (
	"context"
	"errors"
	"io"
	"strconv"
	"strings"

	"arcade/internal/api/race"
	"arcade/internal/client"
	"arcade/internal/client/cabinet"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/server/live"
)

// A raceLink is the [online.Races] of a game's page. The referee is in this
// process, so the messages go through no socket.
type raceLink struct {
	app    *app
	runner *runner

	conn   *live.Conn
	events chan func() // from the goroutine that listens to it
	hangUp context.CancelFunc
}

func (l *raceLink) Create(options game.Values, reply func(string, error)) {
	visitor, id := l.app.config.Visitor, l.runner.cabinet.Game.ID
	fetch(l.app.tasks, func() (string, error) { return visitor.CreateRace(id, options) }, reply)
}

func (l *raceLink) Dial(code string) {
	l.HangUp()
	a, events := l.app, make(chan func(), 8)
	ctx, cancel := context.WithCancel(a.ctx)
	l.events, l.hangUp = events, cancel
	post := func(event func()) {
		select {
		case events <- event:
			a.tasks.wake()
		case <-ctx.Done():
		}
	}
	go func() {
		err := Catch(func() error { return l.listen(ctx, code, post) })
		if errors.As(err, new(*Panic)) {
			a.stop(err)
		} else if err != io.EOF {
			post(func() { l.runner.client.Online.Racer.Receive(race.Say(race.Refuse, game.Sentence(err))) })
		}
	}()
}

func (l *raceLink) listen(ctx context.Context, code string, post func(func())) error {
	conn, err := l.app.config.Visitor.ConnectRace(code, !l.app.config.Visitor.HasDevice())
	if err != nil {
		return err
	}
	defer conn.Close()
	post(func() {
		l.conn = conn
		l.runner.client.Online.Racer.Linked(true)
	})
	for {
		message, err := conn.Next(ctx)
		if err != nil {
			return err
		}
		post(func() { l.runner.client.Online.Racer.Receive(message) })
	}
}

// deliver hands the cabinet what has come.
func (l *raceLink) deliver() {
	for {
		select {
		case event := <-l.events:
			event()
		default:
			return
		}
	}
}

func (l *raceLink) Send(message string) {
	if l.conn != nil {
		l.conn.Receive(message)
	}
}

func (l *raceLink) HangUp() {
	if l.hangUp != nil {
		l.hangUp()
	}
	l.conn, l.events, l.hangUp = nil, nil, nil
}

func (l *raceLink) Elsewhere(gameID, code string) {
	if g := game.Find(l.app.config.Games, gameID); g != nil {
		l.app.launcher.open(g, func(c *client.Client) { c.Online.Racer.Join(code) })
	} else {
		l.app.dialogs.Report("Race", match.UnknownGame(gameID, l.app.config.Games))
	}
}

func (l *raceLink) Invitation(code string) (link, command string) {
	at := l.app.config.Addresses
	if at.Site != "" {
		link = at.Site + l.runner.cabinet.Game.ID + "/play/#race=" + code
	}
	if at.SSH != "" {
		command = "ssh -t " + at.SSH + " race " + code
	}
	return link, command
}

// stripTexts says who is ahead, in fewer and fewer characters.
func stripTexts(strip cabinet.Strip) []string {
	var all []string
	place, own := "", ""
	for i, rival := range strip.Rivals {
		all = append(all, rival.Name+" "+rival.Result)
		if rival.You {
			all[i] = "[" + all[i] + "]"
			place = strconv.Itoa(i+1) + " of " + strconv.Itoa(len(strip.Rivals))
			own = place + ": " + rival.Result + "  "
		}
	}
	with := func(text string) string { return strings.TrimSpace(strip.Clock + "  " + text) }
	list := strings.Join(all, "  ")
	return []string{with(list + "  " + strip.Summary), with(list), with(own + strip.Summary), with(strip.Summary), with(place)}
}
