package cabinet

import (
	"slices"

	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/player"
	"arcade/internal/race"
	"arcade/internal/session"
)

// longestStoredGhost keeps a ghost from crowding the saves out. A longer one does not outlast a reload.
const longestStoredGhost = 256 << 10

// ghosts puts a rival beside the player's own game, which is otherwise an ordinary one.
type ghosts struct {
	d      *display
	own    *ownGame
	viewer *viewer

	record  string           // of the last ghost asked for here
	session *session.Session // that ghost is for
	ghost   *session.Ghost   // or nil
}

// RaceGhost offers a game on the board of a record, against that record.
func (g *ghosts) RaceGhost(text string) error {
	ghost, err := g.expect(text)
	if err == nil {
		g.own.Propose(ghost.Whole.Opening())
	}
	return err
}

// TakeChallenge is RaceGhost for a record that came in a link. It says what there
// is to beat, and the game waits until the player is ready.
func (g *ghosts) TakeChallenge(text string) error {
	ghost, err := g.expect(text)
	if err != nil {
		return err
	}
	reason := "Race " + inSentence(ghost.Name) + " on this board."
	if ghost.Whole.Over() {
		reason += " The result to beat is " + resultText(g.d.game, ghost.Whole.Progress()) + "."
	}
	g.own.offer(ghost.Whole.Opening(), nil, reason, game.Paused)
	return nil
}

// expect makes a record the ghost of the next game on its board.
func (g *ghosts) expect(text string) (*session.Ghost, error) {
	whole, err := g.d.config.Throttle.Replay(text, g.d.game)
	if err != nil {
		return nil, err
	}
	ghost, err := session.NewGhost(whole)
	if err != nil {
		return nil, err
	}
	if g.record = text; len(text) <= longestStoredGhost {
		g.d.player.Items.Store(player.GhostItem, text)
	}
	g.own.dealt = nil
	return ghost, nil
}

// RaceEntry is RaceGhost for the record of an entry in a world table.
func (g *ghosts) RaceEntry(name, text string) error {
	m, err := g.d.config.Throttle.Replay(text, g.d.game)
	if err != nil {
		return err
	}
	return g.RaceGhost(session.GhostOf(m, name))
}

func (g *ghosts) race(text string) { g.d.dialogs.Report(raceTitle, g.RaceGhost(text)) }

// raceAutoplayer offers a random ranked board, against the autoplayer at a percentage of its speed.
func (g *ghosts) raceAutoplayer(percent int) {
	board, err := race.Board(g.d.game, game.Rand(g.d.config.Seed()), g.d.player.Settings.Options)
	if g.d.dialogs.Report(raceTitle, err); err == nil {
		g.race(session.AutoplayerGhost(board, percent))
	}
}

// current returns the ghost of the player's game, or nil. A game has the last
// ghost that was asked for, if that is on its board.
func (g *ghosts) current() *session.Ghost {
	s := g.d.own
	if s == g.session {
		return g.ghost
	}
	if g.session, g.ghost = s, nil; s.Mode != game.ModeOwn {
		return nil
	}
	if g.record == "" {
		g.record = g.d.player.Items.Load(player.GhostItem)
	}
	if g.record == "" {
		return nil
	}
	whole, err := g.d.config.Throttle.Replay(g.record, g.d.game)
	if err == nil && s.Match.Opening().Record() == whole.Opening().Record() {
		g.ghost, _ = session.NewGhost(whole)
	} else if g.record = ""; s.Phase() == game.InPlay {
		g.d.player.Items.Store(player.GhostItem, "")
	}
	return g.ghost
}

func (g *ghosts) strip() Strip {
	ghost := g.current()
	if ghost == nil || g.d.watched != nil {
		return Strip{}
	}
	m := g.d.own.Match
	at := ghost.At
	if m.Over() {
		at = ghost.Final
	}
	runners := []runner{{name: "You", you: true, Progress: m.Progress()}, {name: ghost.Name, Progress: at(m.Now())}}
	if match.Compare(g.d.game, runners[0].Progress, runners[1].Progress) < 0 {
		slices.Reverse(runners)
	}
	return newStrip(g.d.game, runners, m.Over())
}

// MayChallenge reports whether Challenge has a finished game to send.
func (g *ghosts) MayChallenge() bool {
	return g.d.Phase() == game.Over && g.mayChallenge(g.d.own.Match)
}

func (g *ghosts) mayChallenge(m *match.Match) bool {
	return g.d.config.Challenge != nil && m.Begun() && m.CheckExport() == nil
}

// Challenge hands out the game that has just ended, as a ghost for a friend to race.
func (g *ghosts) Challenge() {
	if g.MayChallenge() {
		g.challenge(g.d.own.Match)
	}
}

func (g *ghosts) challenge(m *match.Match) {
	g.d.config.Challenge(session.GhostOf(m, g.d.player.Name()))
}

// buttons are what ghosts add to the choices for a finished game.
func (g *ghosts) buttons(m *match.Match) (buttons []game.Button) {
	if ghost := g.current(); ghost != nil && m == g.d.own.Match {
		buttons = append(buttons, link("Watch "+inSentence(ghost.Name)+"'s replay", func() { g.viewer.replay(ghost.Replay()) }))
	}
	if g.mayChallenge(m) {
		buttons = append(buttons, link("Challenge a friend", func() { g.challenge(m) }))
	}
	if m != g.d.own.Match {
		buttons = append(buttons, link("Race this game", func() { g.race(session.GhostOf(m, "Your ghost")) }))
	}
	return buttons
}
