// Package export writes out everything that the server keeps about one player.
package export

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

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
	var items []store.ItemInfo
	var seats []store.SeatInfo
	entries, err := e.DB.Scores().Of(ctx, profile.ID)
	if err == nil {
		items, err = e.Device.DB.AllItems(ctx)
	}
	if err == nil {
		seats, err = e.DB.Races().SeatsOf(ctx, profile.ID)
	}
	err = e.Refusals.FromStore(err)
	// A refusal for memory must come before the first byte.
	for i := 0; i < len(items) && err == nil; i++ {
		err = e.Memory.HoldGame(items[i].Size)
	}
	for i := 0; i < len(entries) && err == nil; i++ {
		size, _ := e.DB.Scores().RecordSize(ctx, entries[i].ID)
		err = e.Memory.HoldGame(size)
	}
	for i := 0; i < len(seats) && err == nil; i++ {
		err = e.Memory.HoldGame(seats[i].Size)
	}
	return func(out io.Writer) error { return e.write(ctx, out, profile, items, entries, seats) }, err
}

func (e Exporter) write(ctx context.Context, out io.Writer, profile api.Profile, items []store.ItemInfo, entries []store.Score, seats []store.SeatInfo) (err error) {
	// put writes some punctuation, with values as JSON in the places of its verbs.
	put := func(format string, values ...any) {
		encoded := make([]any, len(values))
		for i, value := range values {
			encoded[i], _ = json.Marshal(value) // of strings, numbers and structs of them
		}
		if err == nil {
			_, err = fmt.Fprintf(out, format, encoded...)
		}
	}
	put(`{"format":"arcade export","version":1,"player":%s,`+"\n"+`"games":{`, profile)
	open := "" // the game whose items are being written
	for _, item := range items {
		storage := e.Device.DB.Items(ctx, item.Game)
		if err != nil || !player.Exportable(storage, item.Name) {
			continue
		}
		switch open {
		case item.Game:
			put(",\n")
		case "":
			put("\n%s:{", item.Game)
		default:
			put("},\n%s:{", item.Game)
		}
		text, loadErr := storage.Load(item.Name)
		open, err = item.Game, cmp.Or(err, e.Refusals.FromStore(loadErr), player.ClearWitness(e.Saves.Storage(ctx, item.Game)))
		put("%s:%s", item.Name, text)
	}
	if open != "" {
		put("}")
	}
	put("},\n" + `"entries":[`)
	for i := 0; i < len(entries) && err == nil; i++ {
		entry := api.ExportedScore{Score: scores.Answer(entries[i])}
		entry.Record, err = e.Scores.OwnRecord(ctx, strconv.FormatInt(entry.ID, 10))
		if i > 0 {
			put(",")
		}
		put("\n%s", entry)
	}
	var results []api.DailyResult
	if err == nil {
		results, err = e.Scores.Results(ctx, 0)
	}
	put("],\n"+`"results":%s,`+"\n"+`"races":[`, results)
	separator := "\n"
	for i := 0; i < len(seats) && err == nil; i++ {
		seat, loadErr := e.Referee.ExportSeat(ctx, seats[i].Race, seats[i].ID)
		if errors.Is(loadErr, races.ErrNoRace) {
			continue // it has expired since it was listed
		}
		err = e.Refusals.FromStore(loadErr)
		put(separator+"%s", seat)
		separator = ",\n"
	}
	var memberships []api.ClubHeading
	if err == nil {
		memberships, err = e.Clubs.List(ctx)
	}
	put("],\n"+`"clubs":%s}`+"\n", memberships)
	return err
}
