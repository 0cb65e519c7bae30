package maze

import (
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

func TestNothingMovesUntilTheFirstMove(t *testing.T) {
	m, r := newMatch(t, 1, nil)
	m.Advance(60_000)
	if r.player != (player{point{15, 16}, west}) || r.rex != (rex{at: r.lair}) || r.status != liesInWait {
		t.Errorf("after a minute: %+v", r.chase)
	}
}

func TestPlayerActsOnceAStep(t *testing.T) {
	for speed, step := range map[string]game.Millis{"slow": 300, "normal": 200, "fast": 140} {
		m, r := newMatch(t, 1, game.Values{"speed": speed})
		m.Advance(1000)
		m.Play(moveLeft)
		if r.player.heading != south {
			t.Errorf("%s: the first move waited", speed)
		}
		m.Play(moveLeft)
		if again, _ := m.Play(moveLeft); again {
			t.Errorf("%s: a move that was already waiting had an effect", speed)
		}
		m.Advance(1000 + step - 1)
		if r.player.heading != south {
			t.Errorf("%s: an early move did not wait", speed)
		}
		m.Advance(1000 + step)
		if r.player.heading != east {
			t.Errorf("%s: the early move was not made on time", speed)
		}
		m.Advance(1000 + 5*step)
		if r.player.heading != east {
			t.Errorf("%s: moves piled up", speed)
		}
	}
}

func TestLaterMoveInAStepReplacesTheEarlier(t *testing.T) {
	m, r := newMatch(t, 1, nil)
	m.Play(moveLeft)
	m.Play(moveLeft)
	m.Play(moveRight)
	m.Advance(1000)
	if r.player.heading != west {
		t.Errorf("the player faces %s", bearingOf(r.player.heading).name)
	}
}

func TestUnknownMoveIsAnError(t *testing.T) {
	m, _ := newMatch(t, 1, nil)
	for _, move := range []game.Move{"back", "forward 2", ""} {
		if _, err := m.Play(move); err == nil || !strings.Contains(err.Error(), "unknown move") {
			t.Errorf("%q: %v", move, err)
		}
	}
}

func TestScoring(t *testing.T) {
	for _, c := range []struct {
		name, plan, acts string
		score, steps     int
	}{
		{"nothing before Rex has tried to move", "R...>....", "F", 0, 1},
		{"5 a step once he has moved", "R...>....", "FFFF", 15, 4},
		{"nothing while he is stuck", "R#..>....", "FFFF", 0, 4},
		{"nothing more once he gets stuck", "R.#.>.....", "FFFFF", 10, 5},
		{"nothing for turns and bumps", "R......>", "LRFF", 0, 0},
		{"200 for the exit", "R#>X", "F", 200, 1},
		{"205 with Rex on the move", "R...>.X", "FF", 205, 2},
	} {
		r := newPlan(c.plan).act(c.acts)
		if steps := r.Stats().Value("steps"); r.Score() != c.score || steps != c.steps {
			t.Errorf("%s: scored %d in %d steps, not %d in %d", c.name, r.Score(), steps, c.score, c.steps)
		}
	}
}

func TestEscapeLeadsToTheMazeThatTheOptionNames(t *testing.T) {
	for from, to := range map[string]string{"1": "2", "41": "42", "999": "1"} {
		_, r := newMatch(t, 7, game.Values{"maze": from})
		left := r.open
		build(r, "R#>X").act("F")
		_, want := newMatch(t, 7, game.Values{"maze": to})
		if r.open != want.open || r.exit != want.exit || r.chase != want.chase || r.open == left {
			t.Errorf("maze %s did not lead to the start of maze %s", from, to)
		}
		if r.Due() != game.Never || r.Outcome() != game.Playing || r.Stats().Value("escapes") != 1 {
			t.Errorf("after maze %s: due %d, %s, %v", from, r.Due(), r.Outcome(), r.Stats())
		}
	}
}

func TestAutoplayerOftenEscapes(t *testing.T) {
	const attractTime = 30_000
	games := gametest.Sweep(40, 8)
	escaped := 0
	for seed := range uint32(games) {
		m, r := newMatch(t, seed, nil)
		m.Autoplay(attractTime)
		if r.escapes > 0 {
			escaped++
		}
	}
	if escaped < games*3/4 {
		t.Errorf("it escaped in only %d games of %d", escaped, games)
	}
}

func TestAutoplayerLeadsRexRoundALoop(t *testing.T) {
	m, r := newMatch(t, 1, nil)
	build(r, `
		>...R..X
		.####.##
		......##`)
	for limit := game.Millis(0); r.escapes == 0; limit += 1000 {
		m.Autoplay(limit)
		if m.Over() || limit > 20_000 {
			t.Fatalf("it did not get past him:\n%s", m.Record())
		}
	}
}

// BenchmarkResumeAnHour replays an hour with a move in every step, from a spot
// that Rex cannot reach.
func BenchmarkResumeAnHour(b *testing.B) {
	m, r := newMatch(b, 2, nil)
	for m.Play(moveForward); m.Now() < 3_600_000; m.Advance(r.due) {
		if _, err := m.Play(moveLeft); err != nil {
			b.Fatal(err)
		}
	}
	record := m.Record()
	for b.Loop() {
		if _, err := match.Replay(record, Game); err != nil {
			b.Fatal(err)
		}
	}
}
