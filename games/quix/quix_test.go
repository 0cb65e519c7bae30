package quix

import (
	"strings"
	"testing"

	"arcade/internal/client/cabinet"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

func TestContract(t *testing.T) { gametest.Conform(t, Game) }

// playing returns someone at a terminal, in a game with these rules.
func playing(t *testing.T, r *rules) *gametest.Player {
	return playingOn(t, gametest.PlainTerminal, r)
}

func TestAutoplayerClearsLevels(t *testing.T) {
	for seed := range uint32(gametest.Sweep(3, 1)) {
		m := gametest.NewMatch(t, Game, seed, nil)
		m.Autoplay(4 * 60_000)
		if stats := m.Rules.Stats(); stats.Value("level") < 2 {
			t.Errorf("seed %d: got only to %v", seed, stats)
		}
	}
}

func TestTitleScreen(t *testing.T) {
	gametest.Golden(t, "title", gametest.NewPlayer(t, Game, gametest.PlainTerminal, gametest.Memory{}).Screen())
}

func TestEverySignOnTheField(t *testing.T) {
	r := everySign()
	r.score = 1_234_560
	gametest.Golden(t, "field", playing(t, r).Screen())
}

func TestBonusScreenItemisesAndWaitsForAKey(t *testing.T) {
	r := quiet(point{3, 3}, point{3, 4}, point{3, 5}, point{3, 6}, point{3, 7}, point{30, 5})
	walk(r, "l"+times(12, ".")+halve)
	p := playing(t, r)
	p.Type("Up")
	gametest.Expect(t, "level after a key meant for the line", r.level, 6)
	p.Pass(10_000)
	gametest.Golden(t, "bonus", p.Screen())
	p.Type("x")
	gametest.Expect(t, "level", r.level, 7)
}

func TestDeathRingsTheBellAndHoldsTheClock(t *testing.T) {
	r := quiet()
	p := playing(t, r)
	p.Type("Up")
	p.Pass(4 * 135)
	p.News()
	p.Type("Space")
	p.Pass(3*135 + 500)
	gametest.Expect(t, "bell", p.News()&cabinet.Bell != 0, true)
	gametest.Expect(t, "play time", p.Match().Now(), 7*135)
	if said := p.Said(); !strings.HasSuffix(said, "The fuse is lit. Caught by the fuse. 4 lives left.") {
		t.Errorf("said %q", said)
	}
}

func TestOnlyTheDefaultsAreRanked(t *testing.T) {
	result := game.Result{Setup: game.Setup{Options: options.Defaults()}, Score: 120, Stats: start().Stats()}
	got, _ := rank(result)
	gametest.Expect(t, "rank", got, game.Rank{Ladder: "main", Key: 120, Detail: "1"})
	result.Options["men"] = "9"
	_, err := rank(result)
	gametest.Expect(t, "nine men are refused", err != nil, true)
}

// BenchmarkResumeAnHour replays an hour at the shortest step, with a key on
// every fourth. Twenty QIXes make it about the dearest that an hour can be.
func BenchmarkResumeAnHour(b *testing.B) {
	for _, qixes := range []string{"10", "20"} {
		b.Run("qixes="+qixes, func(b *testing.B) {
			m, _ := match.New(Game, 1, game.Values{"qixes": qixes, "sparx": "0"})
			for i := 0; m.Now() < 3_600_000; i++ {
				m.Play([...]game.Move{moveLeft, moveRight}[i%2])
				m.Advance(m.Now() + 4*shortestStep)
			}
			text := m.Record()
			for b.Loop() {
				if _, err := match.Replay(text, Game); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
