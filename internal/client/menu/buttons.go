package menu

import (
	"errors"

	"arcade/internal/client/cabinet"
	"arcade/internal/client/dialog"
	"arcade/internal/game"
)

// link returns a button that leaves its dialog open beneath what it opens.
func link(label string, do func()) game.Button { return game.Button{Label: label, Stay: true, Do: do} }

// committing returns a link that stray keys must never press.
func committing(label string, do func()) game.Button {
	return game.Button{Label: label, Stay: true, Commits: true, Do: do}
}

// addRow adds a row to a dialog's only table. Picking that row presses the button.
func addRow(d *game.Dialog, button game.Button, cells ...string) {
	table := &d.Tables[0]
	table.Rows = append(table.Rows, cells)
	button.Row = len(table.Rows)
	d.Buttons = append(d.Buttons, button)
}

// await is [dialog.Await] for a reply that comes to the cabinet from outside.
func await[T any](c *cabinet.Cabinet, title string, then func(T)) func(T, error) {
	reply := dialog.Await(c.Dialogs, title, then)
	return func(answer T, err error) {
		reply(answer, err)
		c.Redraw()
	}
}

var codeField = game.Setting{Name: "code", Label: "Code", Kind: game.Text, Max: 20}

func checkCode(code string) error {
	if code == "" {
		return errors.New("type the code that the other device showed")
	}
	return nil
}
