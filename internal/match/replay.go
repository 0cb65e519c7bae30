package match

import (
	"errors"
	"strconv"

	"arcade/internal/game"
	"arcade/internal/record"
)

// Replay plays a record of any of the games to its end. Any error is a
// [*record.Error].
func Replay(text string, games ...*game.Game) (*Match, error) {
	r, err := record.Parse(text)
	if err != nil {
		return nil, err
	}
	return ReplayRecord(r, games...)
}

// ReplayRecord is [Replay] for a record that has been parsed. It reuses the record's
// memory, so the caller must not use the record afterwards.
func ReplayRecord(r *record.Record, games ...*game.Game) (*Match, error) {
	return ReplayUnless(func() error { return nil }, r, games...)
}

// ReplayUnless is like [ReplayRecord], but regularly asks the caller whether to stop
// early.
func ReplayUnless(giveUp func() error, r *record.Record, games ...*game.Game) (*Match, error) {
	g := game.Find(games, r.Game)
	if g == nil {
		return nil, &record.Error{Line: r.Lines["game"], Err: UnknownGame(r.Game, games)}
	}
	m, fault := setUp(g, *r)
	if fault != nil {
		return nil, fault
	}
	m.record.Entries = r.Entries[:0] // safe to reuse, because writing never overtakes reading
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
	if len(games) == 0 {
		return errors.New("unknown game " + game.Quote(id) + ": this site has no games")
	}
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
	r.Options, r.Entries, r.End = nil, nil, 0
	for _, option := range g.Options {
		switch value := setup.Options[option.Name]; {
		case option.Since <= r.Rules:
			r.Options = append(r.Options, record.Option{Name: option.Name, Value: value})
		case value != option.Default:
			return nil, &record.Error{Line: r.Lines["option "+option.Name], Err: errors.New("option " + option.Name + " needs rules " + strconv.Itoa(option.Since))}
		}
	}
	rules, err := g.NewRules(setup)
	if err != nil {
		return nil, &record.Error{Line: lastLine, Err: err}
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
