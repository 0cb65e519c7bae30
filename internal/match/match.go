// Package match keeps a game's rules and its record in step. It is all that
// replaying, checking a score and the autoplayer need: there is no screen, clock
// or storage here.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package match

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/record"
)

// A Match is one game from its seed on.
type Match struct {
	Game  *game.Game
	Rules game.Rules

	setup  game.Setup
	record record.Record
	size   int // an upper estimate of the bytes in the record's moves
}

// New starts a game. It uses the newest rules number, unless the game needs none of the
// options that those rules introduced, in which case it uses the earlier number. Options
// that are left out have their defaults.
func New(g *game.Game, seed uint32, options game.Values) (*Match, error) {
	header := record.Record{Game: g.ID, Rules: g.Rules, Seed: seed}
	for _, option := range g.Options {
		if value, given := options[option.Name]; option.Since == g.Rules {
			value, _ = option.Parse(value)
			if !given || value == option.Default {
				header.Rules--
			}
		}
	}
	for name, value := range options {
		header.Options = append(header.Options, record.Option{Name: name, Value: value})
	}
	m, fault := setUp(g, header)
	if fault != nil {
		return nil, fault.Err
	}
	return m, nil
}

// Setup returns what the game began with.
func (m *Match) Setup() game.Setup { return m.setup }

// Now returns the play time reached. It stops when the game ends.
func (m *Match) Now() game.Millis { return m.record.End }

// Over reports whether the game has ended.
func (m *Match) Over() bool { return m.Rules.Outcome() != game.Playing }

// Advance moves play time on, taking every step that is due by then.
func (m *Match) Advance(to game.Millis) {
	to = min(to, record.MaxTime)
	for !m.Over() {
		due := m.Rules.Due()
		m.record.End = max(m.record.End, min(due, to))
		if due > to {
			return
		}
		m.Rules.Step()
	}
}

// Play makes a move now, and records it if it has an effect.
func (m *Match) Play(move game.Move) (changed bool, err error) {
	if m.Over() {
		return false, errors.New("move " + game.Quote(string(move)) + " comes after the game ended, at " + strconv.Itoa(int(m.Now())))
	}
	switch move {
	case game.Resign:
		m.Rules.Resign()
	case record.Pause:
		if rules, ok := m.Rules.(game.Pauser); ok {
			rules.Pause()
		}
	default:
		changed, err = m.Rules.Play(move, m.Now())
		if !changed || err != nil {
			return false, err
		}
	}
	m.record.Entries = append(m.record.Entries, record.Entry{Time: m.Now(), Move: move})
	m.size += len("86400000 \n") + len(move)
	m.Advance(m.Now()) // the move may have made a step due at once
	return true, nil
}

// MustPlay plays a move that the game's own code produced. It panics on an error, which
// can only be a bug.
func (m *Match) MustPlay(move game.Move) (changed bool) {
	changed, err := m.Play(move)
	if err != nil {
		panic(m.Game.ID + ": " + err.Error())
	}
	return changed
}

// Pause records a pause, unless the last line is one at this very time.
func (m *Match) Pause() {
	entries := m.record.Entries
	if len(entries) == 0 || entries[len(entries)-1] != (record.Entry{Time: m.Now(), Move: record.Pause}) {
		m.Play(record.Pause) // refused, harmlessly, once the game is over
	}
}

// PauseIsFree reports whether a player with these preferences is spared what the rules charge
// for a pause. A free pause is one that is not recorded. Only a game that has [game.Original],
// which brings the charge back, has free pauses.
func (m *Match) PauseIsFree(preferences game.Values) bool {
	_, charges := m.Rules.(game.Pauser)
	hasOriginal := slices.ContainsFunc(m.Game.Preferences, func(s game.Setting) bool { return s.Name == game.Original.Name })
	return charges && hasOriginal && !preferences.On(game.Original.Name)
}

// Leave records that the player has left the game, as a pause, unless their pauses are free.
func (m *Match) Leave(preferences game.Values) {
	if !m.PauseIsFree(preferences) {
		m.Pause()
	}
}

// Begun reports whether the player has made a move.
func (m *Match) Begun() bool {
	return slices.ContainsFunc(m.record.Entries, func(e record.Entry) bool { return e.Move != record.Pause })
}

// Full reports whether the record has reached one of its limits.
func (m *Match) Full() bool {
	const headers = 64 << 10
	return m.Now() >= record.MaxTime || m.size > record.MaxBytes-headers
}

// Record returns the record of the game so far.
func (m *Match) Record() string { return m.record.String() }

// RecordWith is [Match.BareRecord] with one header added. A demo stays marked as one.
func (m *Match) RecordWith(header string) string {
	r := m.record
	r.Unknown = []string{header}
	return r.String()
}

// Header returns the value of a header that the game does not depend on, or "".
func (m *Match) Header(name string) string {
	for _, line := range m.record.Unknown {
		if value, ok := strings.CutPrefix(line, name+" "); ok {
			return value
		}
	}
	return ""
}

// Headers returns the headers that the game does not depend on, which the caller must not change.
func (m *Match) Headers() []string { return m.record.Unknown }

// ByAutoplayer reports whether the record is marked as a demo.
func (m *Match) ByAutoplayer() bool { return m.record.By == record.Autoplayer }

// ErrStepped is why a stepped game has no rank.
var ErrStepped = errors.New("a game that was played in words, with its clock stopped, is not ranked")

// MarkStepped notes for good that time has passed only with the player's commands.
func (m *Match) MarkStepped() { m.record.Stepped = true }

// Stepped reports whether any of the game was played so.
func (m *Match) Stepped() bool { return m.record.Stepped }

// MarkAided notes an aid for good.
func (m *Match) MarkAided(aid game.Aid) {
	if m.record.Aid != game.Untimed {
		m.record.Aid = aid
	}
}

// Aid returns the aid that was taken, or "".
func (m *Match) Aid() game.Aid { return m.record.Aid }

// CheckUnaided returns why a game that was stepped or aided has no rank, or nil.
func (m *Match) CheckUnaided() error {
	switch {
	case m.Stepped():
		return ErrStepped
	case m.Aid() == game.Untimed:
		return errors.New("untimed practice is not ranked")
	case m.Aid() == game.Hinted:
		return errors.New("a game with a hint is not ranked")
	}
	return nil
}

// Moves returns the record's lines, which the caller must not change.
func (m *Match) Moves() []record.Entry { return m.record.Entries }

// Board returns the record of the same game before any move.
func (m *Match) Board() string {
	board := m.record
	board.By, board.Unknown, board.Entries, board.End, board.Stepped, board.Aid = "", nil, nil, 0, false, ""
	return board.String()
}

// Opening returns a new match on the same board, at time 0. The new match has only the
// moves that fix the deal, or as many of those as have been made.
func (m *Match) Opening() *Match {
	board := m.record
	board.By, board.Unknown, board.Stepped, board.Aid = "", nil, false, ""
	opening, _ := setUp(m.Game, board) // cannot fail, because these headers were accepted before
	if dealer, ok := m.Game.Extras.(game.LateDealer); ok {
		moves := slices.DeleteFunc(m.movesButPauses(), func(e record.Entry) bool { return e.Move == game.Resign })
		for _, e := range moves[:min(len(moves), dealer.OpeningMoves(m.setup))] {
			opening.Play(e.Move) // cannot fail, because this move was accepted before
		}
	}
	return opening
}

func (m *Match) movesButPauses() []record.Entry {
	return slices.DeleteFunc(slices.Clone(m.record.Entries), func(e record.Entry) bool { return e.Move == record.Pause })
}

// BareRecord is [Match.Record] without the headers that the game does not depend on.
func (m *Match) BareRecord() string {
	bare := m.record
	bare.By, bare.Unknown = "", nil
	return bare.String()
}

// CheckExport returns why the game may not be exported, shared or imported, or nil.
func (m *Match) CheckExport() error {
	if guard, ok := m.Game.Extras.(game.ExportGuard); ok {
		return guard.CheckExport(m.setup)
	}
	return nil
}

// Continues reports whether the match is the same game as another, either at the same
// point or played further. Pauses are compared only if they matter to the rules. Even
// then, a pause at the very end of the other match is ignored.
func (m *Match) Continues(earlier *Match) bool {
	mine, theirs := m.movesButPauses(), earlier.movesButPauses()
	if _, matter := m.Rules.(game.Pauser); matter {
		mine, theirs = m.record.Entries, earlier.movesBeforePause()
	}
	return m.Board() == earlier.Board() && len(mine) >= len(theirs) && slices.Equal(mine[:len(theirs)], theirs)
}

func (m *Match) movesBeforePause() []record.Entry {
	entries := m.record.Entries
	if last := len(entries) - 1; last >= 0 && entries[last] == (record.Entry{Time: m.Now(), Move: record.Pause}) {
		return entries[:last]
	}
	return entries
}

// Result returns where the game stands.
func (m *Match) Result() game.Result {
	return game.Result{Setup: m.setup, Outcome: m.Rules.Outcome(), Score: m.Rules.Score(), Time: m.Now(), Stats: m.Rules.Stats()}
}

// Rank places the game on a ladder, or says why it is on none.
func (m *Match) Rank() (game.Rank, error) {
	if m.ByAutoplayer() {
		return game.Rank{}, errors.New("a demo is not ranked")
	}
	if err := m.CheckUnaided(); err != nil {
		return game.Rank{}, err
	}
	return m.Game.Rank(m.Result())
}

// WorldRank is like [Match.Rank], but also checks that the result may enter the ladder's
// world table.
func (m *Match) WorldRank() (game.Rank, error) {
	rank, err := m.Rank()
	for _, ladder := range m.Game.Ladders {
		switch {
		case err != nil || !ladder.Holds(rank.Ladder):
		case ladder.Local:
			err = errors.New(ladder.Title + " has no world table")
		case ladder.Bar != nil:
			err = ladder.Bar(m.Result())
		}
	}
	return rank, err
}

// Hash returns a digest of the state, comparable within one release.
func (m *Match) Hash() string {
	var h game.Hash
	m.Rules.Hash(&h)
	return h.String()
}
