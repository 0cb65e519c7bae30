// Package export writes out everything that the server keeps about one player.
package export

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"arcade/internal/api"
	"arcade/internal/client/player"
	"arcade/internal/server/accounts"
	"arcade/internal/server/clubs"
	"arcade/internal/server/limits"
	"arcade/internal/server/races"
	"arcade/internal/server/refusal"
	"arcade/internal/server/saves"
	"arcade/internal/server/scores"
	"arcade/internal/server/store"
)

// An Exporter exports one visitor's player.
type Exporter struct {
	DB        *store.DB
	Device    *accounts.Device
	Allowance limits.Allowance
	Memory    *limits.Memory
	Saves     saves.Saves
	Scores    scores.Entries
	Clubs     clubs.Clubs
	Referee   *races.Referee
	Refusals  *refusal.Reporter
}

// Prepare returns a function that writes all that is kept about the player, as
// an export that a browser can import. It has one text in memory at a time.
func (e Exporter) Prepare(ctx context.Context) (write func(io.Writer) error, err error) {
	account, err := e.Device.Account()
	if err != nil {
		return nil, err
	}
	profile, err := account.Profile(ctx)
	if err != nil {
		return nil, err
	}
	if err := e.Allowance.Admit(); err != nil {
		return nil, err
	}
	c, err := e.list(ctx, profile)
	if err != nil {
		return nil, e.Refusals.FromStore(err)
	}
	if err := e.Memory.HoldGame(c.longest); err != nil { // A refusal must come before the first byte.
		return nil, err
	}
	return func(out io.Writer) error { return e.write(ctx, &jsonWriter{out: out}, c) }, nil
}

// contents lists what goes into an export, without the long texts.
type contents struct {
	profile api.Profile
	items   []store.ItemInfo
	entries []store.Score
	seats   []store.SeatInfo
	longest int // the bytes in the longest of those texts
}

func (e Exporter) list(ctx context.Context, profile api.Profile) (c contents, err error) {
	c.profile = profile
	c.entries, err = e.DB.Scores().Of(ctx, profile.ID)
	if err == nil {
		c.longest, err = e.DB.Scores().LongestRecordOf(ctx, profile.ID)
	}
	if err == nil {
		c.items, err = e.Device.DB.AllItems(ctx)
	}
	if err == nil {
		c.seats, err = e.DB.Races().SeatsOf(ctx, profile.ID)
	}
	for _, item := range c.items {
		c.longest = max(c.longest, item.Size)
	}
	for _, seat := range c.seats {
		c.longest = max(c.longest, seat.Size)
	}
	return c, err
}

// A jsonWriter writes nothing more after its first error.
type jsonWriter struct {
	out io.Writer
	err error
}

// put writes some punctuation, with values as JSON in the places of its verbs.
func (w *jsonWriter) put(format string, values ...any) {
	if w.err != nil {
		return
	}
	encoded := make([]any, len(values))
	for i, value := range values {
		encoded[i], _ = json.Marshal(value) // of strings, numbers and structs of them
	}
	_, w.err = fmt.Fprintf(w.out, format, encoded...)
}

func (e Exporter) write(ctx context.Context, w *jsonWriter, c contents) error {
	w.put(`{"format":"arcade export","version":1,"player":%s,`+"\n"+`"games":{`, c.profile)
	if err := e.writeItems(ctx, w, c.items); err != nil {
		return err
	}
	w.put("},\n" + `"entries":[`)
	if err := e.writeEntries(ctx, w, c.entries); err != nil {
		return err
	}
	results, err := e.Scores.Results(ctx, 0)
	if err != nil {
		return err
	}
	w.put("],\n"+`"results":%s,`+"\n"+`"races":[`, results)
	if err := e.writeSeats(ctx, w, c.seats); err != nil {
		return err
	}
	memberships, err := e.Clubs.List(ctx)
	if err != nil {
		return err
	}
	w.put("],\n"+`"clubs":%s}`+"\n", memberships)
	return w.err
}

func (e Exporter) writeItems(ctx context.Context, w *jsonWriter, items []store.ItemInfo) error {
	open := "" // the game whose items are being written
	for _, item := range items {
		storage := e.Device.DB.Items(ctx, item.Game)
		if w.err != nil || !player.Exportable(storage, item.Name) {
			continue
		}
		text, err := storage.Load(item.Name)
		if err == nil {
			err = player.ClearWitness(e.Saves.Storage(ctx, item.Game))
		}
		if err != nil {
			return e.Refusals.FromStore(err)
		}
		switch open {
		case item.Game:
			w.put(",\n")
		case "":
			w.put("\n%s:{", item.Game)
		default:
			w.put("},\n%s:{", item.Game)
		}
		open = item.Game
		w.put("%s:%s", item.Name, text)
	}
	if open != "" {
		w.put("}")
	}
	return w.err
}

func (e Exporter) writeEntries(ctx context.Context, w *jsonWriter, entries []store.Score) error {
	separator := "\n"
	for i := 0; i < len(entries) && w.err == nil; i++ {
		record, err := e.DB.Scores().Record(ctx, entries[i].ID)
		if err != nil {
			return e.Refusals.FromStore(err)
		}
		if record == "" {
			continue // it has left its table since it was listed
		}
		w.put(separator+"%s", api.ExportedScore{Score: scores.Answer(entries[i]), Record: record})
		separator = ",\n"
	}
	return w.err
}

func (e Exporter) writeSeats(ctx context.Context, w *jsonWriter, seats []store.SeatInfo) error {
	separator := "\n"
	for i := 0; i < len(seats) && w.err == nil; i++ {
		seat, err := e.Referee.ExportSeat(ctx, seats[i].Race, seats[i].ID)
		if errors.Is(err, races.ErrNoRace) {
			continue // it has expired since it was listed
		}
		if err != nil {
			return e.Refusals.FromStore(err)
		}
		w.put(separator+"%s", seat)
		separator = ",\n"
	}
	return w.err
}
