// Package saves keeps players' saved games: the storage of a game that is played over
// SSH, the copy that a player's browsers keep in step with, and transfer codes.
package saves

import (
	"context"
	"io"

	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/server/accounts"
	"arcade/internal/server/refusal"
	"arcade/internal/server/replay"
	"arcade/internal/server/store"
)

// Saves is one visitor's saved games.
type Saves struct {
	Device   *accounts.Device
	Checker  *replay.Checker
	Refusals *refusal.Reporter
	Today    func() int // since 1970, in UTC
}

// storage is a player's items, with their memory counted and their errors fit to show.
type storage struct {
	items store.Items
	saves Saves
}

// Storage returns what the visitor's player has of a game. A guest's lasts as long as it is held.
//
// The storage goes on working after the context has ended, because a visitor's last
// save is written once they have hung up.
func (s Saves) Storage(ctx context.Context, game string) player.Storage {
	if s.Device.IsGuest() {
		return player.Memory{}
	}
	return storage{s.Device.DB.Items(context.WithoutCancel(ctx), game), s}
}

func (s storage) Load(item string) (string, error) {
	text, err := s.items.Load(item)
	if err == nil {
		err = s.saves.Checker.Memory.HoldGame(len(text))
	}
	if err != nil {
		return "", s.saves.Refusals.FromStore(err)
	}
	return text, nil
}

func (s storage) Swap(item, old, text string) (bool, error) {
	swapped, err := s.items.Swap(item, old, text)
	return swapped, s.saves.Refusals.FromStore(err)
}

// inTurn is the throttle for work that has its place in the queue already.
func inTurn(proceed func() error) match.Throttle {
	return func(work match.Work) error { return work(proceed) }
}

// Export returns the record of the player's saved game.
func (s Saves) Export(ctx context.Context, g *game.Game) (text string, err error) {
	err = s.Checker.Replay(ctx, func(proceed func() error) (err error) {
		text, err = player.Export(g, s.Storage(ctx, g.ID), inTurn(proceed))
		return err
	})
	return text, err
}

// Import makes a record the saved game, and sets aside any that it
// displaces. The notice is what the player should know.
func (s Saves) Import(ctx context.Context, source io.Reader) (m *match.Match, notice string, err error) {
	m, err = s.Checker.Check(ctx, source)
	if err == nil {
		err = s.Checker.Replay(ctx, func(proceed func() error) (err error) {
			notice, err = player.Install(m, s.Today(), s.Storage(ctx, m.Game.ID), inTurn(proceed))
			return err
		})
	}
	return m, notice, err
}
