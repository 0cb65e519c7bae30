package client_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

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
	if k.Tap(key) || !open {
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
// board, and the last moment of the shortest of its test records with each kind of ending.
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
	files, _ := filepath.Glob("../../games/" + g.ID + "/testdata/*")
	shortest := map[string]*match.Match{}
	for _, file := range files {
		text, _ := os.ReadFile(file)
		m, err := match.Replay(string(text), g)
		if err != nil || !m.Over() { // it is a screen, or a game in progress
			continue
		}
		kind := fmt.Sprint(m.Rules.Outcome(), ", resigned ", strings.Contains(m.Record(), " resign\n"), ", tournament ", m.CheckExport() != nil)
		if shortest[kind] == nil || m.Now() < shortest[kind].Now() {
			shortest[kind] = m
		}
	}
	if len(shortest) == 0 {
		t.Fatalf("%s has no finished record in its testdata", g.ID)
	}
	for kind, whole := range shortest {
		ways[kind] = func(s *seat) { s.playLastMomentOf(whole) }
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

// standing returns what stray keys must leave alone. They may begin and even finish another game.
func standing(stored player.Memory) string {
	var kept []string
	for line := range strings.Lines(stored["activity"] + stored["profile"]) {
		if kind, _, _ := strings.Cut(strings.ReplaceAll(line, "\t", " "), " "); slices.Contains([]string{"begun", "daily", "turn", "entrant"}, kind) {
			kept = append(kept, line)
		}
	}
	for line := range strings.Lines(stored["settings"]) {
		if !strings.HasPrefix(line, "preference ") && !strings.HasPrefix(line, "arcade ") && line != "name Player\n" { // some of a game's keys switch a preference
			kept = append(kept, line)
		}
	}
	return stored["identity"] + strings.Join(kept, "")
}

func TestStrayKeysThroughEveryEndingChangeNoNameScoreOrStanding(t *testing.T) {
	for _, g := range allGames {
		keys := []game.Key{"Enter", "Space"}
		for _, action := range g.Actions {
			keys = append(keys, slices.DeleteFunc(slices.Clone(action.Keys), game.Key.IsPad)...)
		}
		for name, end := range endings(t, g) {
			t.Run(g.ID+"/"+name, func(t *testing.T) {
				for seed := range gametest.Sweep(8, 4) {
					stored := player.Memory{"identity": "arcade identity 1\nname Maria\n"}
					s := sit(t, g, []game.Surface{gametest.Terminal, gametest.Laptop}[seed%2], stored, guarded)
					s.Assume(nil, game.Values{game.Original.Name: []string{game.Off, game.On}[seed/2%2]})
					end(s)
					gametest.Expect(t, "the phase", s.Phase(), game.Over)
					ended, before, scores := s.Match(), standing(stored), stored["scores"]

					rand, k := game.Rand(seed), keyboard{Player: s.Player}
					for range 150 {
						s.Pass(game.Millis(rand.Between(100, 1200)))
						key := []game.Key{"Enter", "Space", keys[rand.Below(len(keys))], keys[rand.Below(len(keys))], keys[rand.Below(len(keys))]}[rand.Below(5)]
						if key = key.Typed(); key != "Esc" {
							k.press(key)
						} else {
							k.press("Space")
						}
						if m := s.Display.Own().Match; m != ended && m != nil && (s.Cabinet.Calendar.DayOf(m) != 0 || m.CheckExport() != nil) {
							t.Fatalf("seed %d: %s began a daily attempt or a turn in a tournament", seed, key)
						}
					}
					gametest.Expect(t, "the name, the options, the keys and the standings", standing(stored), before)
					gametest.Expect(t, "the scores are as they were", strings.HasPrefix(stored["scores"], scores), true)
					for line := range strings.Lines(strings.TrimPrefix(stored["scores"], scores)) {
						if fields := strings.Split(line, "\t"); len(fields) > 2 {
							gametest.Expect(t, "the name of a later score", fields[2], "Maria")
						}
					}
					gametest.Expect(t, "scores sent to the world table", len(s.server.entered), 0)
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
		"no silence": {func(*keyboard) {}, game.ModeOwn},
		"a silence":  {func(k *keyboard) { k.Pass(guard.Silence) }, game.ModeReplay},
		"Tab":        {func(k *keyboard) { k.press("Tab") }, game.ModeReplay},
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
