package server

import (
	"context"

	"arcade/internal/server/accounts"
	"arcade/internal/server/clubs"
	"arcade/internal/server/export"
	"arcade/internal/server/limits"
	"arcade/internal/server/races"
	"arcade/internal/server/replay"
	"arcade/internal/server/saves"
	"arcade/internal/server/scores"
)

// A Visitor is the server as one HTTP request or SSH channel uses it. It is safe
// for concurrent use, and must be closed.
type Visitor struct {
	Device    *accounts.Device
	Allowance limits.Allowance
	Memory    *limits.Memory
	Checker   *replay.Checker
	Saves     saves.Saves
	Transfers saves.Transfers
	Scores    scores.Entries
	Clubs     clubs.Clubs
	Races     races.Entrant
	Export    export.Exporter
}

func (s *Server) visitor(device *accounts.Device) *Visitor {
	from := device.Allowance()
	v := &Visitor{Device: device, Allowance: from, Memory: s.Memory.For(from.Network)}
	v.Checker = &replay.Checker{Games: s.Games, Queue: s.Replays, Allowance: from, Memory: v.Memory, Refusals: s.Refusals, Log: s.Log}
	v.Saves = saves.Saves{Today: func() int { return scores.Day(s.Now()) }, Device: device, Checker: v.Checker, Refusals: s.Refusals}
	v.Transfers = saves.Transfers{DB: s.DB, Device: device, Checker: v.Checker, Refusals: s.Refusals}
	v.Scores = scores.Entries{Tables: s.Scores, Names: s.Accounts.Names, Device: device, Checker: v.Checker}
	v.Clubs = clubs.Clubs{Games: s.Games, DB: s.DB, Today: v.Saves.Today, Names: s.Accounts.Names, Device: device, Refusals: s.Refusals}
	v.Races = races.Entrant{Referee: s.Races, Device: device, Allowance: from, Refusals: s.Refusals}
	v.Export = export.Exporter{
		DB: s.DB, Device: device, Allowance: from, Memory: v.Memory,
		Saves: v.Saves, Scores: v.Scores, Clubs: v.Clubs, Referee: s.Races, Refusals: s.Refusals,
	}
	return v
}

// Guest returns a visitor from an address, for whom nothing is kept.
func (s *Server) Guest(address string) *Visitor {
	return s.visitor(s.Accounts.Guest(s.Rates.For(address)))
}

// WithKey returns the visitor who has proved an SSH key. See [accounts.Accounts.WithKey].
func (s *Server) WithKey(ctx context.Context, address, fingerprint, former string) (*Visitor, error) {
	device, err := s.Accounts.WithKey(ctx, s.Rates.For(address), fingerprint, former)
	if err != nil {
		return nil, err
	}
	return s.visitor(device), nil
}

// WithToken returns the visitor whose browser was given a token.
func (s *Server) WithToken(ctx context.Context, address, token string) (*Visitor, error) {
	device, err := s.Accounts.WithToken(ctx, s.Rates.For(address), token)
	if err != nil {
		return nil, err
	}
	return s.visitor(device), nil
}

// Close gives back the memory that the visitor holds.
func (v *Visitor) Close() { v.Memory.Release() }
