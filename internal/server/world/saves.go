package world

import (
	"context"
	"errors"
	"io"
	"regexp"

	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/server/store"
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
	m, err = a.v.Check(ctx, source)
	if err == nil {
		err = a.v.Replay(ctx, func(proceed func() error) (err error) {
			notice, err = player.Install(m, a.v.Storage(m.Game.ID), inTurn(proceed))
			return err
		})
	}
	return m, notice, err
}

// A Save is a player's game in progress as their browsers see it. Its JSON is the HTTP API's.
type Save struct {
	Version string `json:"version"`           // empty if there is no game
	Record  string `json:"record,omitempty"`  // left out for a device that has this version
	Ghost   string `json:"ghost,omitempty"`   // comes with the record
	Receipt string `json:"receipt,omitempty"` // of the sender's last upload
}

func saveOf(answer player.SaveAnswer) Save {
	return Save{answer.Version, answer.Record, answer.Ghost, answer.Receipt}
}

func versionOf(text string) string {
	if text == "" {
		return ""
	}
	return hashed(text)[:24]
}

var senderPattern = regexp.MustCompile(`^[0-9A-Za-z]{0,32}$`)

func (a Account) openSave(request player.SaveRequest) (player.ServerSave, error) {
	if _, err := a.v.w.Game(request.Game); err != nil {
		return player.ServerSave{}, err
	}
	if err := a.v.admit(a.v.w.saves, "requests for saved games"); err != nil {
		return player.ServerSave{}, err
	}
	if !senderPattern.MatchString(request.Sender) {
		return player.ServerSave{}, a.v.w.Refuse(Invalid, "a sender is at most 32 letters and digits")
	}
	return player.OpenServerSave(a.v.Storage(request.Game), versionOf), nil
}

// Save returns the saved game, to a device that has some version of it.
func (a Account) Save(request player.SaveRequest) (Save, error) {
	save, err := a.openSave(request)
	if err != nil {
		return Save{}, err
	}
	answer, err := save.Get(request)
	return saveOf(answer), a.v.w.Stored(err)
}

// PutSave stores a device's game over the version that it names. The source holds
// ghostBytes of the game's ghost, and then its record. An empty record says that the game has ended.
func (a Account) PutSave(ctx context.Context, request player.SaveRequest, ghostBytes int64, source io.Reader) (Save, error) {
	save, err := a.openSave(request)
	if err != nil {
		return Save{}, err
	}
	request.Ghost, err = a.readGhost(source, ghostBytes)
	if err != nil {
		return Save{}, err
	}
	request.Record, err = a.v.readRecord(source)
	if err != nil {
		return Save{}, err
	}
	var refusal error
	answer, err := save.Put(request, func() error {
		if request.Record != "" {
			refusal = a.checkSave(ctx, request.Game, request.Record)
		}
		return refusal
	})
	switch {
	case refusal != nil:
		return Save{}, refusal
	case errors.Is(err, player.ErrStale):
		return Save{}, a.v.w.Refuse(Stale, "another device has saved since that version")
	}
	return saveOf(answer), a.v.w.Stored(err)
}

// readGhost does not replay the ghost. Only the player's own devices open it, and they check it then.
func (a Account) readGhost(source io.Reader, size int64) (string, error) {
	if size > player.MaxGhostBytes {
		return "", a.v.w.Refuse(TooLarge, "a ghost is at most 256 kB")
	}
	ghost := make([]byte, size)
	if _, err := io.ReadFull(source, ghost); err != nil {
		return "", a.v.w.Refuse(Invalid, "the ghost did not arrive whole")
	}
	return string(ghost), nil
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
