package client_test

import (
	"fmt"
	"strings"
	"testing"

	"arcade/games/frac"
	"arcade/games/mahjongg"
	"arcade/games/mines"
	"arcade/internal/api/race"
	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/match"
)

func racingTheAutoplayer(t *testing.T, g *game.Game, pace string) *gametest.Player {
	p := gametest.NewPlayer(t, g, gametest.Terminal, player.Memory{})
	p.Show(game.RacePage)
	p.PressEach("The autoplayer", pace)
	return p
}

// playUntil makes good moves in a match, at the autoplayer's full speed, until done says so.
func playUntil(t *testing.T, m *match.Match, done func() bool) {
	t.Helper()
	adviser := m.Game.NewAutoplayer(m.Rules, 1)
	for !done() {
		if m.Over() {
			t.Fatalf("the game ended too soon, at %v", m.Now())
		}
		move, wait := adviser.Next(m.Now())
		if move != "" {
			m.MustPlay(move)
		}
		m.Advance(m.Now() + max(wait, 1))
	}
}

func takeTheLead(t *testing.T, p *gametest.Player) {
	t.Helper()
	playUntil(t, p.Match(), func() bool {
		p.Pass(1)
		return strings.HasPrefix(p.Rivals().Summary, "You lead")
	})
}

func TestGivingUpWhileAheadLosesToTheAutoplayer(t *testing.T) {
	for _, g := range allGames {
		t.Run(g.ID, func(t *testing.T) {
			p := racingTheAutoplayer(t, g, "Gentle")
			takeTheLead(t, p)
			viaMenu(p, "More", "End the game", "Yes")
			contains(t, "the verdict", p.Rivals().Summary, "Autoplayer wins by ")
		})
	}
}

func TestGivingUpWhileAheadLosesToARecordedGame(t *testing.T) {
	for _, g := range []*game.Game{mines.Game, mahjongg.Game, frac.Game} {
		rival := racingTheAutoplayer(t, g, "Gentle").Match().Opening()
		rival.Advance(20_000) // a slow start, which lets the player take the lead
		playUntil(t, rival, func() bool { return rival.Over() || rival.Rules.Score() > 1000 })
		for kind, begin := range map[string]func(*gametest.Player) error{
			"a link":        func(p *gametest.Player) error { return p.TakeChallenge(session.GhostOf(rival, "Bo")) },
			"a table entry": func(p *gametest.Player) error { return p.RaceEntry("Bo", rival.Record()) },
		} {
			t.Run(g.ID+" against "+kind, func(t *testing.T) {
				p := gametest.NewPlayer(t, g, gametest.Terminal, player.Memory{})
				if err := begin(p); err != nil {
					t.Fatal(err)
				}
				takeTheLead(t, p)
				viaMenu(p, "More", "End the game", "Yes")
				contains(t, "the verdict", p.Rivals().Summary, "Bo wins by ")
			})
		}
	}
}

func TestGivingUpWhileAheadLosesToYourBest(t *testing.T) {
	p := playing(t, player.Memory{})
	p.Pass(5000)
	p.Type("Up", "Up", "Up", "q", "y")
	p.Show(game.RacePage)
	p.Press("Your best", nil)
	p.Type("Up")
	gametest.Expect(t, "at first", p.Rivals().Summary, "You lead your best by 1.")
	p.Type("q", "y")
	gametest.Expect(t, "the verdict", p.Rivals().Summary, "Your best wins by 2.")
}

func TestInARaceForTimeTheAutoplayerFinishesItsBoard(t *testing.T) {
	for _, g := range []*game.Game{mines.Game, mahjongg.Game} {
		for seed := range 10 {
			board, err := race.Board(g, game.Rand(seed), nil)
			if err != nil {
				t.Fatal(err)
			}
			p := gametest.NewPlayer(t, g, gametest.Terminal, player.Memory{})
			if err := p.RaceGhost(session.AutoplayerGhost(board, 20)); err != nil {
				t.Fatal(err)
			}
			viaMenu(p, "More", "End the game", "Yes")

			board.Autoplay(race.WinTime)
			gametest.Expect(t, g.ID+"'s outcome", board.Rules.Outcome(), game.Won)
			want := g.Ladders[0].KeyText(5 * int(board.Now()))
			gametest.Expect(t, g.ID+"'s time at a fifth of the speed", p.Rivals().Rivals[0].Result, want)
		}
	}
}

// Pump's autoplayer makes a stroke every 400 ms. At a tenth of that speed it
// makes 45 in three minutes.
func TestARaceForPointsAgainstTheAutoplayerLastsThreeMinutes(t *testing.T) {
	board := gametest.NewMatch(t, pump.Game, 1, game.Values{"size": "50"})
	begin := func() *gametest.Player {
		p := open(t, player.Memory{})
		if err := p.RaceGhost(session.AutoplayerGhost(board, 10)); err != nil {
			t.Fatal(err)
		}
		return p
	}

	p := begin()
	p.Type("Up", "Up")
	gametest.Expect(t, "the clock at the start", p.Rivals().Clock, "3:00")
	p.Type("q", "y")
	gametest.Expect(t, "after giving up", p.Rivals().Summary, "Autoplayer wins by 43.")

	p = begin()
	for range 50 {
		p.Type("Up")
		p.Pass(1000)
	}
	p.Pass(129_000)
	gametest.Expect(t, "in the last second", p.Rivals().Clock+" "+p.Rivals().Summary, "0:01 You lead Autoplayer by 5.")
	p.Pass(1000)
	const result = "{[{You 50 1000 true} {Autoplayer 45 900 false}] You beat Autoplayer by 5. }"
	gametest.Expect(t, "at three minutes", fmt.Sprint(p.Rivals()), result)
	p.Type("Up")
	p.Pass(60_000)
	gametest.Expect(t, "the score of the game, which goes on", p.Match().Rules.Score(), 51)
	gametest.Expect(t, "a minute later", fmt.Sprint(p.Rivals()), result)
	p.Pause()
	p = playing(t, p.Storage)
	gametest.Expect(t, "after a reload", fmt.Sprint(p.Rivals()), result)
	p.Type("q", "y")
	gametest.Expect(t, "at the end of the game", fmt.Sprint(p.Rivals()), result)
}

func TestDecliningAGhostKeepsTheOneBeingRaced(t *testing.T) {
	const moves = "\n\n0 pump\n0 pump\n0 pump\n0 resign\n"
	const zoe = header + "player Zoe" + moves
	for board, bo := range map[string]string{
		"the same board": header + "player Bo" + moves,
		"another board":  strings.Replace(header, "seed 1", "seed 2", 1) + "player Bo" + moves,
	} {
		for answer, decline := range map[string]func(*gametest.Player){
			"Continue it": func(p *gametest.Player) { p.Press("Continue it", nil) },
			"Esc":         func(p *gametest.Player) { p.Dismiss() },
			"no answer":   func(*gametest.Player) {},
		} {
			t.Run(board+", "+answer, func(t *testing.T) {
				p := open(t, player.Memory{})
				p.RaceGhost(zoe)
				p.Type("Up")
				p.Pause()
				p.TakeChallenge(bo)
				p.ExpectDialog("New game")
				decline(p)
				gametest.Expect(t, "the strip", p.Rivals().Summary, "Zoe leads by 2.")
				p = open(t, p.Storage)
				gametest.Expect(t, "after a reload", p.Rivals().Summary, "Zoe leads by 2.")

				p.TakeChallenge(bo)
				p.Press("New game", nil)
				gametest.Expect(t, "once accepted", p.Rivals().Summary, "Bo leads by 3.")
				gametest.Expect(t, "after another reload", open(t, p.Storage).Rivals().Summary, "Bo leads by 3.")
			})
		}
	}
}

func TestAWindowThatCatchesUpTakesTheOtherWindowsGhost(t *testing.T) {
	first := open(t, player.Memory{})
	first.RaceGhost(header + "player Zoe\n\n0 pump\n0 resign\n")
	first.Pause()
	second := open(t, first.Storage)
	second.RaceGhost(header + "player Bo\n\n0 pump\n0 pump\n0 resign\n")
	second.Type("Up")
	second.Pause()
	first.Show(game.MenuPage)
	gametest.Expect(t, "the strip", first.Rivals().Summary, "Bo leads by 1.")
}

// fracAfterThreePauses returns a game in play with 1770 points, whose next pause costs 1000.
func fracAfterThreePauses(t *testing.T) *gametest.Player {
	p := gametest.Start(t, frac.Game, gametest.Terminal, 1, game.Values{"dirty": "3"})
	p.Cabinet.ChangeSettings(func(s *player.Settings) { s.Preferences[game.Original.Name] = game.On })
	p.Type("Space")
	for range 3 {
		p.Pass(10)
		p.Type("q", "n") // which is a pause, since the player goes on
	}
	p.Pass(10)
	gametest.Expect(t, "pauses", p.Match().Rules.Stats().Value("pauses"), 3)
	return p
}

func TestFracRecordsTheScoreThatItsPauseShows(t *testing.T) {
	for ending, buttons := range map[string][]string{"End the game": {"More", "End the game", "Yes"}, "New game": {"New game", frac.Game.Presets[0].Label}} {
		for _, reload := range []bool{false, true} {
			t.Run(fmt.Sprint(ending, ", reload ", reload), func(t *testing.T) {
				p := fracAfterThreePauses(t)
				p.Type("p")
				if reload {
					p = gametest.NewPlayer(t, frac.Game, gametest.Terminal, p.Storage)
				}
				viaMenu(p, "More")
				contains(t, "the pause screen", fmt.Sprint(prompt(p).Tables), "[Score 770]")
				viaMenu(p, buttons...)
				contains(t, "the top scores", p.Storage.(player.Memory)["scores"], "main\t770\t")
			})
		}
	}
}

func TestEndingFracByItsKeyCostsNoPause(t *testing.T) {
	p := fracAfterThreePauses(t)
	p.Type("q")
	gametest.Expect(t, "the score on show is 1770", p.Sees("1770"), true)
	p.Type("y")
	contains(t, "the top scores", p.Storage.(player.Memory)["scores"], "main\t1770\t")
}
