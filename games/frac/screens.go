package frac

import (
	"strconv"

	"arcade/internal/game"
)

// How long the tally stays after a game.
const (
	tallyTime     game.Millis = 20_000
	demoTallyTime game.Millis = 4000
)

// Menu makes the arcade's menu the pause screen.
func (v *view) Menu() (tables []game.Table, buttons []game.Button) {
	if v.host.Phase() == game.Paused {
		tables = []game.Table{{Rows: v.pauseFacts()}}
	}
	return tables, []game.Button{{Label: "Tally", Stay: true, Do: func() { v.host.Open(v.tallyDialog()) }}}
}

// PauseCost implements [game.PauseCharger].
func (v *view) PauseCost() int { return penaltyFor(v.rules.pauses + 1) }

func (v *view) pauseFacts() [][]string {
	place := "none"
	if n := v.host.Place(); n > 0 {
		place = strconv.Itoa(n)
	}
	return [][]string{
		{"Pauses", strconv.Itoa(v.rules.pauses)},
		{"Score", strconv.Itoa(v.rules.score)},
		{"Place", place},
		{"Penalty", strconv.Itoa(penaltyFor(v.rules.pauses))},
		{"Duration", v.host.Now().String()},
	}
}

func (v *view) tallyDialog() *game.Dialog {
	blocks := game.Table{Headings: []string{"Block", "Landed"}}
	for k, shape := range shapes {
		blocks.Rows = append(blocks.Rows, []string{shape.name, strconv.Itoa(v.rules.tally[k])})
	}
	totals := game.Table{
		Headings: []string{"Duration", "Blocks", "Score", "Full layers"},
		Rows:     [][]string{{v.host.Now().String(), strconv.Itoa(v.rules.landed()), strconv.Itoa(v.rules.score), strconv.Itoa(v.rules.layers)}},
	}
	return &game.Dialog{Title: "Tally", Tables: []game.Table{blocks, totals}, Buttons: []game.Button{{Label: "Close"}}}
}

// showTally follows a game, for those who want it.
func (v *view) showTally() {
	if !v.prefers(tallyAfterGame) {
		return
	}
	dialog := v.tallyDialog()
	dialog.Timeout = tallyTime
	if v.host.Mode().Watched() {
		dialog.Timeout = demoTallyTime
	}
	v.host.Open(dialog)
}
