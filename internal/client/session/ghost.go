package session

import (
	"errors"
	"strconv"

	"arcade/internal/game"
	"arcade/internal/match"
)

// The headers that a ghost's record has beside a game's own.
const (
	nameHeader = "player"
	paceHeader = "pace" // with no moves to follow: the autoplayer makes them, at that percentage of its speed
)

// longestAutoplay is the play time after which the autoplayer's ghost stands still.
const longestAutoplay game.Millis = 15 * 60_000

// A Ghost is a rival who plays the same board beside the player: a record, or the autoplayer.
type Ghost struct {
	Name string
	// Match is the ghost's game, as far as it has been asked about.
	Match *match.Match
	// Whole is all of its game, or for the autoplayer only the board.
	Whole *match.Match

	playback *match.Playback // or else
	autoplay *match.Autoplay
	pace     game.Millis // in percent
}

// GhostOf returns the record of a ghost that plays a game again, under a name.
func GhostOf(m *match.Match, name string) string { return m.RecordWith(nameHeader + " " + name) }

// PlayerOf returns the name that [GhostOf] gave a record, or "".
func PlayerOf(m *match.Match) string {
	if name := m.Header(nameHeader); game.CheckName(name) == nil {
		return name
	}
	return ""
}

// AutoplayerGhost returns the record of a ghost that is the autoplayer, on a board.
func AutoplayerGhost(board *match.Match, percent int) string {
	return board.RecordWith(paceHeader + " " + strconv.Itoa(percent))
}

// NewGhost returns a ghost at time 0, given its record replayed.
func NewGhost(whole *match.Match) (*Ghost, error) {
	if err := whole.CheckExport(); err != nil {
		return nil, err
	}
	g := &Ghost{Name: "Ghost", Whole: whole, pace: 100}
	if pace, _ := strconv.Atoi(whole.Header(paceHeader)); pace > 0 && pace <= 100 {
		g.Name, g.Match, g.pace = "Autoplayer", whole.Opening(), game.Millis(pace)
		g.autoplay = match.NewAutoplay(g.Match)
		return g, nil
	}
	if !whole.Begun() || whole.Opening().Over() {
		return nil, errors.New("that game has no moves to race against")
	}
	if name := whole.Header(nameHeader); whole.ByAutoplayer() {
		g.Name = "Autoplayer"
	} else if game.CheckName(name) == nil {
		g.Name = name
	}
	g.playback = whole.Playback()
	g.Match = g.playback.Match
	return g, nil
}

// At plays the ghost on to a play time of the player's, and returns its progress.
func (g *Ghost) At(t game.Millis) match.Progress {
	if g.playback != nil {
		g.playback.Wind(t, nil)
	} else {
		g.autoplay.Run(min(t*g.pace/100, longestAutoplay))
	}
	return g.progress()
}

// Final plays the ghost on to its finish, and returns its result.
func (g *Ghost) Final() match.Progress {
	if g.playback != nil {
		return g.Whole.Progress()
	}
	g.autoplay.Run(longestAutoplay)
	return g.progress()
}

// progress gives the time by the player's clock, which runs faster than a slowed autoplayer's.
func (g *Ghost) progress() match.Progress {
	progress := g.Match.Progress()
	progress.Time = progress.Time * 100 / g.pace
	return progress
}

// Autoplays reports whether the autoplayer makes the ghost's moves as the race goes on.
func (g *Ghost) Autoplays() bool { return g.autoplay != nil }

// Replay returns the ghost's game, to be watched.
func (g *Ghost) Replay() *match.Match {
	if g.playback != nil {
		return g.Whole
	}
	return g.Match
}
