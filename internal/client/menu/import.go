package menu

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/client/player"
	"arcade/internal/game"
)

const importTitle = "Import"

// The answers to a clash.
const (
	keepOurs   = "keep"
	takeTheirs = "replace"
)

// An importStep is a change, and whose items it is to.
type importStep struct {
	player.Change
	owner *player.Player
}

func (p *storagePages) importItems(games map[string]map[string]string) {
	p.cabinet.Own.Pause()
	var steps []importStep
	for _, id := range game.SortedKeys(games) {
		// The items of a game from a later release are kept for it.
		owner := p.cabinet.PlayerOf(cmp.Or(game.Find(p.cabinet.Games, id), &game.Game{ID: id, Title: id}))
		for _, change := range owner.Importer.Plan(games[id]) {
			steps = append(steps, importStep{change, owner})
		}
	}
	if steps == nil {
		p.cabinet.Viewer.Inform(importTitle, "Everything in that file is here already.")
		return
	}
	p.cabinet.Viewer.Interrupt(func() *game.Dialog { return p.importDialog(steps) })
	p.cabinet.Update()
}

func (p *storagePages) importDialog(steps []importStep) *game.Dialog {
	d := &game.Dialog{ID: "import", Title: importTitle, Text: "Nothing is lost by importing this file."}
	var named [player.SetAside + 1][]string
	for i, step := range steps {
		if step.What != "" && !slices.Contains(named[step.Effect], step.What) {
			named[step.Effect] = append(named[step.Effect], step.What)
		}
		if step.Effect == player.Clashes {
			field := game.Setting{Name: strconv.Itoa(i), Label: step.What, Kind: game.Choice, Choices: []string{keepOurs, takeTheirs}, ChoiceLabels: []string{"Keep mine", "Use the file's"}, Default: keepOurs}
			if step.Ours != "" {
				field.Help = "Here: " + step.Ours + ". In the file: " + step.Theirs + "."
			}
			d.Fields = append(d.Fields, field)
		}
	}
	for _, kind := range [...]struct {
		effect player.Effect
		words  string
	}{{player.Added, "New here"}, {player.Merged, "Merged with yours"}, {player.SetAside, "To be kept as backups"}} {
		if names := named[kind.effect]; names != nil {
			d.Text += "\n" + kind.words + ": " + strings.Join(names, ", ") + "."
		}
	}
	if d.Fields != nil {
		d.Text += "\nThese differ. Keep yours, or replace it with the file's: the other is kept as a backup."
	}
	d.Buttons = []game.Button{{Label: "Import", Submit: func(form game.Values) error { return p.runImport(steps, form) }}, game.Cancel}
	return d
}

func (p *storagePages) runImport(steps []importStep, form game.Values) error {
	text := "The file has been imported."
	err := p.cabinet.Own.ChangeStored(func() error {
		for i, step := range steps {
			if err := step.owner.Importer.Apply(step.Change, form[strconv.Itoa(i)] == takeTheirs); err != nil {
				return errors.New("only part was imported, and nothing has been lost: " + err.Error())
			}
			step.owner.Activity.NoteBests()
			if step.What != "" && step.Effect >= player.Clashes {
				text = "The file has been imported. What was not used is kept. " + player.WhereAsides
			}
		}
		return nil
	})
	if err != nil {
		text = game.Sentence(err)
	}
	p.cabinet.Dialogs.Inform(importTitle, text)
	return nil
}
