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

const tallyTitle = "Blocks landed"

// A tally is the count of blocks that the original shows after a game. It is zero while none is on show.
type tally struct {
	lines []string
	ends  game.Millis // by the clock
}

// Menu offers the tally. As the original, it also adds the figures of the pause screen.
func (v *view) Menu() (tables []game.Table, buttons []game.Button) {
	if v.host.Phase() == game.Paused && v.finesPauses() {
		tables = []game.Table{{Rows: v.pauseFacts()}}
	}
	buttons = []game.Button{{Label: tallyTitle, Stay: true, Do: func() { v.host.Open(v.tallyDialog()) }}}
	if !v.mayBeAided() {
		return tables, buttons
	}
	buttons = append(buttons, game.Button{Label: "Hint", Do: v.hint})
	if v.host.Aid() != game.Untimed {
		buttons = append(buttons, game.Button{Label: untimedLabel, Do: v.stopClock})
	}
	return tables, buttons
}

// finesPauses reports whether the player's pauses are recorded, and so can cost points.
func (v *view) finesPauses() bool {
	return v.prefers(game.Original) && v.host.Mode() != game.ModeRace
}

// PauseCost implements [game.PauseCharger].
func (v *view) PauseCost() int {
	if !v.finesPauses() {
		return 0
	}
	return penaltyFor(v.rules.pauses + 1)
}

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
		Headings: []string{"Time", "Blocks", "Score", "Layers"},
		Rows:     [][]string{{v.host.Now().String(), strconv.Itoa(v.rules.landed()), strconv.Itoa(v.rules.score), strconv.Itoa(v.rules.layers)}},
	}
	return &game.Dialog{Title: tallyTitle, Tables: []game.Table{blocks, totals}, Buttons: []game.Button{game.Close}}
}

// showTally follows a game that is played as the original.
func (v *view) showTally(now game.Millis) {
	if !v.prefers(game.Original) || !v.prefers(tallyAfterGame) {
		return
	}
	v.tally = tally{ends: now + tallyTime}
	if v.host.Mode().Watched() {
		v.tally.ends = now + demoTallyTime
	}
	add := func(label, figure string) {
		const width = 15
		for len(label)+1+len(figure) < width {
			label += " "
		}
		v.tally.lines = append(v.tally.lines, label+" "+figure)
	}
	for k, shape := range shapes {
		add(shape.name, strconv.Itoa(v.rules.tally[k]))
	}
	add("Blocks", strconv.Itoa(v.rules.landed()))
	add("Time", v.host.Now().String())
	v.host.Say("You landed " + game.Count(v.rules.landed(), "block", "blocks") + ". Press any key to go on.")
}
