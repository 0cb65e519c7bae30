package menu

import (
	"errors"
	"slices"

	"arcade/internal/api"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
)

const shareTitle = "Share and transfer"

// transfer takes the player's game out, and brings others in.
type transfer struct {
	cabinet *cabinet.Cabinet
	online  *online.Online
	config  Config
	storage *storagePages
}

func (t *transfer) page() *game.Dialog {
	d := t.buttons()
	for i, button := range d.Buttons {
		// Each acts on the game as it is when it is pressed: another window may have played on.
		d.Buttons[i].Do = func() {
			now := t.buttons().Buttons
			if i := slices.IndexFunc(now, func(b game.Button) bool { return b.Label == button.Label }); i >= 0 {
				now[i].Do()
			}
		}
	}
	d.Buttons = append(d.Buttons, link("What was set aside", func() { t.cabinet.Dialogs.Open(t.storage.asides) }), game.Close)
	return d
}

func (t *transfer) buttons() *game.Dialog {
	d := &game.Dialog{ID: "share", Title: shareTitle, List: true}
	m := t.cabinet.Display.Own().Match
	if !t.cabinet.Display.Own().Allows().Shares {
		m = t.cabinet.Player.Saves.Load().Match
	}
	if m != nil && m.CheckExport() != nil {
		d.Text, m = game.Sentence(m.CheckExport()), nil
	}
	if t.online.Server != nil {
		if m != nil {
			d.Buttons = append(d.Buttons, link("Get a code for this game", func() { t.deposit(m) }))
		}
		d.Buttons = append(d.Buttons, link("Enter a code", t.askForCode))
	}
	if t.config.Share != nil {
		d.Buttons = append(d.Buttons, t.config.Share(m)...)
	}
	return d
}

func (t *transfer) deposit(m *match.Match) {
	if err := t.cabinet.Player.Saves.ClearWitness(); err != nil {
		t.cabinet.Dialogs.Report(shareTitle, err)
		return
	}
	t.online.Server.Deposit(m.Record(), await(t.cabinet, shareTitle, func(answer api.NewCode) {
		t.cabinet.Dialogs.Inform("Your code: "+answer.Code, "On the other device, open "+t.cabinet.Game.Title+", choose Share and transfer in its menu, and enter this code. It lasts for an hour.")
	}))
}

func (t *transfer) askForCode() {
	collect := func(form game.Values) error {
		if form["code"] == "" {
			return errors.New("type the code that the other device showed")
		}
		t.online.Server.Collect(form["code"], await(t.cabinet, shareTitle, func(text string) { t.cabinet.Dialogs.Report(shareTitle, t.importRecord(text)) }))
		return nil
	}
	t.cabinet.Dialogs.Show(&game.Dialog{
		Title:   "Enter a code",
		Fields:  game.Settings{{Name: "code", Label: "Code", Kind: game.Text, Max: 20}},
		Buttons: []game.Button{{Label: "Fetch the game", Submit: collect}, game.Cancel},
	})
}

func (t *transfer) importRecord(text string) error {
	defer t.cabinet.Update()
	if r, err := record.Parse(text); err == nil && r.Game != t.cabinet.Game.ID && t.config.OpenGame != nil && game.Find(t.cabinet.Games, r.Game) != nil {
		t.cabinet.Own.Pause()
		t.config.OpenGame(r.Game, text)
		return nil
	}
	m, err := t.cabinet.Throttle.Replay(text, t.cabinet.Game)
	if err != nil {
		return err
	}
	if m.Over() {
		t.cabinet.Viewer.Replay(m)
		return nil
	}
	old := t.cabinet.Own.InProgress()
	if err := player.CheckAdopt(m, old); err != nil {
		return err
	}
	if !player.Displaces(m, old) {
		return t.cabinet.Own.Adopt(m)
	}
	const title = "Another game"
	t.cabinet.Viewer.Interrupt(func() *game.Dialog {
		return game.Confirm(title, "You have a different game in progress. Set it aside, and play this one?", func() { t.cabinet.Dialogs.Report(title, t.cabinet.Own.Adopt(m)) })
	})
	return nil
}
