package client_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arcade/games/mahjongg"
	"arcade/internal/client/guard"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/match"
)

// A keyboard does with a dialog's keys what a front end does.
type keyboard struct {
	*gametest.Player
	serial, focus int
}

func (k *keyboard) press(key game.Key) {
	k.T.Helper()
	before, open := k.Prompt()
	place := key
	if k.Surface().Terminal {
		place = ""
	}
	used := k.KeyDown(key.Typed(), place)
	k.KeyUp(key.Typed(), place)
	if used || !open {
		return
	}
	if before.Serial != k.serial {
		k.serial, k.focus = before.Serial, before.Focus
	}
	switch {
	case len(before.Fields) > 0:
		k.T.Fatalf("%s reached the form %q", key, before.Title)
	case key == "Down" || key == "Right":
		k.focus = (k.focus + 1) % max(len(before.Buttons), 1)
	case key == "Up" || key == "Left":
		k.focus = max(k.focus-1, 0)
	case guard.PressesButton(key):
		k.Choose(k.focus, nil)
	}
}

// endings returns ways to bring a game to its end: giving up an ordinary game and today's
// board, and the last moment of the shortest game with each kind of ending, from among
// its test records and a game that is left alone.
func endings(t *testing.T, g *game.Game) map[string]func(*seat) {
	ways := map[string]func(*seat){
		"given up": func(s *seat) {
			s.MustStart(1, nil)
			s.makeAMove()
			s.host.Play(game.Resign)
		},
		"today's board": func(s *seat) {
			s.Daily()
			s.makeAMove()
			s.host.Play(game.Resign)
		},
	}
	files, _ := filepath.Glob("../../games/" + g.ID + "/testdata/*.arcade")
	leftAlone := gametest.NewMatch(t, g, 1, nil)
	leftAlone.Advance(30 * 60_000)
	records := []string{leftAlone.Record()}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		records = append(records, string(text))
	}
	shortest := map[string]*match.Match{}
	for _, text := range records {
		m, err := match.Replay(text, g)
		if err != nil {
			t.Fatal(err)
		}
		if !m.Over() {
			continue
		}
		kind := fmt.Sprint(m.Rules.Outcome(), ", resigned ", strings.Contains(m.Record(), " resign\n"), ", tournament ", m.CheckExport() != nil)
		if shortest[kind] == nil || m.Now() < shortest[kind].Now() {
			shortest[kind] = m
		}
	}
	if len(shortest) == 0 {
		t.Fatalf("%s has no game that ends by itself", g.ID)
	}
	for kind, whole := range shortest {
		ways[kind] = func(s *seat) { s.playLastMomentOf(whole) }
	}
	if g == mahjongg.Game {
		ways["a turn in a tournament"] = func(s *seat) {
			s.Tap("F7")
			s.Pass(game.QuietTime)
			s.Press("Play", game.Values{"name": "Ann", "board": "1"})
			s.makeAMove()
			s.host.Play(game.Resign)
			contains(t, "the standings", standing(s.Storage.(player.Memory)), "Ann")
		}
	}
	return ways
}

func (s *seat) playLastMomentOf(whole *match.Match) {
	m, moves := gametest.NewMatch(s.T, s.Cabinet.Game, whole.Setup().Seed, whole.Setup().Options), whole.Moves()
	for ; len(moves) > 0 && moves[0].Time < whole.Now(); moves = moves[1:] {
		m.Advance(moves[0].Time)
		m.MustPlay(moves[0].Move)
	}
	m.Advance(max(whole.Now()-1, 0))
	s.Enter(m)
	for tries := 0; m.Now() < whole.Now() && !m.Over() && tries < 30_000; tries++ {
		s.Pass(1)
	}
	for _, move := range moves {
		s.host.Play(move.Move)
	}
}

// standing returns what stray keys must leave alone.
func standing(stored player.Memory) string {
	var kept []string
	for line := range strings.Lines(stored["activity"]) {
		if strings.HasPrefix(line, "begun") || strings.HasPrefix(line, "result") {
			kept = append(kept, line)
		}
	}
	for line := range strings.Lines(stored["settings"]) {
		if !strings.HasPrefix(line, "preference ") && !strings.HasPrefix(line, "arcade ") && line != "name Player\n" { // some of a game's keys switch a preference
			kept = append(kept, line)
		}
	}
	_, tournament, _ := strings.Cut(stored[game.Profile], "tournament ")
	return stored["identity"] + tournament + strings.Join(kept, "")
}

func TestStrayKeysThroughEveryEndingChangeNoNameScoreOrStanding(t *testing.T) {
	for _, g := range allGames {
		keys := []game.Key{"Enter", "Space"}
		for _, action := range g.Actions {
			keys = append(keys, slices.DeleteFunc(slices.Clone(action.Keys), game.Key.IsPad)...)
		}
		for name, end := range endings(t, g) {
			t.Run(g.ID+"/"+name, func(t *testing.T) {
				for seed := range gametest.Sweep(16, 8) {
					stored := player.Memory{"identity": "arcade identity 1\nname Maria\n" + []string{"world on\n", ""}[seed/4%2]}
					s := sit(t, g, []game.Surface{gametest.Terminal, gametest.Laptop}[seed%2], stored, guarded)
					s.Assume(nil, game.Values{game.Original.Name: []string{game.Off, game.On}[seed/2%2]})
					end(s)
					gametest.Expect(t, "the phase", s.Phase(), game.Over)
					s.Pass(1) // the game that has ended is sent
					ended, before, scores, sent := s.Match(), standing(stored), stored["scores"], len(s.server.entered)

					rand, k := game.Rand(seed), keyboard{Player: s.Player}
					for range 150 {
						s.Pass(game.Millis(rand.Between(100, 1200)))
						key := []game.Key{"Enter", "Space", keys[rand.Below(len(keys))], keys[rand.Below(len(keys))], keys[rand.Below(len(keys))]}[rand.Below(5)]
						k.press(key)
						if m := s.Display.Own().Match; m != ended && m != nil {
							t.Fatalf("seed %d: %s began a game, which stray keys could finish", seed, key)
						}
					}
					gametest.Expect(t, "the name, the options, the keys and the standings", standing(stored), before)
					gametest.Expect(t, "the scores", stored["scores"], scores)
					gametest.Expect(t, "scores sent to the world table", len(s.server.entered), sent)
				}
			})
		}
	}
}

func TestAfterASilenceOrAnotherKeyTheCardsOtherButtonsWork(t *testing.T) {
	for name, c := range map[string]struct {
		look func(*keyboard)
		want game.Mode
	}{
		"no silence":    {func(*keyboard) {}, game.ModeOwn},
		"a silence":     {func(k *keyboard) { k.Pass(guard.Silence) }, game.ModeReplay},
		"Tab":           {func(k *keyboard) { k.press("Tab") }, game.ModeReplay},
		"Tab in a page": {func(k *keyboard) { k.Input.PageKey("", "Tab") }, game.ModeReplay},
	} {
		k := &keyboard{Player: gametest.NewPlayer(t, pump.Game, gametest.Laptop, player.Memory{}, guarded)}
		k.MustStart(1, game.Values{"size": "2"})
		k.Type("Up", "Up")
		k.Pass(600)
		c.look(k)
		k.Tap("Enter")
		k.Press("Review", nil)
		gametest.Expect(t, "the mode after "+name, k.Mode(), c.want)
	}
}

func TestEnterAfterTabIsNoRepeatOfTheEnterThatOpenedTheDialog(t *testing.T) {
	for _, tab := range []bool{false, true} {
		k := gametest.NewPlayer(t, pump.Game, gametest.Laptop, player.Memory{}, guarded)
		k.MustStart(1, nil)
		k.Input.Show(game.MenuPage)
		k.KeyDown("Enter", "Enter")
		k.Press("More", nil)
		if tab {
			k.Input.PageKey("", "Tab")
		}
		gametest.Expect(t, fmt.Sprint("Enter is held back, with Tab ", tab), k.KeyDown("Enter", "Enter"), !tab)
	}
}
