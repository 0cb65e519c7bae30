package world

import (
	"context"
	"io"

	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/player"
	"arcade/internal/store"
)

// storage is a player's items, with their memory counted and their errors fit to show.
type storage struct {
	items store.Items
	v     *Visitor
}

// Storage returns what the visitor's player has of a game. A guest's lasts as long as it is held.
func (v *Visitor) Storage(game string) player.Storage {
	if !v.device {
		return player.Memory{}
	}
	return storage{v.db.Items(game), v}
}

func (s storage) Load(item string) (string, error) {
	text, err := s.items.Load(item)
	if err == nil {
		err = s.v.HoldGame(len(text))
	}
	if err != nil {
		return "", s.v.w.Stored(err)
	}
	return text, nil
}

func (s storage) Store(item, text string) error { return s.v.w.Stored(s.items.Store(item, text)) }

func (s storage) Swap(item, old, text string) (bool, error) {
	swapped, err := s.items.Swap(item, old, text)
	return swapped, s.v.w.Stored(err)
}

// inTurn is the throttle for work that has its place in the queue already.
func inTurn(proceed func() error) match.Throttle {
	return func(work match.Work) error { return work(proceed) }
}

// ExportGame returns the record of the player's saved game.
func (a Account) ExportGame(ctx context.Context, g *game.Game) (text string, err error) {
	err = a.v.Replay(ctx, func(proceed func() error) (err error) {
		text, err = player.Export(g, a.v.Storage(g.ID), inTurn(proceed))
		return err
	})
	return text, err
}

// ImportGame makes a record the saved game, and sets aside any that it
// displaces. The notice is what the player should know.
func (a Account) ImportGame(ctx context.Context, source io.Reader) (m *match.Match, notice string, err error) {
	if m, err = a.v.Check(ctx, source); err == nil {
		err = a.v.Replay(ctx, func(proceed func() error) (err error) {
			notice, err = player.Install(m, a.v.Storage(m.Game.ID), inTurn(proceed))
			return err
		})
	}
	return m, notice, err
}

// A Save is a player's game in progress as their browsers see it. Its JSON is the HTTP API's.
type Save struct {
	Version string `json:"version"`          // empty if there is no game
	Record  string `json:"record,omitempty"` // left out for a device that has this version
}

func versionOf(text string) string {
	if text == "" {
		return ""
	}
	return hashed(text)[:24]
}

func (a Account) savedText(id string) (player.Storage, string, error) {
	if _, err := a.v.w.Game(id); err != nil {
		return nil, "", err
	}
	if err := a.v.admit(a.v.w.saves, "requests for saved games"); err != nil {
		return nil, "", err
	}
	storage := a.v.Storage(id)
	text, err := player.SavedText(storage)
	return storage, text, a.v.w.Stored(err)
}

// Save returns the saved game, to a device that has some version of it.
func (a Account) Save(id, has string) (Save, error) {
	storage, text, err := a.savedText(id)
	if err != nil || versionOf(text) == has {
		return Save{Version: has}, err
	}
	return Save{versionOf(text), text}, player.ClearWitness(storage)
}

// PutSave stores a device's game over the version that it names. An empty record says that the game has ended.
func (a Account) PutSave(ctx context.Context, id, over string, source io.Reader) (Save, error) {
	w := a.v.w
	storage, read, err := a.savedText(id)
	if err != nil {
		return Save{}, err
	} else if versionOf(read) != over {
		return Save{}, w.Refuse(Stale, "another device has saved since that version")
	}
	text, err := a.v.readRecord(source)
	if err == nil && text != "" {
		err = a.checkSave(ctx, id, text)
	}
	if err == nil {
		err = w.Stored(player.ReplaceSave(storage, read, text))
	}
	return Save{Version: versionOf(text)}, err
}

func (a Account) checkSave(ctx context.Context, id, text string) error {
	m, err := a.v.check(ctx, text)
	if err != nil {
		return err
	}
	if m.Game.ID != id {
		return a.v.w.Refuse(Invalid, "that is a game of %s", m.Game.Title)
	}
	if err := player.CheckAdopt(m, player.Saved{}); err != nil {
		return a.v.w.Refuse(Invalid, "%w", err)
	}
	return nil
}
