package cabinet

import (
	"cmp"
	"errors"
	"strconv"

	"arcade/internal/api/race"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/match"
)

// Races is a front end's way to a server's races.
type Races interface {
	// Create calls reply later, as a [World] does.
	Create(options game.Values, reply func(code string, err error))
	// Dial connects to a race, in place of any other, and again whenever the
	// connection is lost. The front end calls RaceLinked at each change, and
	// RaceMessage with each message.
	Dial(code string)
	Send(message string)
	HangUp()
	// Elsewhere opens another game, and joins a race there.
	Elsewhere(gameID, code string)
	// Invitation returns how a friend joins. Either may be empty.
	Invitation(code string) (link, command string)
}

// heartbeat is the longest that the server goes without hearing a racer's play time.
const heartbeat game.Millis = 250

// A racer is the player's side of a live race. The player's own game waits in its save.
type racer struct {
	d      *display
	own    *ownGame
	viewer *viewer
	server Races // nil without one

	visit
}

// A visit is what a racer knows of one race. It is zero outside one.
type visit struct {
	code, seat string
	name       string // from the race before, in which the server numbered it
	linked     bool   // the server has given a seat on this connection
	state      race.State
	startsAt   game.Millis // by the clock, during the countdown

	session  *session.Session // once the game has begun
	sending  bool             // the server has said how much of it it has
	sent     int              // moves
	sentAt   match.Progress
	kept     length      // of the game as last stored
	keepDue  game.Millis // by the clock
	watching int         // a player's ID
	feed     match.Feed
}

// A length is how long a record is.
type length struct {
	moves int
	time  game.Millis
}

// JoinRace joins a race by its code, or comes back to the player's seat in it.
func (r *racer) JoinRace(code string) {
	defer r.d.refresh()
	if r.server == nil {
		r.viewer.Inform(raceTitle, "A live race needs the arcade's server, which cannot be reached from here.")
		return
	}
	r.leave()
	r.own.Pause()
	r.viewer.stop()
	r.d.dialogs.CloseAll()
	r.code = race.TidyCode(code)
	r.seat = cmp.Or(r.d.player.Seat(r.code), race.NoSeat)
	r.server.Dial(r.code)
}

func (r *racer) askForCode(typed string) {
	join := func(form game.Values) error {
		if race.TidyCode(form["code"]) == "" {
			return errors.New("type the code that your friend was given")
		}
		r.JoinRace(form["code"])
		return nil
	}
	r.d.dialogs.Show(&game.Dialog{
		Title:   "Join a race",
		Fields:  game.Settings{{Name: "code", Label: "Code", Kind: game.Text, Max: 12, Default: typed}},
		Buttons: []game.Button{{Label: "Join", Submit: join}, game.Cancel},
	})
}

// NewRace makes a race, and joins it.
func (r *racer) NewRace() {
	r.own.Pause()
	r.server.Create(race.Options(r.d.game, r.d.player.Settings.Options), await(r.d, raceTitle, r.JoinRace))
}

// RaceCode returns the code of the race that the player is in, or "".
func (r *racer) RaceCode() string { return r.code }

// leave goes back to the player's own game. Only a seat in the waiting room is given up.
func (r *racer) leave() {
	if r.code == "" {
		return
	}
	r.flush()
	r.say(race.Leave, "")
	r.server.HangUp()
	raced := r.session == r.d.own
	r.visit = visit{}
	r.d.dialogs.CloseAll()
	r.viewer.stop()
	if raced {
		r.own.open()
	}
	r.d.news |= NewStatus
}

func (r *racer) say(verb race.Verb, body string, args ...string) {
	if r.linked {
		r.server.Send(race.Say(verb, body, args...))
	}
}

// RaceLinked says that the connection to the race has opened, or been lost. Play goes on meanwhile.
func (r *racer) RaceLinked(up bool) {
	if r.code == "" {
		return
	}
	r.linked, r.sending = false, false
	if up {
		r.server.Send(race.Say(race.Join, r.d.player.Name(), race.Release(r.d.game), r.d.game.ID, r.seat))
	}
	r.d.refresh()
}

// RaceMessage takes a message from the server.
func (r *racer) RaceMessage(text string) {
	if r.code == "" {
		return
	}
	defer r.d.refresh()
	m, err := race.Parse(text)
	switch m.Verb {
	case race.Seat:
		r.linked, r.seat = true, m.Args[0]
		r.d.player.KeepSeat(r.code, r.seat)
		if r.name != "" {
			r.say(race.Rename, r.name)
			r.name = ""
		}
		if r.watching != 0 {
			r.watch(r.watching)
		}
	case race.Players:
		r.state = m.State()
		if r.state.Me().Phase == race.Finished {
			r.d.player.KeepRaceGame(r.code, "")
			if r.session != nil {
				r.session.Resign() // if it was the server's clock that ran out
			}
		}
	case race.Count:
		r.startsAt = r.d.clock + game.Millis(m.Int(0))
		r.d.dialogs.CloseAll() // whatever covers the room, which opens again
	case race.Go:
		err = r.begin(m.Body, game.Millis(m.Int(0)))
	case race.Feed:
		err = r.follow(m)
	case race.Moved:
		r.move(m.Args[0], m.Args[1])
	case race.Notice:
		r.d.dialogs.Inform(raceTitle, m.Body)
	case race.Refuse:
		r.stop(m.Body)
	}
	if err != nil {
		r.stop(game.Sentence(err))
	}
}

// move goes to a rematch, or to the game that a race is for.
func (r *racer) move(gameID, code string) {
	name := r.state.Me().Name
	r.linked = false
	r.leave()
	if gameID != r.d.game.ID {
		r.server.Elsewhere(gameID, code)
		return
	}
	r.JoinRace(code)
	if name != r.d.player.Name() && game.CheckName(name) == nil {
		r.name = name
	}
}

// stop leaves a race that cannot go on, and says why. The seat is kept.
func (r *racer) stop(why string) {
	code := r.code
	again := game.Button{Label: "Join again", Do: func() { r.JoinRace(code) }}
	if r.seat == race.NoSeat {
		again = game.Button{Label: "Change the code", Do: func() { r.askForCode(code) }}
	}
	r.linked = false
	r.leave()
	r.d.dialogs.Show(&game.Dialog{Title: raceTitle, Text: why, Buttons: []game.Button{game.Close, again}})
	r.d.deactivate()
}

// begin takes the game as the server has it. After a lost connection the game
// here is further on, on show or stored, and the rest is sent.
func (r *racer) begin(text string, elapsed game.Millis) error {
	g := r.d.game
	m, err := r.d.config.Throttle.Replay(text, g)
	if err != nil {
		return err
	}
	countedDown := r.startsAt != 0
	r.startsAt, r.sent, r.sentAt = 0, len(m.Moves()), m.Progress()
	furtherOn := func(here *match.Match) bool { return here.Continues(m) && here.Now() >= m.Now() }
	if r.session == nil || !furtherOn(r.session.Match) {
		if kept, err := r.d.config.Throttle.Replay(r.d.player.RaceGame(r.code), g); err == nil && furtherOn(kept) {
			m = kept
		}
		phase := game.InPlay
		if m.Over() {
			phase = game.Over
		} else if !countedDown || elapsed > race.Lead {
			phase = game.Paused // they have come back, and may not be ready
		}
		r.own.Pause()
		r.session = session.Race(r.d.owner, m, phase, race.PlayTime(g))
		r.d.mount(r.session)
		r.d.say("Go!")
	}
	r.sending = true
	if g.ByTime() {
		r.session.FollowClock(r.d.clock - elapsed)
	}
	return nil
}

// flush sends what the server does not have yet.
func (r *racer) flush() {
	if !r.sending {
		return
	}
	m := r.session.Match
	feed, now, then := m.Feed(), m.Progress(), r.sentAt
	then.Time = now.Time
	if feed.Len() == r.sent && now == then && now.Time < r.sentAt.Time+heartbeat {
		return
	}
	r.say(race.Moves, feed.Since(r.sent), strconv.Itoa(r.sent))
	r.sent, r.sentAt = feed.Len(), now
}

// keep stores the game as a save is stored. A connection can be lost long before
// that is noticed, and the page may then be closed. A terminal is at the server.
func (r *racer) keep() {
	s := r.session
	if s == nil || r.d.config.Surface.Terminal || r.state.Me().Phase == race.Finished {
		return
	}
	if now := (length{len(s.Match.Moves()), s.Match.Now()}); now != r.kept && (s.Phase() != game.InPlay || r.d.clock >= r.keepDue) {
		r.kept, r.keepDue = now, r.d.clock+saveDelay
		r.d.player.KeepRaceGame(r.code, s.Match.Record())
	}
}

// watch asks for a player's game, or with 0 for none.
func (r *racer) watch(id int) {
	r.watching = id
	r.say(race.Watch, "", strconv.Itoa(id))
}

func (r *racer) follow(m race.Message) (err error) {
	switch {
	case m.Int(0) != r.watching:
		return nil
	case m.Int(1) >= 0:
		r.feed, err = r.feed.Extend(m.Body)
	case r.player(r.watching).Phase == race.Finished:
		r.watch(0)
		return r.viewer.Watch(m.Body)
	default:
		r.feed, err = match.ParseFeed(m.Body)
		if err == nil {
			return r.viewer.Follow(r.feed)
		}
	}
	if err == nil && r.d.Mode() != game.ModeLive { // the player has stopped watching
		r.watch(0)
	} else if err == nil {
		err = r.viewer.Follow(r.feed)
	}
	return err
}

func (r *racer) player(id int) race.Player { return race.State{You: id, Players: r.state.Players}.Me() }

func (r *racer) strip() Strip {
	if r.state.Me().Phase == race.Waiting || r.startsAt != 0 {
		return Strip{}
	}
	var runners []runner
	for _, p := range r.state.Players {
		if p.Phase != race.Waiting {
			runners = append(runners, runner{p.Name, p.ID == r.state.You, p.Progress, p.Away && p.Phase == race.Running})
		}
	}
	strip := newStrip(r.d.game, runners, r.state.Phase == race.Finished)
	if r.session != nil && r.session.UnderWay() {
		strip.Clock = (race.PlayTime(r.d.game) - r.session.Match.Now() + 999).String()
	}
	if !r.linked && runners != nil {
		strip.Summary = "Reconnecting. Your seat is kept."
	}
	return strip
}
