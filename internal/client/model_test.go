package client_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"arcade/games/frac"
	"arcade/games/mahjongg"
	"arcade/games/maze"
	"arcade/games/mines"
	"arcade/games/quix"
	"arcade/internal/client"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

var allGames = []*game.Game{quix.Game, maze.Game, mines.Game, frac.Game, mahjongg.Game}

// A window is a player who can also make the move that the autoplayer would.
type window struct {
	*gametest.Player
	host game.Host
	auto game.Autoplayer
	own  *match.Match // the last game of the player's own that was on show
}

func openWindow(t *testing.T, g *game.Game, surface game.Surface, storage player.Storage, changes ...func(*client.Config)) *window {
	w, observed := new(window), *g
	observed.NewView = func(rules game.Rules, host game.Host) game.View {
		if !host.Mode().Watched() {
			w.host, w.auto = host, g.NewAutoplayer(rules, 1)
		}
		return g.NewView(rules, host)
	}
	w.Player = gametest.NewPlayer(t, &observed, surface, storage, changes...)
	return w
}

// playWell takes the autoplayer's turn, if the player's game is in play.
func (w *window) playWell() {
	if _, open := w.Prompt(); open || w.Phase() != game.InPlay || w.Holding() {
		w.Pass(200)
		return
	}
	move, wait := w.auto.Next(w.Match().Now())
	if move != "" && move != game.Resign { // which a person can only do by answering a question
		w.host.Play(move)
	}
	w.Pass(max(wait, 1))
}

// history is a record without its pauses and its end, so that a game which goes
// on has its earlier history as a prefix. It is empty for a game with no move.
func history(record string) string {
	headers, moves, _ := strings.Cut(record, "\n\n")
	kept := slices.DeleteFunc(slices.Collect(strings.Lines(moves)), func(line string) bool {
		return strings.HasSuffix(line, " pause\n") || strings.HasSuffix(line, " end\n")
	})
	if len(kept) == 0 || strings.HasSuffix(kept[0], " resign\n") {
		return ""
	}
	return headers + "\n\n" + strings.Join(kept, "")
}

// holdings are what the player has: in use, or set aside with a way back.
type holdings struct {
	games   []string       // histories
	stored  []string       // those of them that are in the storage
	scores  map[string]int // how many of each, without the name
	entries int
	counted int // the most games in any profile
}

func takeStock(storage player.Memory, windows []*window) holdings {
	h := holdings{scores: map[string]int{}}
	for _, w := range windows {
		if w.Mode() == game.ModeOwn {
			if w.own != nil && w.own != w.Match() && w.own.Over() {
				h.games = append(h.games, history(w.own.Record()))
			}
			w.own = w.Match()
		}
		if w.own != nil {
			h.games = append(h.games, history(w.own.Record()))
		}
	}
	for item, text := range storage {
		switch base, _, _ := strings.Cut(item, "-aside-"); base {
		case "save", "daily-even", "daily-odd":
			h.games, h.stored = append(h.games, history(text)), append(h.stored, history(text))
		case "scores":
			for line := range strings.Lines(text) {
				if f := strings.Split(line, "\t"); len(f) > 5 {
					h.scores[f[0]+" "+f[1]]++
					h.entries++
				}
			}
		case game.Profile:
			_, rest, _ := strings.Cut(text, "\ngames ")
			count, _, _ := strings.Cut(rest, "\n")
			n, _ := strconv.Atoi(count)
			h.counted = max(h.counted, n)
		}
	}
	return h
}

// A model has two windows on one storage, and a clumsy player at both.
type model struct {
	t       *testing.T
	g       *game.Game
	rand    game.Rand
	storage player.Memory
	windows []*window
	exports []player.Memory
	records []string
	log     []string
	let     []string // the histories of games that ended, or that the player agreed to lose
}

func (m *model) open() *window {
	surface := [...]game.Surface{gametest.Terminal, gametest.Phone}[m.rand.Below(2)]
	return openWindow(m.t, m.g, surface, m.storage, func(c *client.Config) {
		c.Cabinet.Seed = func() uint32 { return uint32(m.rand.Uint64()) }
		c.Cabinet.Games, c.Cabinet.StorageOf = []*game.Game{m.g}, func(string) player.Storage { return m.storage }
	})
}

func pick[T any](m *model, from []T) T { return from[m.rand.Below(len(from))] }

// act does one random thing, and reports whether that answered a question.
func (m *model) act(i int) (what string, answered bool) {
	w := m.windows[i]
	prompt, open := w.Prompt()
	asked := open && (strings.Contains(prompt.Text, "?") || strings.Contains(prompt.Text, "ends the one in progress") || prompt.Title == "Time is up")
	roll := m.rand.Below(100)
	switch action := pick(m, m.g.Actions); {
	case open && roll < 70:
		label := pick(m, prompt.Buttons).Label
		w.Press(label, game.Values{"name": "Ann", "0": "replace", "1": "replace"})
		return prompt.Title + ": " + label, asked
	case roll < 40:
		for range 8 {
			if m.g.Ladders[0].ByTime { // where random keys would seldom make a move
				w.playWell()
			} else if !open {
				w.Tap(pick(m, []game.Key{"Up", "Left", "Right", "Space"}))
				w.Pass(300)
				_, open = w.Prompt()
			}
		}
		return "play", false
	case roll < 55:
		key := pick(m, append([]game.Key{"Enter", "Esc", "Space", "n", "a", "r", "s"}, action.Keys...)).Typed()
		w.Tap(key)
		return "key " + string(key), asked
	case roll < 60:
		w.Touch(action.Name, true)
		w.Touch(action.Name, false)
	case roll < 66:
		w.Point(game.Input{Event: game.Click, X: m.rand.Below(80), Y: m.rand.Below(24)})
	case roll < 72:
		w.Show(game.MenuPage)
	case roll < 79:
		w.Begin()
	case roll < 83:
		w.Pause()
	case roll < 84: // random presses seldom get as far into the menu as this
		w.Demo()
	case roll < 86:
		w.Pass(game.Millis(m.rand.Below(14_000)))
	case roll < 89:
		w.Pause()
		m.windows[i] = m.open()
	case roll < 91:
		m.exports = append(m.exports, maps.Clone(m.storage))
		m.records = append(m.records, m.storage["save"])
	case roll < 93:
		w.Client.Menu.ImportItems(map[string]map[string]string{m.g.ID: pick(m, m.exports)})
	case roll < 95:
		w.Import(pick(m, m.records))
	case roll < 97:
		w.Watch(pick(m, m.records))
	case roll < 99:
		w.Practise(pick(m, m.records))
	default:
		if feed, ok := m.windows[1-i].Feed(); ok {
			w.Follow(feed)
		}
	}
	return fmt.Sprint("roll ", roll), false
}

func (m *model) check(before, after holdings, what string, answered bool) {
	for _, h := range after.games {
		resigned := strings.HasSuffix(h, " resign\n")
		if resigned && !answered && !slices.Contains(m.let, h) {
			m.t.Fatalf("%s resigned without a question:\n%s", what, h)
		}
		if resigned {
			m.let = append(m.let, h)
		}
	}
	for _, w := range m.windows {
		if w.own != nil && w.own.Over() {
			m.let = append(m.let, history(w.own.Record()))
		}
	}
	for _, h := range before.games {
		goesOn := func(later string) bool { return strings.HasPrefix(later, h) }
		switch {
		case strings.Contains(h, "tournament on"): // it has one history, and the other window's moves are dropped
		case answered && slices.Contains(before.stored, h) && !slices.ContainsFunc(after.stored, goesOn):
			m.let = append(m.let, h) // though a paused window may show it until it catches up
		case h == "" || slices.ContainsFunc(after.games, goesOn) || slices.ContainsFunc(m.let, goesOn):
		case answered:
			m.let = append(m.let, h)
		default:
			m.t.Fatalf("%s lost the game\n%s\nafter %q", what, h, m.log[max(len(m.log)-25, 0):])
		}
	}
	for score := range before.scores {
		if after.scores[score] == 0 && !answered && after.entries <= 10 { // past ten, the worst makes way
			m.t.Fatalf("%s lost the score %s", what, score)
		}
	}
	if after.counted < before.counted && !answered {
		m.t.Fatalf("%s took the statistics from %d games to %d", what, before.counted, after.counted)
	}
}

func TestTwoClumsyWindowsLoseNothingWithoutAQuestion(t *testing.T) {
	for _, g := range allGames {
		t.Run(g.ID, func(t *testing.T) {
			modes := map[game.Mode]bool{}
			for seed := range gametest.Sweep(12, 3) {
				start := gametest.NewMatch(t, g, 5, nil).Record()
				m := &model{t: t, g: g, rand: game.Rand(seed), storage: player.Memory{}, exports: []player.Memory{{}}, records: []string{start}}
				m.windows = []*window{m.open(), m.open()}
				m.windows[1].Pass(40_000) // into the attract mode
				modes[m.windows[1].Mode()] = true
				before, i := takeStock(m.storage, m.windows), 0
				for step := range 400 {
					if m.rand.Below(6) == 0 {
						i = 1 - i
					}
					what, answered := m.act(i)
					m.log = append(m.log, fmt.Sprint(i, " ", what, " ", m.windows[i].Phase()))
					after := takeStock(m.storage, m.windows)
					m.check(before, after, fmt.Sprintf("seed %d, step %d, window %d: %s", seed, step, i, what), answered)
					before, modes[m.windows[i].Mode()] = after, true
				}
			}
			for mode := game.ModeTitle; mode <= game.ModeLive && !testing.Short(); mode++ {
				if !modes[mode] {
					t.Errorf("mode %d was never reached", mode)
				}
			}
		})
	}
}
