// Package gametest helps to test games: [Conform] checks the whole contract, a
// [Player] stands at a cabinet, and [Golden] compares screens with files.
package gametest

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arcade/internal/atomicfile"
	"arcade/internal/client"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/dialog"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
)

// The surfaces that every game must suit.
var (
	Terminal      = game.Surface{Width: 80, Height: 24, Terminal: true}
	PlainTerminal = game.Surface{Width: 80, Height: 24, Terminal: true, ASCII: true, Mono: true}
	HugeTerminal  = game.Surface{Width: 300, Height: 100, Terminal: true}
	Laptop        = game.Surface{Width: 960, Height: 640, Density: 1}
	Phone         = game.Surface{Width: 390, Height: 520, Density: 3, Touch: true}
	// The stage of a whole window of 390x844, and of 320x568, under one row of chrome and with no pads.
	Upright       = game.Surface{Width: 390, Height: 792, Density: 3, Touch: true}
	SmallUpright  = game.Surface{Width: 320, Height: 516, Density: 2, Touch: true}
	PhoneSideways = game.Surface{Width: 520, Height: 320, Density: 3, Touch: true, Calm: true}
)

// Memory is [player.Memory], for games that have a player of their own.
type Memory = player.Memory

// A Player stands at a client whose clock moves only when told to. It embeds the
// cabinet's parts, so that a test can say p.Pause() or p.Phase().
type Player struct {
	*client.Client
	*cabinet.Display
	*cabinet.Messages
	*cabinet.Guard
	*cabinet.OwnGame
	*cabinet.Viewer
	*cabinet.Ghosts
	*cabinet.Input

	Storage player.Storage
	T       testing.TB

	clock game.Millis
}

// NewPlayer opens a cabinet on a storage, which may be another player's. Its
// random seeds are 1, 2, 3 and so on.
func NewPlayer(t testing.TB, g *game.Game, surface game.Surface, storage player.Storage, changes ...func(*client.Config)) *Player {
	var seed uint32
	var config client.Config
	config.Cabinet = cabinet.Config{
		Storage: storage,
		Surface: surface,
		Seed:    func() uint32 { seed++; return seed },
		Today:   func() string { return "1986-09-25" },
		Day:     func() int { return 20_000 },
	}
	for _, change := range changes {
		change(&config)
	}
	opened := client.Open(g, config)
	c := opened.Cabinet
	return &Player{
		Client: opened, Display: c.Display, Messages: c.Messages, Guard: c.Guard, OwnGame: c.Own, Viewer: c.Viewer, Ghosts: c.Ghosts, Input: c.Input,
		Storage: storage, T: t,
	}
}

// Prompt returns the dialog on top, if there is one.
func (p *Player) Prompt() (dialog.Prompt, bool) { return p.Cabinet.Dialogs.Prompt() }

// Mark says whether the game on show counts.
func (p *Player) Mark() game.Mark { return p.Cabinet.Mark() }

// Preferences returns the player's preferences, which the caller must not change.
func (p *Player) Preferences() game.Values { return p.Cabinet.Player.Settings.Preferences }

// Assume is [cabinet.Cabinet.Assume].
func (p *Player) Assume(options, preferences game.Values) { p.Cabinet.Assume(options, preferences) }

// Resize gives the player another surface.
func (p *Player) Resize(surface game.Surface) { p.Cabinet.Resize(surface) }

// Import takes a record as from a link or a file.
func (p *Player) Import(record string) error { return p.Client.Menu.Import(record) }

// TakeChallenge opens a friend's link, and presses Start.
func (p *Player) TakeChallenge(record string) error {
	p.T.Helper()
	err := p.Client.Menu.Challenges.Take(record)
	if err == nil {
		p.Press("Start", nil)
	}
	return err
}

// Start returns a player who has stored nothing, at the start of a game.
func Start(t testing.TB, g *game.Game, surface game.Surface, seed uint32, options game.Values) *Player {
	t.Helper()
	p := NewPlayer(t, g, surface, player.Memory{})
	p.MustStart(seed, options)
	return p
}

// Enter returns a player who has stored nothing, at a match that the test has arranged.
func Enter(t testing.TB, surface game.Surface, m *match.Match) *Player {
	p := NewPlayer(t, m.Game, surface, player.Memory{})
	p.Enter(m)
	return p
}

// NewMatch returns a match with no player, for tests of the rules.
func NewMatch(t testing.TB, g *game.Game, seed uint32, options game.Values) *match.Match {
	t.Helper()
	m, err := match.New(g, seed, options)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// Observe returns a copy of a game that keeps its latest view in *view, for a
// test to look into.
func Observe[V game.View](g *game.Game, view *V) *game.Game {
	observed := *g
	observed.NewView = func(rules game.Rules, host game.Host) game.View {
		*view = g.NewView(rules, host).(V)
		return *view
	}
	return &observed
}

// MustStart begins a game, and stops the test if that is refused.
func (p *Player) MustStart(seed uint32, options game.Values) {
	p.T.Helper()
	if err := p.Start(seed, options); err != nil {
		p.T.Fatal(err)
	}
}

// Prefer changes preferences in Settings, which pauses a game in play. Those that
// Settings does not show are stored as an earlier release would have stored them.
func (p *Player) Prefer(preferences game.Values) {
	p.T.Helper()
	p.Show(game.PreferencesPage)
	p.Set(preferences)
	for _, setting := range p.Cabinet.Game.Preferences {
		if value, given := preferences[setting.Name]; given && setting.Hidden {
			p.Cabinet.ChangeSettings(func(s *player.Settings) { s.Preferences[setting.Name] = value })
		}
	}
	p.Press("Done", nil)
}

// Set changes fields of the live form that is open.
func (p *Player) Set(fields game.Values) {
	p.T.Helper()
	prompt, _ := p.Prompt()
	if !prompt.Live {
		p.T.Fatal("no live form is open")
	}
	p.Change(fieldTexts(prompt, fields))
}

func fieldTexts(prompt dialog.Prompt, fields game.Values) (texts []string) {
	for _, field := range prompt.Fields {
		text, given := fields[strings.TrimSpace(field.Name)]
		if !given {
			text = field.Default
		}
		texts = append(texts, text)
	}
	return texts
}

// PressEach presses buttons one after another.
func (p *Player) PressEach(labels ...string) {
	p.T.Helper()
	for _, label := range labels {
		p.Press(label, nil)
	}
}

// Pass lets time pass, with a tick whenever the cabinet asks for one.
func (p *Player) Pass(duration game.Millis) {
	for until := p.clock + duration; p.clock < until; {
		p.clock = min(p.clock+max(p.Wait(), 1), until)
		p.Tick(p.clock)
	}
}

// Type taps keys, one after another.
func (p *Player) Type(keys ...game.Key) {
	for _, key := range keys {
		p.Tap(key)
	}
}

// HoldKeys holds keys down together for a time.
func (p *Player) HoldKeys(duration game.Millis, keys ...game.Key) {
	for _, key := range keys {
		p.KeyDown(key, "")
	}
	p.Pass(duration)
	for _, key := range keys {
		p.KeyUp(key, "")
	}
}

// Press presses the open dialog's button with that label. Fields that are left
// out keep their values.
func (p *Player) Press(label string, fields game.Values) {
	p.T.Helper()
	prompt, ok := p.Prompt()
	if !ok {
		p.T.Fatalf("no dialog is open to press %q in", label)
	}
	var labels []string
	for i, button := range prompt.Buttons {
		if button.Label == label {
			p.Choose(i, fieldTexts(prompt, fields))
			return
		}
		labels = append(labels, button.Label)
	}
	p.T.Fatalf("dialog %q has no button %q, only %q", prompt.Title, label, labels)
}

// Screen returns the characters on show.
func (p *Player) Screen() string { return p.Grid().String() }

var update = flag.Bool("update", false, "rewrite golden screens, and note what new records replay to")

// Golden compares text with testdata/NAME.txt, or with -update writes it there.
func Golden(t testing.TB, name, text string) {
	t.Helper()
	file := filepath.Join("testdata", name+".txt")
	if *update {
		if err := atomicfile.Write(file, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if text != string(want) {
		t.Errorf("the screen differs from %s; if it is right, run the test with -update\ngot:\n%s\nwant:\n%s", file, text, want)
	}
}
