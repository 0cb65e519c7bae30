package frac

import (
	"slices"
	"sync"
	"testing"

	"arcade/internal/client/cabinet"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
	"arcade/internal/record"
)

const (
	minute game.Millis = 60_000
	// ifracLayers is the median of ifrac's own demo player, with the default blocks.
	ifracLayers = 416
)

func TestAutoplayerBeatsIfracs(t *testing.T) {
	games, better := gametest.Sweep(9, 1), 0
	for seed := range uint32(games) {
		b := newFixture(t, seed+1)
		for limit := minute; !b.match.Over() && b.layers <= ifracLayers; limit += minute {
			b.match.Autoplay(limit)
		}
		if b.layers > ifracLayers {
			better++
		}
	}
	if better <= games/2 {
		t.Errorf("only %d of %d games passed %d layers", better, games, ifracLayers)
	}
}

func TestAutoplayerKeepsToAHumanPaceAtTheTopSpeed(t *testing.T) {
	b := newFixture(t, 1, "level=9")
	b.match.Autoplay(2 * minute)
	r, err := record.Parse(b.match.Record())
	if err != nil || b.layers < 10 {
		t.Fatalf("%d layers, %v", b.layers, err)
	}
	for i, entry := range r.Entries[1:] {
		before, least := r.Entries[i], game.Millis(90)
		if before.Move == moveDrop {
			least *= 2
		}
		if entry.Time-before.Time < least {
			t.Fatalf("%+v comes too soon after %+v", entry, before)
		}
	}
}

// BenchmarkAutoplayer plays seeds 1 to 40 to their ends, which is about a million blocks.
func BenchmarkAutoplayer(b *testing.B) {
	for b.Loop() {
		var demos []fixture
		var playing sync.WaitGroup
		for seed := range uint32(40) {
			demo := newFixture(b, seed+1)
			demos = append(demos, demo)
			playing.Go(func() { demo.match.Autoplay(record.MaxTime) })
		}
		playing.Wait()

		var layers []int
		won := 0
		for _, demo := range demos {
			layers = append(layers, demo.layers)
			if demo.outcome == game.Won {
				won++
			}
		}
		slices.Sort(layers)
		median := float64(layers[19]+layers[20]) / 2
		if median <= ifracLayers {
			b.Errorf("the median is %v layers, and ifrac's is %d", median, ifracLayers)
		}
		b.ReportMetric(median, "median-layers")
		b.ReportMetric(float64(layers[0]), "least-layers")
		b.ReportMetric(float64(won), "maximum-scores")
	}
}

func BenchmarkResumeAnHour(b *testing.B) {
	demo := newFixture(b, 2)
	demo.match.Autoplay(60 * minute)
	if demo.match.Over() {
		b.Fatal("the game ended within the hour")
	}
	text := demo.match.Record()
	for b.Loop() {
		if _, err := match.Replay(text, Game); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkFrame paints the well with the most faces in it: eight dirty layers.
func BenchmarkFrame(b *testing.B) {
	c := cabinet.Still(newFixture(b, 1, "dirty=8").match, gametest.Phone)
	pixels := c.Display.Canvas().RGBA(nil)
	for b.Loop() {
		c.Resize(gametest.Phone)
		pixels = c.Display.Canvas().RGBA(pixels)
	}
}
