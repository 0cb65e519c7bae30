package gametest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
)

var surfaces = []game.Surface{Terminal, PlainTerminal, HugeTerminal, Laptop, Phone, PhoneSideways}

// Conform checks that a game keeps the contract, and that the records in its
// testdata folder replay as they always have.
func Conform(t *testing.T, g *game.Game) {
	t.Run("declaration", func(t *testing.T) { checkDeclaration(t, g) })
	t.Run("demo replays", func(t *testing.T) { checkDemo(t, g) })
	t.Run("daily boards", func(t *testing.T) { checkDaily(t, g) })
	t.Run("a replay can be sought in", func(t *testing.T) { checkSeeking(t, g) })
	t.Run("released records", func(t *testing.T) { checkRecords(t, g) })
	t.Run("steady frames do not allocate", func(t *testing.T) { checkAllocations(t, g) })
	t.Run("the preview draws in any lobby", func(t *testing.T) { checkPreview(t, g) })
	t.Run("random input", func(t *testing.T) {
		for seed, surface := range surfaces {
			checkMonkey(t, g, surface, game.Rand(seed))
		}
	})
}

func checkDeclaration(t *testing.T, g *game.Game) {
	for _, s := range slices.Concat(g.Options, g.Preferences) {
		if value, err := s.Parse(s.Default); err != nil || value != s.Default || s.Kind == game.Text || s.Label == "" {
			t.Errorf("setting %q: it needs a label, a kind other than text, and a default in its range (%v)", s.Name, err)
		}
	}
	for _, preset := range g.Presets {
		if _, err := match.New(g, 1, preset.Options); err != nil {
			t.Errorf("preset %q: %v", preset.Label, err)
		}
	}
	owners := map[game.Key]string{"Esc": game.PauseAction}
	for _, action := range g.Actions {
		for _, key := range action.Keys {
			// Compared as a terminal has them, where places and characters merge.
			if owner, taken := owners[key.Typed()]; taken && owner != action.Name {
				t.Errorf("key %s is bound to both %s and %s", key, owner, action.Name)
			}
			owners[key.Typed()] = action.Name
		}
	}
}

// summary is what a record promises to replay to.
func summary(m *match.Match) string {
	result := m.Result()
	text := fmt.Sprintf("%s, score %d, ms %d", result.Outcome, result.Score, result.Time)
	for _, stat := range result.Stats {
		text += fmt.Sprintf(", %s %d", stat.Name, stat.Value)
	}
	return text
}

func checkReplay(t *testing.T, m *match.Match) {
	t.Helper()
	again, err := match.Replay(m.Record(), m.Game)
	if err != nil {
		t.Fatalf("%v, in\n%s", err, m.Record())
	}
	if again.Hash() != m.Hash() || again.Record() != m.Record() {
		t.Fatalf("played to %s but replayed to %s, from\n%s", summary(m), summary(again), m.Record())
	}
}

func checkDemo(t *testing.T, g *game.Game) {
	m := NewMatch(t, g, 1, nil)
	start := m.Hash()
	m.Autoplay(60_000)
	if !m.Begun() || m.Hash() == start {
		t.Fatal("a minute of the autoplayer changed nothing")
	}
	checkReplay(t, m)
}

// checkDaily holds a game to the boards that it has dealt for some days.
func checkDaily(t *testing.T, g *game.Game) {
	var boards strings.Builder
	for day := 20_800; day < 20_803; day++ {
		boards.WriteString(match.Daily(g, day).Record())
	}
	Golden(t, "daily-boards", boards.String())
}

func checkSeeking(t *testing.T, g *game.Game) {
	m := NewMatch(t, g, 2, nil)
	m.Autoplay(20_000)
	for _, surface := range []game.Surface{Terminal, Laptop} {
		p := NewPlayer(t, g, surface, player.Memory{})
		if err := p.Watch(m.Record()); err != nil {
			t.Fatal(err)
		}
		for _, key := range []game.Key{"Right", "Up", "Left", "End", "Home", "Up", "Up"} {
			p.Tap(key)
			p.Pass(1000)
			draw(p, surface)
		}
		p.Type("Home", "Up")
		p.Pass(5 * 60_000)
		if p.Match().Hash() != m.Hash() {
			t.Errorf("the replay ends on %s, and the game on %s", summary(p.Match()), summary(m))
		}
	}
}

func checkRecords(t *testing.T, g *game.Game) {
	const promise = "# replays to: "
	files, _ := filepath.Glob("testdata/*.arcade")
	if len(files) == 0 {
		t.Fatal("testdata has no records to guard the rules")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		m, err := match.Replay(string(text), g)
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		_, want, promised := strings.Cut(string(text), promise)
		if !promised && *update { // a promise, once made, is never rewritten
			want = summary(m)
			if err := os.WriteFile(file, append(text, promise+want+"\n"...), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want = strings.TrimSpace(want)
		if summary(m) != want {
			t.Errorf("%s replays to %q, and promised %q", file, summary(m), want)
		}
	}
}

func draw(p *Player, surface game.Surface) {
	if surface.Terminal {
		p.Grid()
	} else {
		p.Canvas()
	}
}

func checkAllocations(t *testing.T, g *game.Game) {
	for _, surface := range []game.Surface{Terminal, Laptop} {
		m := NewMatch(t, g, 1, nil)
		m.Autoplay(5000)
		c := cabinet.Still(m, surface)
		p := &Player{Display: c.Display}
		if n := testing.AllocsPerRun(10, func() { c.Resize(surface); draw(p, surface) }); n > 0 {
			t.Errorf("a frame allocates %v times on %+v", n, surface)
		}
	}
}

// checkMonkey hammers a cabinet with input. It must not panic, outgrow the
// terminal, or play a game that its record does not reproduce.
func checkMonkey(t *testing.T, g *game.Game, surface game.Surface, rand game.Rand) {
	keys := []game.Key{"Enter", "Enter", "Esc", "Space", "Backspace", "a", "h", "5", "é"}
	for _, action := range g.Actions {
		keys = append(keys, action.Keys...)
	}
	p := NewPlayer(t, g, surface, player.Memory{})
	for range Sweep(600, 150) {
		key := keys[rand.Below(len(keys))]
		prompt, open := p.Prompt()
		switch roll := rand.Below(10); {
		case open && roll < 5 && len(prompt.Buttons) > 0:
			p.Press(prompt.Buttons[rand.Below(len(prompt.Buttons))].Label, nil)
		case open && roll < 9:
			p.Dismiss()
		case roll < 4:
			p.Tap(key.Typed())
		case roll < 5:
			p.KeyDown(key.Typed(), key)
			p.Pass(game.Millis(rand.Below(600)))
			p.KeyUp(key.Typed(), key)
		case roll < 8:
			p.Point(randomPointer(p, surface, &rand))
		default:
			p.Pass(game.Millis(rand.Below(1500)))
		}
		draw(p, surface)
		if surface.Terminal {
			if grid := p.Grid(); grid.Width > surface.Width || grid.Height > surface.Height {
				t.Fatalf("a %dx%d grid does not fit %+v", grid.Width, grid.Height, surface)
			}
		}
	}
	if m := p.Match(); m != nil {
		checkReplay(t, m)
	}
}

func randomPointer(p *Player, surface game.Surface, rand *game.Rand) game.Input {
	if controls := p.Controls(); len(controls) > 0 && rand.Below(5) == 0 {
		c := controls[rand.Below(len(controls))]
		return game.Input{Event: game.Adjust, Action: c.Name, Value: rand.Between(c.Min, max(c.Max, len(c.Choices)-1))}
	}
	return game.Input{
		Event: [...]game.Event{game.Click, game.Click, game.Hover, game.Drag, game.Zoom}[rand.Below(5)],
		X:     rand.Between(-5, surface.Width+5), Y: rand.Between(-5, surface.Height+5),
		DX: rand.Between(-20, 20), DY: rand.Between(-20, 20),
		Button: game.MouseButton(rand.Below(3)), Shift: rand.Below(4) == 0, Finger: surface.Touch,
		Scale: float64(rand.Between(50, 200)) / 100,
	}
}
