package tui

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"arcade/internal/client"
	"arcade/internal/match"
	"arcade/internal/server/spectate"
)

func TestEachScreenLooksAsItDid(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, size := range []Size{{40, 12}, {80, 23}, {120, 30}} {
			config := newConfig(size.Width, size.Height)
			config.LiveGames, config.Message, config.Contact = new(spectate.Games), "Open late on Fridays.", "Ask at the desk."
			m, _ := match.New(testGames[1], 1, nil)
			config.LiveGames.Add(m.Game, "Zoë 世界", spectate.State{Feed: m.Feed(), Score: 120, Time: 61_000})
			d := drive(t, config)
			look := func(name string, keys ...string) {
				t.Helper()
				d.keys(keys...)
				d.golden(fmt.Sprintf("%s-%dx%d", name, size.Width, size.Height))
			}
			look("lobby")
			look("keys", "?")
			look("player", "Esc", "p")
			look("live", "Esc", "w")
			look("spectator", "Enter")
			look("reader", "Esc", "Esc", "m")
			look("contents", "c")
			look("search", "Esc", "/", "balloon")
			d.keys("Esc", "q", "Enter")
			if !size.holds(leastGame) {
				look("small")
				continue
			}
			look("title")
			look("introduction", "Enter")
			look("menu", "x", "Esc")
			for _, page := range [][2]string{{"New game", "new"}, {"Scores", "scores"}, {"How to play", "commands"}, {"Settings", "settings"}} {
				d.choose(page[0])
				look(page[1])
				d.keys("Esc")
			}
			d.keys("Esc")
			d.win()
			d.pass(time.Second)
			look("result")
		}
	})
}

func TestTheLobbyInASCII(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := newConfig(80, 24)
		config.Env = []string{"TERM=vt100"}
		drive(t, config).golden("lobby-ascii")
	})
}

func TestNoWindowIsTooOddToDraw(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, size := range []Size{{1, 1}, {39, 50}, {40, 12}, {41, 13}, {300, 12}, {77, 21}, {78, 22}, {80, 23}, {113, 25}, {300, 100}} {
			config := newConfig(size.Width, size.Height)
			config.LiveGames, config.Game, config.Start = new(spectate.Games), testGames[0], func(c *client.Client) { c.Cabinet.Input.Begin() }
			d := drive(t, config)
			for _, key := range []string{"Esc", "q", "p", "Down", "Esc", "w", "Esc", "m", "c", "Esc", "/", "x", "Enter", "Esc", "?"} {
				d.keys(key)
				if d.frame().Width != size.Width || d.frame().Height != size.Height {
					t.Fatalf("%v after %s:\n%s", size, key, d.frame())
				}
			}
		}
	})
}
