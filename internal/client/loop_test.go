package client_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"arcade/internal/api"
	"arcade/internal/client"
	"arcade/internal/client/menu"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

// A quietServer takes every request that the menus can make, and answers only those for tables.
type quietServer struct{ saveServer }

func (*quietServer) Scores(_, _ string, reply func([]api.Score, error)) {
	reply([]api.Score{{ID: 1, Name: "Sam", Key: 1220, Claimed: true}}, nil)
}

func (*quietServer) Clubs(reply func([]api.ClubHeading, error))     { reply(nil, nil) }
func (*quietServer) PlayerPage(string, func(api.PlayerPage, error)) {}

// A seat is a window with all that a front end adds to the menus.
type seat struct {
	*window
	server *quietServer
	shared []string // sentences
}

func sit(t *testing.T, g *game.Game, surface game.Surface, storage player.Memory, changes ...func(*client.Config)) *seat {
	s := &seat{server: new(quietServer)}
	nothing := func(labels ...string) (buttons []game.Button) {
		for _, label := range labels {
			buttons = append(buttons, game.Button{Label: label, Stay: true, Do: func() {}})
		}
		return buttons
	}
	s.window = openWindow(t, g, surface, storage, append(changes, func(c *client.Config) {
		c.Menu.Challenge = func(_, sentence string) { s.shared = append(s.shared, sentence) }
		if surface.Terminal {
			c.Menu.Exit = func() game.Button { return nothing("Back to the lobby")[0] }
			c.Menu.Settings = []menu.Toggle{{Label: "Colour", On: func() bool { return true }, Set: func(bool) {}}}
			return
		}
		c.Menu.Links = func(*match.Match, string) []game.Button { return nothing("board", "position", "replay") }
		c.Menu.Files = func(*match.Match) []game.Button { return nothing("game", "everything", "import") }
	})...)
	s.Online.Connect(s.server, online.Config{HasDevice: true})
	return s
}

func everywhere(t *testing.T, test func(t *testing.T, g *game.Game, surface game.Surface)) {
	for _, g := range allGames {
		for name, surface := range map[string]game.Surface{"phone": gametest.Phone, "terminal": gametest.Terminal} {
			t.Run(g.ID+"/"+name, func(t *testing.T) { test(t, g, surface) })
		}
	}
}

// inPlay returns a seat at a game that has a move in it.
func inPlay(t *testing.T, g *game.Game, surface game.Surface) *seat {
	s := sit(t, g, surface, player.Memory{})
	s.MustStart(1, nil)
	s.makeAMove()
	return s
}

func (w *window) makeAMove() {
	for moves, turn := len(w.Match().Moves()), 0; len(w.Match().Moves()) == moves; turn++ {
		if turn == 200 {
			w.T.Fatalf("the autoplayer makes no move: the game is %s, under the dialog %q\n%s", w.Phase(), dialogTitle(w.Player), w.Match().Record())
		}
		move, wait := w.auto.Next(w.Match().Now())
		if move != "" {
			w.host.Play(move)
		}
		w.Pass(max(wait, 1))
	}
}

// awaitCard lets an ending play.
func (w *window) awaitCard() {
	w.T.Helper()
	for range 600 {
		if w.Cabinet.Dialogs.Showing(string(game.ResultPage)) {
			return
		}
		w.Pass(100)
	}
	w.T.Fatalf("no result card after a minute; the dialog is %q", dialogTitle(w.Player))
}

func (w *window) resign() {
	w.T.Helper()
	viaMenu(w.Player, "More", "End the game", "Yes")
	w.awaitCard()
}

// entries returns the labels of the open dialog's buttons, but for the rows of its tables.
func entries(p *gametest.Player) (labels []string) {
	for _, button := range prompt(p).Buttons {
		if button.Row == 0 {
			labels = append(labels, button.Label)
		}
	}
	return labels
}

func TestEveryGameHasTheSameMenu(t *testing.T) {
	everywhere(t, func(t *testing.T, g *game.Game, surface game.Surface) {
		expectMenu := func(s *seat, first, lastOnAPhone string) {
			t.Helper()
			last := lastOnAPhone
			if surface.Terminal {
				last = ", Back to the lobby"
			}
			s.Show(game.MenuPage)
			gametest.Expect(t, "the menu", strings.Join(entries(s.Player), ", "), first+", New game, Today, Scores, How to play, Settings, More"+last)
		}
		expectMenu(sit(t, g, surface, player.Memory{}), "Play", ", Close")
		s := inPlay(t, g, surface)
		expectMenu(s, "Resume", "")
		s.resign()
		expectMenu(s, "Last result", ", Close")
	})
}

func TestNoListHasMoreThanEightEntries(t *testing.T) {
	paths := [][]string{
		{}, {"New game"}, {"New game", "Race"}, {"New game", "Race", "The autoplayer"}, {"Scores"}, {"Scores", "World"}, {"Scores", "World", "Today"}, {"Scores", "Calendar", "Earlier"},
		{"How to play"}, {"Settings"}, {"More"}, {"More", "Share and transfer"},
	}
	everywhere(t, func(t *testing.T, g *game.Game, surface game.Surface) {
		s := inPlay(t, g, surface)
		s.Cabinet.Player.Seats.Keep("CODE", "secret")
		check := func() {
			t.Helper()
			for _, path := range paths {
				viaMenu(s.Player, path...)
				if labels := entries(s.Player); len(labels) > 8 {
					t.Errorf("%q has %q", path, labels)
				}
			}
		}
		viaMenu(s.Player, "Today")
		s.makeAMove()
		s.resign()
		check()
		viaMenu(s.Player, "Last result", "Your other game")
		check()
	})
}

// Opening the menu is the first tap in each of these.
func TestTapsFromAGameInPlay(t *testing.T) {
	everywhere(t, func(t *testing.T, g *game.Game, surface game.Surface) {
		for i, preset := range g.Presets {
			s := inPlay(t, g, surface)
			old := s.Match()
			viaMenu(s.Player, "New game", preset.Label)
			gametest.Expect(t, "a new game in three taps", s.Match() != old && s.Phase() == game.InPlay && dialogTitle(s.Player) == "", true)
			for name, value := range preset.Options {
				gametest.Expect(t, preset.Label+"'s "+name, s.Match().Setup().Options[name], value)
			}
			viaMenu(s.Player, "New game")
			gametest.Expect(t, preset.Label+" is selected", prompt(s.Player).Buttons[i].Selected, true)
		}

		s := inPlay(t, g, surface)
		viaMenu(s.Player, "Settings")
		for _, field := range slices.Clone(prompt(s.Player).Fields) {
			if _, isPreference := s.Preferences()[field.Name]; !isPreference {
				continue
			}
			values := slices.Concat(field.Choices, []string{game.On, game.Off})
			if field.Kind == game.Number {
				values = []string{fmt.Sprint(field.Min), fmt.Sprint(field.Max)}
			}
			other := values[slices.IndexFunc(values, func(value string) bool { return value != field.Default })]
			s.Set(game.Values{field.Name: other})
			gametest.Expect(t, field.Name+" in three taps", sit(t, g, surface, s.Storage.(player.Memory)).Preferences()[field.Name], other)
		}

		s = inPlay(t, g, surface)
		viaMenu(s.Player, "Today")
		gametest.Expect(t, "today's board in two taps", s.Mark().Kind == game.DailyRun && s.Phase() == game.InPlay && dialogTitle(s.Player) == "", true)
		viaMenu(s.Player, "Your other game")
		gametest.Expect(t, "the other game in two more", s.Match().Setup().Seed == 1 && s.Match().Begun() && s.Phase() == game.InPlay, true)
	})
}

func TestTapsFromAnEnding(t *testing.T) {
	everywhere(t, func(t *testing.T, g *game.Game, surface game.Surface) {
		s := sit(t, g, surface, player.Memory{})
		viaMenu(s.Player, "Today")
		s.makeAMove()
		daily := s.Match()
		s.resign()
		gametest.Expect(t, "the card's fields", len(prompt(s.Player).Fields), 0)
		s.Press("Share", nil)
		contains(t, "what one tap shares", fmt.Sprint(s.shared), g.Title)
		s.Press("Play again", nil)
		gametest.Expect(t, "a ranked game in one tap", s.Mark().Kind == game.Ranked && s.Phase() == game.InPlay, true)
		gametest.Expect(t, "of the same kind", maps.Equal(s.Match().Setup().Options, daily.Setup().Options), true)
		viaMenu(s.Player, "More", "Last result")
		s.Press("Review", nil)
		gametest.Expect(t, "the board that is reviewed", s.Match().Setup().Seed, daily.Setup().Seed)
	})
}

func TestTheCardIsBackAfterItsReview(t *testing.T) {
	p := open(t, player.Memory{})
	finish(p, 3)
	p.Press("Review", nil)
	p.Type("Esc")
	p.SeeInFront("3 points")
}

func TestEveryKeyOfTheArcadesLeadsToItsPage(t *testing.T) {
	titles := map[string]string{game.PauseAction: "Paused", game.HelpAction: "How to play", game.KeysAction: "Keys", game.QuitAction: "End the game"}
	everywhere(t, func(t *testing.T, g *game.Game, surface game.Surface) {
		for _, action := range g.Actions {
			for _, key := range action.Keys {
				if title, ok := titles[action.Name]; ok {
					s := inPlay(t, g, surface)
					s.KeyDown(key.Typed(), key)
					s.ExpectDialog(title)
				}
			}
		}
		s := inPlay(t, g, surface)
		for page, title := range map[game.Page]string{
			"menu": "Paused", "help": "How to play", "keys": "Keys", "options": "Custom game", "preferences": "Settings", "race": "Race", "scores": "Scores",
		} {
			s.Show(page)
			s.ExpectDialog(title)
		}
	})
}

func TestATouchScreenIsShownKeysOnlyOnceOneIsPressed(t *testing.T) {
	for _, g := range allGames {
		s := sit(t, g, gametest.Phone, player.Memory{})
		showsKeys := func() string {
			viaMenu(s.Player, "How to play")
			tables := len(prompt(s.Player).Tables)
			viaMenu(s.Player, "Settings")
			return fmt.Sprint(tables, slices.Contains(entries(s.Player), "Keys"))
		}
		gametest.Expect(t, g.ID+" before", showsKeys(), "0 false")
		s.Type("Esc", "Esc")
		s.Resize(gametest.Upright)
		gametest.Expect(t, g.ID+" after", showsKeys(), "1 true")
	}
}

func TestSwitchingAsTheOriginalForgetsWhatItReplaces(t *testing.T) {
	for _, g := range allGames {
		for _, hidden := range g.Preferences {
			if !hidden.Hidden {
				continue
			}
			values := slices.Concat(hidden.Choices, []string{game.On, game.Off})
			other := values[slices.IndexFunc(values, func(value string) bool { return value != hidden.Default })]
			s := sit(t, g, gametest.Laptop, player.Memory{"settings": "arcade settings 1\npreference " + hidden.Name + " " + other + "\n"})
			gametest.Expect(t, g.ID+"'s stored "+hidden.Name, s.Preferences()[hidden.Name], other)
			s.Prefer(game.Values{game.Original.Name: game.On})
			gametest.Expect(t, g.ID+"'s "+hidden.Name+" after the switch", s.Preferences()[hidden.Name], hidden.Default)
		}
	}
}

func TestALinkNamesAndExplainsItsGame(t *testing.T) {
	everywhere(t, func(t *testing.T, g *game.Game, surface game.Surface) {
		friend := inPlay(t, g, surface)
		friend.resign()
		for headline, follow := range map[string]func(*seat) error{
			"Sam ":       func(s *seat) error { return s.Client.Menu.Challenges.Take(session.GhostOf(friend.Match(), "Sam")) },
			"A board of": func(s *seat) error { return s.Import(friend.Match().Opening().Record()) },
		} {
			s := sit(t, g, surface, player.Memory{})
			gametest.Expect(t, "the error", follow(s), nil)
			card := prompt(s.Player)
			contains(t, "the headline", card.Headline, headline, g.Title)
			gametest.Expect(t, "lines of rules", strings.Count(card.Text, "\n")+1, 3)
			gametest.Expect(t, "a key's name is left unfilled", strings.Contains(card.Text, "{"), false)
			s.Press("Start", nil)
			gametest.Expect(t, "the phase", s.Phase(), game.InPlay)
			gametest.Expect(t, "the board", s.Match().Board(), friend.Match().Board())
		}
	})
}
