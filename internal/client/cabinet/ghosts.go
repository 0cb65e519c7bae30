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

// Ghosts puts a rival beside the player's own game, which is otherwise an ordinary one.
type Ghosts struct {
	game     *game.Game
	player   *player.Player
	display  *Display
	own      *OwnGame
	seed     func() uint32
	throttle match.Throttle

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
func (g *Ghosts) RaceGhost(text string) error {
	ghost, err := g.Read(text)
	if err != nil {
		return err
	}
	// Nothing is stored yet, since the player may keep the game and the ghost that they have.
	g.offer = ghostOffer{board: ghost.Whole.Opening(), record: text}
	g.own.dealt = nil
	g.own.Propose(g.offer.board)
	if day := g.own.calendar.DayOf(ghost.Whole); day != 0 && g.display.own.Match != nil && day == g.own.calendar.DayOf(g.display.own.Match) {
		// The game on show is the player's attempt, which may have begun earlier, or practice.
		g.offer.board, g.session = g.display.own.Match, nil
		g.Current()
	}
	return nil
}

// Read returns the ghost of a record, or why that record cannot be raced.
func (g *Ghosts) Read(text string) (*session.Ghost, error) {
	whole, err := g.throttle.Replay(text, g.game)
	if err != nil {
		return nil, err
	}
	return session.NewGhost(whole)
}

// RaceEntry is RaceGhost for the record of an entry in a world table.
func (g *Ghosts) RaceEntry(name, text string) error {
	m, err := g.throttle.Replay(text, g.game)
	if err != nil {
		return err
	}
	return g.RaceGhost(session.GhostOf(m, name))
}

// RaceAutoplayer offers a random ranked board, against the autoplayer at a percentage of its speed.
func (g *Ghosts) RaceAutoplayer(percent int) error {
	board, err := race.Board(g.game, game.Rand(g.seed()), g.player.Settings.Options)
	if err != nil {
		return err
	}
	return g.RaceGhost(session.AutoplayerGhost(board, percent))
}

// hear stores the ghost of a game that has just been accepted, and drops that of a game that has gone.
func (g *Ghosts) hear(events Events) {
	if events.Has(Replaced) {
		g.Current()
	}
}

// Current returns the ghost of the player's game, or nil. A game has the last
// ghost that the player accepted, if that is on its board.
func (g *Ghosts) Current() *session.Ghost {
	s := g.display.own
	if s == g.session {
		return g.ghost
	}
	g.session, g.ghost, g.atLimit = s, nil, nil
	if s.Mode == game.ModePractice && s.Match == g.offer.board {
		g.ghost, _ = g.Read(g.offer.record)
	}
	if s.Mode != game.ModeOwn {
		return g.ghost
	}
	if s.Match == g.offer.board {
		g.keep(g.offer.record)
		g.offer = ghostOffer{}
	}
	for _, text := range [...]string{g.unstored, g.own.saves.Ghost()} {
		if text == "" {
			continue
		}
		whole, err := g.throttle.Replay(text, g.game)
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
func (g *Ghosts) keep(text string) {
	stored := text
	if len(text) > player.MaxGhostBytes {
		stored = ""
	}
	err := g.own.saves.SetGhost(stored)
	g.unstored = ""
	if err != nil || stored != text {
		g.unstored = text
	}
}

// timeLimit returns the play time at which the race against a ghost is decided, or
// Never. The autoplayer could go on scoring for hours, so it gets a live race's time.
func (g *Ghosts) timeLimit(ghost *session.Ghost) game.Millis {
	if ghost.Autoplays() && !g.game.ByTime() {
		return race.ScoreTime
	}
	return game.Never
}

// standing returns the player's progress and the ghost's, and whether the race is
// decided. A player who ends early is measured against the ghost's whole race.
func (g *Ghosts) standing(ghost *session.Ghost) (yours, theirs match.Progress, final bool) {
	m, limit := g.display.own.Match, g.timeLimit(ghost)
	switch {
	case m.Now() >= limit:
		if g.atLimit == nil {
			progress := match.ProgressAt(m, limit)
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

// Strip shows who is ahead. It is empty unless the game on show has a ghost.
func (g *Ghosts) Strip() Strip {
	ghost := g.Current()
	if ghost == nil || g.display.watched != nil {
		return Strip{}
	}
	yours, theirs, final := g.standing(ghost)
	runners := []Runner{{Name: "You", You: true, Progress: yours}, {Name: ghost.Name, Progress: theirs}}
	if match.Compare(g.game, yours, theirs) < 0 {
		slices.Reverse(runners)
	}
	strip := NewStrip(g.game, runners, final)
	if limit := g.timeLimit(ghost); limit != game.Never && !final {
		strip.Clock = (limit - yours.Time + 999).String() // rounded up to a second
	}
	return strip
}

// due returns the clock time at which the strip should next be looked at, or Never.
func (g *Ghosts) due() game.Millis {
	if g.display.Phase() != game.InPlay || g.Current() == nil {
		return game.Never
	}
	return g.display.clock + StripInterval
}
