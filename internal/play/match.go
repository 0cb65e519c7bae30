// Package play is the middle layer between the games and the front ends.
//
// A [Match] keeps a game's rules and its record in step: it is all that
// replaying, checking and the demo need. A [Cabinet] is a match with a player
// standing at it: the clock, keys, pauses, menus, saves and top scores. The
// front ends pass it input and show what it gives them, and so behave alike.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package play

import (
	"errors"
	"slices"
	"strconv"

	"arcade/internal/game"
	"arcade/internal/record"
)

// A Match is one game from its seed on.
type Match struct {
	Game  *game.Game
	Rules game.Rules

	setup  game.Setup
	record record.Record
	size   int // about the bytes in the record's moves, and never fewer
}

// NewMatch starts a game under its newest rules. Options that are left out
// have their defaults.
func NewMatch(g *game.Game, seed uint32, options game.Values) (*Match, error) {
	header := record.Record{Game: g.ID, Rules: g.Rules, Seed: seed}
	for name, value := range options {
		header.Options = append(header.Options, record.Option{Name: name, Value: value})
	}
	m, fault := setUp(g, header)
	if fault != nil {
		return nil, fault.Err
	}
	return m, nil
}

// Replay plays a record of any of the games to its end. Any error is a
// [*record.Error].
func Replay(text string, games ...*game.Game) (*Match, error) {
	r, err := record.Parse(text)
	if err != nil {
		return nil, err
	}
	return ReplayRecord(r, games...)
}

// ReplayRecord is [Replay] for a record that has been parsed, which it uses up.
func ReplayRecord(r *record.Record, games ...*game.Game) (*Match, error) {
	return ReplayUnless(func() error { return nil }, r, games...)
}

// ReplayUnless is [ReplayRecord], but asks now and then whether to give up.
func ReplayUnless(giveUp func() error, r *record.Record, games ...*game.Game) (*Match, error) {
	g := game.Find(games, r.Game)
	if g == nil {
		return nil, &record.Error{Line: r.Lines["game"], Err: UnknownGame(r.Game, games)}
	}
	m, fault := setUp(g, *r)
	if fault != nil {
		return nil, fault
	}
	m.record.Entries = r.Entries[:0] // never longer than what has been read of it
	advance := func(to game.Millis) (err error) {
		const slice = 10_000
		for more := true; more && err == nil; more = m.Now() < to && !m.Over() {
			m.Advance(min(m.Now()+slice, to))
			err = giveUp()
		}
		return err
	}
	for _, entry := range r.Entries {
		if err := advance(entry.Time); err != nil {
			return nil, err
		}
		if _, err := m.Play(entry.Move); err != nil {
			return nil, &record.Error{Line: entry.Line, Err: err}
		}
	}
	return m, advance(r.End)
}

// UnknownGame returns the error for an ID that none of the games has.
func UnknownGame(id string, games []*game.Game) error {
	var ids []string
	for _, g := range games {
		ids = append(ids, g.ID)
	}
	return errors.New("unknown game " + game.Quote(id) + ": try " + game.Either(ids))
}

// setUp checks a record's headers and returns its match at time 0.
func setUp(g *game.Game, r record.Record) (*Match, *record.Error) {
	if r.Rules > g.Rules {
		return nil, &record.Error{Line: r.Lines["rules"], Err: record.Newer(g.ID+" rules", r.Rules)}
	}
	if r.Seed > g.LastSeed() {
		return nil, &record.Error{Line: r.Lines["seed"], Err: seedRange(g, strconv.Itoa(int(r.Seed)))}
	}
	setup := game.Setup{Rules: r.Rules, Seed: r.Seed, Options: g.Options.Defaults()}
	lastLine := r.Lines["game"]
	for _, option := range r.Options {
		if err := g.Options.Set(setup.Options, option.Name, option.Value); err != nil {
			return nil, &record.Error{Line: option.Line, Err: err}
		}
		lastLine = option.Line
	}
	rules, err := g.NewRules(setup)
	if err != nil {
		return nil, &record.Error{Line: lastLine, Err: err}
	}

	r.Options, r.Entries, r.End = nil, nil, 0
	for _, option := range g.Options {
		r.Options = append(r.Options, record.Option{Name: option.Name, Value: setup.Options[option.Name]})
	}
	return &Match{Game: g, Rules: rules, setup: setup, record: r}, nil
}

// ParseSeed reads a seed as a player types it.
func ParseSeed(g *game.Game, text string) (uint32, error) {
	seed, err := strconv.ParseUint(text, 10, 32)
	if err != nil || uint32(seed) > g.LastSeed() {
		return 0, seedRange(g, text)
	}
	return uint32(seed), nil
}

func seedRange(g *game.Game, text string) error {
	return errors.New(game.Lower(g.SeedLabel()) + " must be 0 to " + strconv.Itoa(int(g.LastSeed())) + ", not " + game.Quote(text))
}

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
		if changed, err = m.Rules.Play(move, m.Now()); !changed || err != nil {
			return false, err
		}
	}
	m.record.Entries = append(m.record.Entries, record.Entry{Time: m.Now(), Move: move})
	m.size += len("86400000 \n") + len(move)
	m.Advance(m.Now()) // the move may have made a step due at once
	return true, nil
}

// Pause records a pause, unless the last line is one at this very time.
func (m *Match) Pause() {
	entries := m.record.Entries
	if len(entries) == 0 || entries[len(entries)-1] != (record.Entry{Time: m.Now(), Move: record.Pause}) {
		m.Play(record.Pause) // refused, harmlessly, once the game is over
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

// Moves returns the record's lines, which the caller must not change.
func (m *Match) Moves() []record.Entry { return m.record.Entries }

// Board returns the record of the same game before any move.
func (m *Match) Board() string {
	board := m.record
	board.By, board.Unknown, board.Entries, board.End = "", nil, nil, 0
	return board.String()
}

// BareRecord is [Match.Record] without the headers that the game does not depend on.
func (m *Match) BareRecord() string {
	bare := m.record
	bare.By, bare.Unknown = "", nil
	return bare.String()
}

// Sealed returns why the game may not be exported, shared or imported, or nil.
func (m *Match) Sealed() error {
	if guard, ok := m.Game.Extras.(game.ExportGuard); ok {
		return guard.CheckExport(m.setup)
	}
	return nil
}

// Continues reports whether the match is another, with nothing or more played.
// Pauses do not count.
func (m *Match) Continues(earlier *Match) bool {
	moves := func(m *Match) []record.Entry {
		return slices.DeleteFunc(slices.Clone(m.record.Entries), func(e record.Entry) bool { return e.Move == record.Pause })
	}
	mine, theirs := moves(m), moves(earlier)
	return m.Board() == earlier.Board() && len(mine) >= len(theirs) && slices.Equal(mine[:len(theirs)], theirs)
}

// Result returns where the game stands.
func (m *Match) Result() game.Result {
	return game.Result{Setup: m.setup, Outcome: m.Rules.Outcome(), Score: m.Rules.Score(), Time: m.Now(), Stats: m.Rules.Stats()}
}

// Rank places the game on a ladder, or says why it is on none.
func (m *Match) Rank() (game.Rank, error) {
	if m.record.By == record.Autoplayer {
		return game.Rank{}, errors.New("a demo is not ranked")
	}
	return m.Game.Rank(m.Result())
}

// Hash returns a digest of the state, comparable within one release.
func (m *Match) Hash() string {
	var h game.Hash
	m.Rules.Hash(&h)
	return h.String()
}
