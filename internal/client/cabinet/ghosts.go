package cabinet

import (
	"errors"
	"slices"

	"arcade/internal/api/race"
	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/match"
)

// ghosts puts a rival beside the player's own game, which is otherwise an ordinary one.
type ghosts struct {
	d      *display
	own    *ownGame
	viewer *viewer

	offer    ghostOffer
	unstored string // the record of the saved game's ghost, if that could not be stored

	session *session.Session // the player's, when its ghost was last looked up
	ghost   *session.Ghost   // of that session, or nil
	atLimit *match.Progress  // the player's in that session, once the race's time has run out
}

// A ghostOffer is a race that the player may still decline.
type ghostOffer struct {
	board  *match.Match // becomes the player's game if they accept
	record string       // of the ghost
}

// RaceGhost offers a game on the board of a record, against that record.
func (g *ghosts) RaceGhost(text string) error {
	_, err := g.expect(text)
	if err == nil {
		g.own.Propose(g.offer.board)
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
	g.own.offer(g.offer.board, nil, reason, game.Paused)
	return nil
}

// expect prepares the offer of a race against a record. It stores nothing, since
// the player may keep the game and the ghost that they have.
func (g *ghosts) expect(text string) (*session.Ghost, error) {
	whole, err := g.d.config.Throttle.Replay(text, g.d.game)
	if err != nil {
		return nil, err
	}
	ghost, err := session.NewGhost(whole)
	if err != nil {
		return nil, err
	}
	g.offer = ghostOffer{board: whole.Opening(), record: text}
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
	g.d.dialogs.Report(raceTitle, err)
	if err == nil {
		g.race(session.AutoplayerGhost(board, percent))
	}
}

// current returns the ghost of the player's game, or nil. A game has the last
// ghost that the player accepted, if that is on its board.
func (g *ghosts) current() *session.Ghost {
	s := g.d.own
	if s == g.session {
		return g.ghost
	}
	g.session, g.ghost, g.atLimit = s, nil, nil
	if s.Mode != game.ModeOwn {
		return nil
	}
	if s.Match == g.offer.board {
		g.keep(g.offer.record)
		g.offer = ghostOffer{}
	}
	for _, text := range [...]string{g.unstored, g.d.player.Items.Load(player.GhostItem)} {
		if text == "" {
			continue
		}
		whole, err := g.d.config.Throttle.Replay(text, g.d.game)
		if errors.Is(err, match.ErrInterrupted) {
			return nil // the record may be sound, and so it is kept
		}
		if err == nil && s.Match.Opening().Record() == whole.Opening().Record() {
			g.ghost, _ = session.NewGhost(whole)
			return g.ghost
		}
	}
	if s.Phase() == game.InPlay {
		g.keep("")
	}
	return nil
}

// keep makes a record the ghost of the saved game. With "" that game has none.
func (g *ghosts) keep(text string) {
	stored := text
	if len(text) > player.MaxGhostBytes {
		stored = ""
	}
	var err error
	if stored != g.d.player.Items.Load(player.GhostItem) {
		err = g.d.player.Items.Store(player.GhostItem, g.d.player.Items.Load(player.GhostItem), stored)
	}
	g.unstored = ""
	if err != nil || stored != text {
		g.unstored = text
	}
}

// timeLimit returns the play time at which the race against a ghost is decided, or
// Never. The autoplayer could go on scoring for hours, so it gets a live race's time.
func (g *ghosts) timeLimit(ghost *session.Ghost) game.Millis {
	if ghost.Autoplays() && !g.d.game.ByTime() {
		return race.ScoreTime
	}
	return game.Never
}

// standing returns the player's progress and the ghost's, and whether the race is
// decided. A player who ends early is measured against the ghost's whole race.
func (g *ghosts) standing(ghost *session.Ghost) (yours, theirs match.Progress, final bool) {
	m, limit := g.d.own.Match, g.timeLimit(ghost)
	switch {
	case m.Now() >= limit:
		if g.atLimit == nil {
			progress := m.ProgressAt(limit)
			g.atLimit = &progress
		}
		return *g.atLimit, ghost.At(limit), true
	case !m.Over():
		return m.Progress(), ghost.At(m.Now()), false
	case limit != game.Never:
		return m.Progress(), ghost.At(limit), true
	}
	return m.Progress(), ghost.Final(), true
}

func (g *ghosts) strip() Strip {
	ghost := g.current()
	if ghost == nil || g.d.watched != nil {
		return Strip{}
	}
	yours, theirs, final := g.standing(ghost)
	runners := []runner{{name: "You", you: true, Progress: yours}, {name: ghost.Name, Progress: theirs}}
	if match.Compare(g.d.game, yours, theirs) < 0 {
		slices.Reverse(runners)
	}
	strip := newStrip(g.d.game, runners, final)
	if limit := g.timeLimit(ghost); limit != game.Never && !final {
		strip.Clock = (limit - yours.Time + 999).String() // rounded up to a second
	}
	return strip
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
