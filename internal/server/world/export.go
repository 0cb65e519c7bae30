package world

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"arcade/internal/client/player"
	"arcade/internal/server/live"
	"arcade/internal/server/store"
)

// Export returns a function that writes all that is kept about the player, as
// an export that a browser can import. It has one text in memory at a time.
func (a Account) Export() (write func(io.Writer) error, err error) {
	v := a.v
	profile, err := a.Profile()
	if err != nil {
		return nil, err
	}
	var scores []store.Score
	var items []store.ItemInfo
	var seats []store.SeatInfo
	err = a.change(func() (err error) {
		scores, err = v.w.DB.Scores().Of(profile.ID)
		if err == nil {
			items, err = v.db.AllItems()
		}
		if err == nil {
			seats, err = v.w.DB.Races().SeatsOf(profile.ID)
		}
		return err
	})
	// A refusal for memory must come before the first byte.
	for i := 0; i < len(items) && err == nil; i++ {
		err = v.HoldGame(items[i].Size)
	}
	for i := 0; i < len(scores) && err == nil; i++ {
		size, _ := v.w.DB.Scores().RecordSize(scores[i].ID)
		err = v.HoldGame(size)
	}
	for i := 0; i < len(seats) && err == nil; i++ {
		err = v.HoldGame(seats[i].Size)
	}
	return func(out io.Writer) error { return v.writeExport(out, profile, items, scores, seats) }, err
}

func (v *Visitor) writeExport(out io.Writer, profile Profile, items []store.ItemInfo, scores []store.Score, seats []store.SeatInfo) (err error) {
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
		storage := v.db.Items(item.Game)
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
		open, err = item.Game, cmp.Or(err, v.w.Stored(loadErr), player.ClearWitness(v.Storage(item.Game)))
		put("%s:%s", item.Name, text)
	}
	if open != "" {
		put("}")
	}
	put("},\n" + `"entries":[`)
	for i := 0; i < len(scores) && err == nil; i++ {
		entry := struct {
			store.Score
			Record string `json:"record"`
		}{Score: scores[i]}
		entry.Record, err = v.Record(strconv.FormatInt(entry.ID, 10))
		if i > 0 {
			put(",")
		}
		put("\n%s", entry)
	}
	put("],\n" + `"races":[`)
	separator := "\n"
	for i := 0; i < len(seats) && err == nil; i++ {
		seat, loadErr := v.w.Races.StoredSeat(seats[i].Race, seats[i].ID)
		if errors.Is(loadErr, live.ErrNoRace) {
			continue // it has expired since it was listed
		}
		err = v.w.Stored(loadErr)
		put(separator+"%s", seat)
		separator = ",\n"
	}
	put("]}\n")
	return err
}
