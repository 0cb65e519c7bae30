package cabinet

import (
	"errors"
	"slices"

	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
)

const shareTitle = "Share and transfer"

// transfer takes the player's game out, and brings others in.
type transfer struct {
	d       *display
	own     *ownGame
	viewer  *viewer
	world   *worldPages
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
	d.Buttons = append(d.Buttons, link("What was set aside", func() { t.d.dialogs.Open(t.storage.asides) }), game.Close)
	return d
}

func (t *transfer) buttons() *game.Dialog {
	d := &game.Dialog{ID: "share", Title: shareTitle, List: true}
	m := t.d.own.Match
	if !t.d.own.Allows().Shares {
		m = t.own.saves.Load().Match
	}
	if m != nil && m.CheckExport() != nil {
		d.Text, m = game.Sentence(m.CheckExport()), nil
	}
	if t.world.server != nil {
		if m != nil {
			d.Buttons = append(d.Buttons, link("Get a code for this game", func() { t.deposit(m) }))
		}
		d.Buttons = append(d.Buttons, link("Enter a code", t.askForCode))
	}
	if t.d.config.Share != nil {
		d.Buttons = append(d.Buttons, t.d.config.Share(m)...)
	}
	return d
}

func (t *transfer) deposit(m *match.Match) {
	if err := t.own.saves.ClearWitness(); err != nil {
		t.d.dialogs.Report(shareTitle, err)
		return
	}
	t.world.server.Deposit(m.Record(), await(t.d, shareTitle, func(code string) {
		t.d.dialogs.Inform("Your code: "+code, "On the other device, open "+t.d.game.Title+", choose Share and transfer in its menu, and enter this code. It lasts for an hour.")
	}))
}

func (t *transfer) askForCode() {
	collect := func(form game.Values) error {
		if form["code"] == "" {
			return errors.New("type the code that the other device showed")
		}
		t.world.server.Collect(form["code"], await(t.d, shareTitle, func(text string) { t.d.dialogs.Report(shareTitle, t.Import(text)) }))
		return nil
	}
	t.d.dialogs.Show(&game.Dialog{
		Title:   "Enter a code",
		Fields:  game.Settings{{Name: "code", Label: "Code", Kind: game.Text, Max: 20}},
		Buttons: []game.Button{{Label: "Fetch the game", Submit: collect}, game.Cancel},
	})
}

// Import takes a record from elsewhere. A finished game is shown as a replay.
// One in progress is paused on, and a different game of the player's own is set
// aside for it, after asking. A record of another game leads to that game.
func (t *transfer) Import(text string) error {
	defer t.d.refresh()
	if r, err := record.Parse(text); err == nil && r.Game != t.d.game.ID && t.d.config.OpenGame != nil && game.Find(t.d.config.Games, r.Game) != nil {
		t.own.Pause()
		t.d.config.OpenGame(r.Game, text)
		return nil
	}
	m, err := t.d.config.Throttle.Replay(text, t.d.game)
	if err != nil {
		return err
	}
	if m.Over() {
		t.viewer.replay(m)
		return nil
	}
	old := t.own.inProgress()
	if err := player.CheckAdopt(m, old); err != nil {
		return err
	}
	if !player.Displaces(m, old) {
		return t.own.adopt(m)
	}
	const title = "Another game"
	t.viewer.interrupt(func() *game.Dialog {
		return game.Confirm(title, "You have a different game in progress. Set it aside, and play this one?", func() { t.d.dialogs.Report(title, t.own.adopt(m)) })
	})
	return nil
}
