package menu

import (
	"slices"

	"arcade/internal/api"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/dialog"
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
	d := &game.Dialog{ID: "share", Title: shareTitle, List: true, Buttons: t.forCurrentGame(t.buttons)}
	if _, err := t.game(); err != nil {
		d.Text = game.Sentence(err)
	}
	if t.config.Files != nil {
		d.Buttons = append(d.Buttons, link("Files", func() { t.cabinet.Dialogs.Open(t.files) }))
	}
	if t.storage.anyAsides() {
		d.Buttons = append(d.Buttons, link(asideTitle, func() { t.cabinet.Dialogs.Open(t.storage.asides) }))
	}
	if len(d.Buttons) == 0 && d.Text == "" {
		d.Text = "There is nothing to share from here."
	}
	d.Buttons = append(d.Buttons, game.Back)
	return d
}

func (t *transfer) files() *game.Dialog {
	return &game.Dialog{Title: "Files", List: true, Buttons: append(t.forCurrentGame(t.config.Files), game.Back)}
}

// forCurrentGame returns buttons that act on the game as it is when they are pressed,
// because another window may have played on by then.
func (t *transfer) forCurrentGame(list func(*match.Match) []game.Button) []game.Button {
	current := func() []game.Button {
		m, _ := t.game()
		return list(m)
	}
	buttons := current()
	for i, button := range buttons {
		buttons[i].Do = func() {
			now := current()
			if i := slices.IndexFunc(now, func(b game.Button) bool { return b.Label == button.Label }); i >= 0 {
				now[i].Do()
			}
		}
	}
	return buttons
}

// game returns the player's game, or nil if there is none. The error is for one that may not leave.
func (t *transfer) game() (*match.Match, error) {
	m := t.cabinet.Display.Own().Match
	if !t.cabinet.Display.Own().Allows().Shares {
		m = t.cabinet.Player.LatestSaves().Load().Match
	}
	if m != nil && m.CheckExport() != nil {
		return nil, m.CheckExport()
	}
	return m, nil
}

func (t *transfer) buttons(m *match.Match) (buttons []game.Button) {
	if m != nil && t.config.Links != nil {
		buttons = t.config.Links(m, signedRecord(m, t.cabinet.Player.Identity.GivenName()))
	}
	if t.online.Server == nil {
		return buttons
	}
	if m != nil {
		buttons = append(buttons, link("Get a code for this game", func() { t.deposit(m) }))
	}
	return append(buttons, link("Enter a code", t.askForCode))
}

func (t *transfer) deposit(m *match.Match) {
	if err := t.cabinet.Player.Saves.ClearWitness(); err != nil {
		t.cabinet.Dialogs.Report(shareTitle, err)
		return
	}
	t.online.Server.Deposit(m.Record(), await(t.cabinet, shareTitle, func(answer api.NewCode) {
		t.cabinet.Dialogs.Inform("Your code: "+answer.Code, "On the other device, open "+t.cabinet.Game.Title+", choose More and then Share and transfer in its menu, and enter this code. It lasts for an hour.")
	}))
}

func (t *transfer) askForCode() {
	c := t.cabinet
	fetch := func(code string, done func(error)) {
		t.online.Server.Collect(code, func(text string, err error) {
			waiting := c.Dialogs.Showing(dialog.WaitingID)
			done(err)
			if err == nil && waiting {
				c.Dialogs.Report(shareTitle, t.importRecord(text))
			}
			c.Redraw()
		})
	}
	c.Dialogs.Ask(dialog.Question{Title: "Enter a code", Field: codeField, Verb: "Fetch the game", Check: checkCode, Send: fetch})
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
	if err := player.CheckAdopt(m, t.cabinet.Own.Displaced(m)); err != nil {
		return err
	}
	if m.Record() != m.Opening().Record() {
		return t.adopt(m, func() {})
	}
	invite(t.cabinet, "A board of "+t.cabinet.Game.Title, func() error { return t.adopt(m, t.cabinet.Own.Resume) })
	return nil
}

// adopt makes a game the player's own, after asking if that sets another aside.
func (t *transfer) adopt(m *match.Match, then func()) error {
	adopt := func() error {
		err := t.cabinet.Own.Adopt(m)
		if err == nil {
			then()
		}
		return err
	}
	if !player.Displaces(m, t.cabinet.Own.Displaced(m)) {
		return adopt()
	}
	const title = "Another game"
	t.cabinet.Viewer.Interrupt(func() *game.Dialog {
		return game.Confirm(title, "You have a different game in progress. Keep it as a backup, and play this one?", func() { t.cabinet.Dialogs.Report(title, adopt()) })
	})
	return nil
}
