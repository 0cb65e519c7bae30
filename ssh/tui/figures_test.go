package tui

import (
	"fmt"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"arcade/internal/manual"
)

func TestLessonsAreTakenFromTheReaderAndFromHowToPlay(t *testing.T) {
	lesson := func(title string) *fstest.MapFile {
		return &fstest.MapFile{Data: fmt.Appendf(nil, "```arcade\narcade record 1\ngame pump\nrules 1\nseed 1\ncaption %s\nalt A balloon.\n"+
			"advice Pump once.\ngoal score +1\nlimit 1 second\nsolution 0 pump\n```\n", title)}
	}
	library, err := manual.Open(fstest.MapFS{"pump/index.md": lesson("One stroke"), "pump/more.md": lesson("Another stroke")}, "content", testGames)
	if err != nil {
		t.Fatal(err)
	}
	texts, err := library.Texts()
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		config := newConfig(80, 24)
		config.Manuals = func() []manual.Text { return texts }
		d := playing(t, config)
		d.keys("Esc")
		d.choose("How to play")
		d.keys("Tab", "Tab", "Enter") // Manual
		d.see(`P try the lesson`)
		d.keys("p")
		d.see(`One stroke(?s:.*)Pump once`)
		d.choose("Start")
		d.keys("Up")
		d.pass(2 * time.Second)
		d.see(`Passed`)
		d.keys("Enter")
		d.see(`Another stroke`)
		d.choose("Start")
		d.pass(8 * time.Second) // for reading
		d.pass(time.Second)
		d.see(`The time ran out`)
		d.pass(2 * time.Second)
		d.keys("q")
		d.see(`Manual: `)

		d.keys("q")
		d.keys("Left", "Enter") // Next lesson, in How to play
		d.see(`Another stroke`)
	})
}
