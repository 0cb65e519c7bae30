package online

import (
	"cmp"
	"slices"
	"strconv"

	"arcade/internal/api"
	"arcade/internal/api/race"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/match"
)

// heartbeat is the longest that the server goes without hearing a racer's play time.
const heartbeat game.Millis = 250

// A Racer is the player's side of a live race. The player's own game waits in its save.
type Racer struct {
	// Changed is called whenever the player has joined or left a race, or its state has changed.
	Changed func()
	// Stopped is called when the player has had to leave a race, with the reason.
	// Seated says that they have a seat in it to go back to.
	Stopped func(code, why string, seated bool)

	cabinet   *cabinet.Cabinet
	server    Server // nil without one
	addresses Addresses

	race joinedRace
}

// A joinedRace is what a racer knows of one race. It is zero outside one.
type joinedRace struct {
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

// Join joins a race by its code, or comes back to the player's seat in it.
func (r *Racer) Join(code string) {
	defer r.changed()
	if !r.Available() {
		r.ExplainUnavailable()
		return
	}
	r.Leave()
	r.cabinet.Own.Pause()
	r.cabinet.Viewer.Stop()
	r.cabinet.Dialogs.CloseAll()
	r.race.code = race.TidyCode(code)
	r.race.seat = cmp.Or(r.cabinet.Player.Seats.Secret(r.race.code), race.NoSeat)
	r.server.DialRace(r.race.code)
}

// Available reports whether there is a server to race on. A game that is stepped in words cannot keep up with one.
func (r *Racer) Available() bool {
	return r.server != nil && !(r.cabinet.Display.Surface().Words && r.cabinet.Game.Stepped())
}

// ExplainUnavailable tells the player why Available is false.
func (r *Racer) ExplainUnavailable() {
	why := "A live race of this game runs in real time, so it cannot be played in words."
	if r.server == nil {
		why = "A live race needs the arcade's server, which cannot be reached from here."
	}
	r.cabinet.Viewer.Inform("Race", why)
}

// Create asks the server for a new race, with those of the player's options that a race takes.
func (r *Racer) Create(reply func(api.NewCode, error)) {
	r.server.CreateRace(r.cabinet.Game.ID, race.Options(r.cabinet.Game, r.cabinet.Player.Settings.Options), reply)
}

// FindOpen asks the server for a room that anybody may join.
func (r *Racer) FindOpen(reply func(api.NewCode, error)) { r.server.FindRace(r.cabinet.Game.ID, reply) }

// Password returns the secret of the player's seat.
func (r *Racer) Password() string { return r.race.seat }

// Invitation returns how a friend joins the race. Either way may be empty.
func (r *Racer) Invitation() (link, command string) {
	return r.addresses.Invitation(r.cabinet.Game.ID, r.race.code)
}

// State returns the race as the server last described it.
func (r *Racer) State() race.State { return r.race.state }

// Session returns the player's game in the race, or nil before it has begun.
func (r *Racer) Session() *session.Session { return r.race.session }

// Connected reports whether the server has given the player their seat on this connection.
func (r *Racer) Connected() bool { return r.race.linked }

// StartsAt returns the clock time at which the countdown ends, or 0 if there is no countdown.
func (r *Racer) StartsAt() game.Millis { return r.race.startsAt }

// Start starts the race if the player is its host, or their own game if they are late.
func (r *Racer) Start() { r.say(race.Start, "") }

// Rename changes the player's name in the race.
func (r *Racer) Rename(name string) { r.say(race.Rename, name) }

// Rematch asks for another race with the same players.
func (r *Racer) Rematch() { r.say(race.Rematch, "") }

// hear sends the player's moves as they are made.
func (r *Racer) hear(events cabinet.Events) {
	if s := r.race.session; s != nil && s != r.cabinet.Display.Own() { // the player has gone to another game
		r.Leave()
	}
	if events.Has(cabinet.Moved | cabinet.Paused) {
		r.flush()
		r.keep()
	}
}

// Tick sends the play time, which passes between moves too.
func (r *Racer) Tick() {
	r.flush()
	r.keep()
}

// Due returns the clock time at which the racer next needs a Tick, or Never.
func (r *Racer) Due() game.Millis {
	if r.race.session == nil || r.cabinet.Display.Phase() != game.InPlay {
		return game.Never
	}
	return r.cabinet.Display.Clock() + heartbeat
}

// changed follows anything that the server has said, and anything that the player has asked for.
func (r *Racer) changed() {
	r.Changed()
	r.cabinet.Update()
}

// Code returns the code of the race that the player is in, or "".
func (r *Racer) Code() string { return r.race.code }

// Leave goes back to the player's own game. Only a seat in the waiting room is given up.
func (r *Racer) Leave() {
	if r.race.code == "" {
		return
	}
	r.flush()
	r.say(race.Leave, "")
	r.server.HangUp()
	raced := r.race.session == r.cabinet.Display.Own()
	r.race = joinedRace{}
	r.cabinet.Dialogs.CloseAll()
	r.cabinet.Viewer.Stop()
	if raced {
		r.cabinet.Own.Open()
	}
	r.cabinet.Messages.Report(cabinet.NewStatus)
	r.Changed()
}

func (r *Racer) say(verb race.Verb, body string, args ...string) {
	if r.race.linked {
		r.server.SendToRace(race.Say(verb, body, args...))
	}
}

// Linked says that the connection to the race has opened, or been lost. Play goes on meanwhile.
func (r *Racer) Linked(up bool) {
	if r.race.code == "" {
		return
	}
	r.race.linked, r.race.sending = false, false
	if up {
		r.server.SendToRace(race.Say(race.Join, r.cabinet.Player.Identity.Name(), race.Release(r.cabinet.Game), r.cabinet.Game.ID, r.race.seat))
	}
	r.changed()
}

// Receive takes a message from the server.
func (r *Racer) Receive(text string) {
	if r.race.code == "" {
		return
	}
	defer r.changed()
	m, err := race.Parse(text)
	switch m.Verb {
	case race.Seat:
		r.race.linked, r.race.seat = true, m.Args[0]
		r.cabinet.Player.Seats.Keep(r.race.code, r.race.seat)
		if r.race.name != "" {
			r.say(race.Rename, r.race.name)
			r.race.name = ""
		}
		if r.race.watching != 0 {
			r.Watch(r.race.watching)
		}
	case race.Players:
		r.race.state = m.State()
		if r.race.state.Me().Phase == race.Finished {
			r.cabinet.Player.Seats.KeepGame(r.race.code, "")
			if r.race.session != nil {
				r.race.session.Resign() // if it was the server's clock that ran out
			}
		}
	case race.Count:
		r.race.startsAt = r.cabinet.Display.Clock() + game.Millis(m.Int(0))
		r.cabinet.Dialogs.CloseAll() // whatever covers the room, which opens again
	case race.Go:
		err = r.begin(m.Body, game.Millis(m.Int(0)))
		r.flush()
	case race.Feed:
		err = r.follow(m)
	case race.Moved:
		r.move(m.Args[0], m.Args[1])
	case race.Notice:
		r.cabinet.Dialogs.Inform("Race", m.Body)
	case race.Refuse:
		r.stop(m.Body)
	}
	if err != nil {
		r.stop(game.Sentence(err))
	}
}

// move goes to a rematch, or to the game that a race is for.
func (r *Racer) move(gameID, code string) {
	name := r.race.state.Me().Name
	r.race.linked = false
	r.Leave()
	if gameID != r.cabinet.Game.ID {
		r.server.OpenRace(gameID, code)
		return
	}
	r.Join(code)
	if name != r.cabinet.Player.Identity.Name() && game.CheckName(name) == nil {
		r.race.name = name
	}
}

// stop leaves a race that cannot go on, and says why. The seat is kept.
func (r *Racer) stop(why string) {
	code, seated := r.race.code, r.race.seat != race.NoSeat
	r.race.linked = false
	r.Leave()
	r.Stopped(code, why, seated)
}

// begin takes the game as the server has it. After a lost connection the game
// here is further on, on show or stored, and the rest is sent.
func (r *Racer) begin(text string, elapsed game.Millis) error {
	g := r.cabinet.Game
	m, err := r.cabinet.Throttle.Replay(text, g)
	if err != nil {
		return err
	}
	countedDown := r.race.startsAt != 0
	r.race.startsAt, r.race.sent, r.race.sentAt = 0, len(m.Moves()), m.Progress()
	furtherOn := func(here *match.Match) bool { return here.Continues(m) && here.Now() >= m.Now() }
	if r.race.session == nil || !furtherOn(r.race.session.Match) {
		if kept, err := r.cabinet.Throttle.Replay(r.cabinet.Player.Seats.Game(r.race.code), g); err == nil && furtherOn(kept) {
			m = kept
		}
		phase := game.InPlay
		if m.Over() {
			phase = game.Over
		} else if !countedDown || elapsed > race.Lead {
			phase = game.Paused // they have come back, and may not be ready
		}
		r.cabinet.Own.Pause()
		r.race.session = session.Race(r.cabinet.Display.Owner(), m, phase, race.PlayTime(g))
		r.cabinet.Display.Mount(r.race.session)
		r.cabinet.Messages.Say("Go!")
	}
	r.race.sending = true
	if g.ByTime() {
		r.race.session.FollowClock(r.cabinet.Display.Clock() - elapsed)
	}
	return nil
}

// flush sends what the server does not have yet.
func (r *Racer) flush() {
	if !r.race.sending {
		return
	}
	m := r.race.session.Match
	feed, now, then := m.Feed(), m.Progress(), r.race.sentAt
	then.Time = now.Time
	if feed.Len() == r.race.sent && now == then && now.Time < r.race.sentAt.Time+heartbeat {
		return
	}
	r.say(race.Moves, feed.Since(r.race.sent), strconv.Itoa(r.race.sent))
	r.race.sent, r.race.sentAt = feed.Len(), now
}

// keep stores the game as a save is stored. A connection can be lost long before
// that is noticed, and the page may then be closed. A terminal is at the server.
func (r *Racer) keep() {
	s := r.race.session
	if s == nil || r.cabinet.Display.Surface().Terminal || r.race.state.Me().Phase == race.Finished {
		return
	}
	if now := (length{len(s.Match.Moves()), s.Match.Now()}); now != r.race.kept && (s.Phase() != game.InPlay || r.cabinet.Display.Clock() >= r.race.keepDue) {
		r.race.kept, r.race.keepDue = now, r.cabinet.Display.Clock()+cabinet.SaveDelay
		r.cabinet.Player.Seats.KeepGame(r.race.code, s.Match.Record())
	}
}

// Watch asks for a player's game, or with 0 for none.
func (r *Racer) Watch(id int) {
	r.race.watching = id
	r.say(race.Watch, "", strconv.Itoa(id))
}

func (r *Racer) follow(m race.Message) (err error) {
	switch {
	case m.Int(0) != r.race.watching:
		return nil
	case m.Int(1) >= 0:
		r.race.feed, err = r.race.feed.Extend(m.Body)
	case r.Player(r.race.watching).Phase == race.Finished:
		name := r.Player(r.race.watching).Name
		r.Watch(0)
		return r.cabinet.Viewer.WatchPlayer(name, m.Body)
	default:
		r.race.feed, err = match.ParseFeed(m.Body)
		if err == nil {
			return r.cabinet.Viewer.Follow(r.race.feed)
		}
	}
	if err == nil && r.cabinet.Display.Mode() != game.ModeLive { // the player has stopped watching
		r.Watch(0)
	} else if err == nil {
		err = r.cabinet.Viewer.Follow(r.race.feed)
	}
	return err
}

// Player returns the racer with an ID.
func (r *Racer) Player(id int) race.Player {
	return race.State{You: id, Players: r.race.state.Players}.Me()
}

// standings returns the racers in order. The player's progress comes from their own game
// until the server has their result, because the server's copy stands still during a network cut.
func (r *Racer) standings() []race.Player {
	players := slices.Clone(r.race.state.Players)
	for i, p := range players {
		if p.ID == r.race.state.You && p.Phase == race.Running && r.race.session != nil {
			players[i].Progress = r.race.session.Match.Progress()
		}
	}
	game.Sort(players, func(a, b race.Player) int { return match.Compare(r.cabinet.Game, b.Progress, a.Progress) })
	return players
}

// Strip shows who is ahead.
func (r *Racer) Strip() cabinet.Strip {
	if r.race.state.Me().Phase == race.Waiting || r.race.startsAt != 0 {
		return cabinet.Strip{}
	}
	var runners []cabinet.Runner
	for _, p := range r.standings() {
		if p.Phase != race.Waiting {
			runners = append(runners, cabinet.Runner{Name: p.Name, You: p.ID == r.race.state.You, Progress: p.Progress, Away: p.Away && p.Phase == race.Running})
		}
	}
	strip := cabinet.NewStrip(r.cabinet.Game, runners, r.race.state.Phase == race.Finished)
	if r.race.session != nil && r.race.session.UnderWay() {
		strip.Clock = (race.PlayTime(r.cabinet.Game) - r.race.session.Match.Now() + 999).String()
	}
	if !r.race.linked && runners != nil {
		strip.Summary = "Reconnecting. Your seat is kept."
	}
	return strip
}
