package tui

import (
	"context"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest/pump"
	"arcade/internal/manual"
	"arcade/internal/screen"
	"arcade/ssh/tui/paint"
	"arcade/ssh/tui/theme"
)

var rewrite = flag.Bool("update", false, "rewrite the golden views")

func variant(id, title string) *game.Game {
	g := *pump.Game
	g.ID, g.Title, g.Tagline, g.Authors, g.Machine, g.Year, g.Pointer = id, title, "Fill the balloon before it leaks.", "the tests", "Any", 1990, true
	g.Intro = game.Intro{Aim: "Fill the balloon.", Keys: [2]string{"Up pumps.", "P pauses."}}
	return &g
}

var (
	testGames = []*game.Game{variant("pump", "Pump"), variant("blimp", "Blimp")}
	testTexts = []manual.Text{
		{Title: "Fair", Markdown: "# Fair\n\nWelcome to the fair."},
		{Game: "pump", Title: "Pump", URL: "pump/", Markdown: "# Pump\n\nA balloon leaks.\n\n## Keys\n\n<!-- arcade: keys pump -->\n\n## Tactics\n\n" +
			"```arcade\narcade record 1\ngame pump\nrules 1\nseed 1\ncaption Two strokes in.\nalt A balloon.\n\n0 pump\n0 pump\n```\n"},
		{Game: "pump", Title: "The original", URL: "pump/original/", Markdown: "# The original\n\nInsert the cassette."},
	}
)

// A driver works the root model without a terminal, and runs its commands in turn.
// Its tests run under [synctest.Test], where the clock moves only when told to, and at once.
type driver struct {
	t     *testing.T
	app   *app
	model *model
	ended error
}

// A disk is a storage that can fill up.
type disk struct {
	player.Memory
	full bool
}

func (d *disk) Swap(item, old, text string) (bool, error) {
	if d.full {
		return false, os.ErrPermission
	}
	return d.Memory.Swap(item, old, text)
}

func newConfig(width, height int) Config {
	disks := map[*game.Game]*disk{}
	for _, g := range append([]*game.Game{player.Arcade}, testGames...) {
		disks[g] = &disk{Memory: player.Memory{}}
	}
	return Config{
		Env: []string{"TERM=xterm-256color"}, Size: Size{width, height}, Games: testGames, Preferences: player.Memory{},
		Manuals: func() []manual.Text { return testTexts }, Storage: func(g *game.Game) player.Storage { return disks[g] },
	}
}

func drive(t *testing.T, config Config) *driver {
	d := &driver{t: t}
	d.app = newApp(context.Background(), config, func(err error) { d.ended = err })
	d.model = newModel(d.app)
	d.run(d.model.Init())
	return d
}

func (d *driver) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	msg := cmd()
	if batch, ok := msg.(tea.BatchMsg); ok {
		for _, cmd := range batch {
			d.run(cmd)
		}
	} else {
		d.send(msg)
	}
}

func (d *driver) send(msg tea.Msg) {
	_, cmd := d.model.Update(msg)
	d.run(cmd)
}

var namedKeys = map[string]rune{"Enter": tea.KeyEnter, "Esc": tea.KeyEscape, "Up": tea.KeyUp, "Down": tea.KeyDown, "Left": tea.KeyLeft, "Tab": tea.KeyTab}

// mash presses keys with no pause. A word that names no key is typed.
func (d *driver) mash(keys ...string) {
	for _, key := range keys {
		if code, ok := namedKeys[key]; ok {
			d.send(tea.KeyPressMsg{Code: code})
			continue
		}
		for _, r := range key {
			d.send(tea.KeyPressMsg{Code: r, Text: string(r)})
		}
	}
}

// keys presses each after a look at the screen.
func (d *driver) keys(keys ...string) {
	for _, key := range keys {
		d.pass(600 * time.Millisecond)
		d.mash(key)
	}
}

// pass moves the clock on, and rings a game's alarm.
func (d *driver) pass(by time.Duration) {
	time.Sleep(by)
	if _, ok := d.app.pages.top().(*gamePage); ok {
		_, cmd := d.model.tick()
		d.run(cmd)
	}
}

func (d *driver) choose(label string) {
	d.t.Helper()
	for range 30 {
		if d.shows("> " + label) {
			d.keys("Enter")
			return
		}
		d.mash("Down")
	}
	d.t.Fatalf("there is no %q in:\n%s", label, d.frame())
}

func (d *driver) frame() *screen.Grid {
	grid, overlay := new(screen.Grid), paint.Overlay{Base: theme.Base}
	overlay.Set(d.model.View().Content)
	d.model.draw(grid)
	overlay.Draw(grid)
	if d.app.prefs.display().ASCII {
		grid.ToASCII()
	}
	return grid
}

func (d *driver) shows(pattern string) bool {
	return regexp.MustCompile(pattern).MatchString(d.frame().String())
}

func (d *driver) see(pattern string) {
	d.t.Helper()
	if !d.shows(pattern) {
		d.t.Fatalf("the screen does not match %q:\n%s", pattern, d.frame())
	}
}

func (d *driver) seeNo(pattern string) {
	d.t.Helper()
	if d.shows(pattern) {
		d.t.Fatalf("the screen matches %q:\n%s", pattern, d.frame())
	}
}

var today = regexp.MustCompile(`\d{4}-\d\d-\d\d`)

func (d *driver) golden(name string) {
	d.t.Helper()
	file, got := filepath.Join("testdata", name+".txt"), today.ReplaceAllString(d.frame().String(), "YYYY-MM-DD")
	if *rewrite {
		os.WriteFile(file, []byte(got), 0o644)
	}
	if want, err := os.ReadFile(file); err != nil || got != string(want) {
		d.t.Errorf("%s is now (%v):\n%s", file, err, got)
	}
}
