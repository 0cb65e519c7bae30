package client_test

import (
	"fmt"
	"strings"
	"testing"

	"arcade/games/frac"
	"arcade/games/mines"
	"arcade/internal/api"
	"arcade/internal/client"
	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/match"
)

// today is the day of a [gametest.Player], Friday 4 October 2024.
const today = 20_000

// onDay gives a client a calendar that the test can turn.
func onDay(day *int) func(*client.Config) {
	return func(c *client.Config) { c.Cabinet.Day = func() int { return *day } }
}

func dailyPump(t *testing.T, storage player.Storage, day *int) *gametest.Player {
	return gametest.NewPlayer(t, pump.Game, gametest.Laptop, storage, onDay(day))
}

func strokes(p *gametest.Player, count int) {
	for range count {
		p.Type("Up")
	}
}

// results lists the player's results in the game on show, by their days from today.
func results(p *gametest.Player) (text string) {
	for _, r := range p.Cabinet.Player.Activity.Results() {
		text += fmt.Sprintf("%d: %s; ", r.Day-today, r.Text)
	}
	return text
}

// pumpedDaily returns somebody's game on a day's board, with a stroke every 10 ms. Ten strokes win.
func pumpedDaily(day, count int) *match.Match {
	m := match.Daily(pump.Game, day)
	for range count {
		m.Advance(m.Now() + 10)
		m.MustPlay("pump")
	}
	return m
}

func TestOnlyTheFirstAttemptCountsHoweverTheBoardIsOpened(t *testing.T) {
	board := match.Daily(pump.Game, today)
	for name, openBoard := range map[string]func(*gametest.Player){
		"Today":   func(p *gametest.Player) { viaMenu(p, "Today") },
		"a ghost": func(p *gametest.Player) { p.TakeChallenge(session.GhostOf(pumpedDaily(today, 10), "Sam")) },
		"a link": func(p *gametest.Player) {
			p.Import(board.Record())
			p.Press("Start", nil)
		},
		"its seed": func(p *gametest.Player) { p.MustStart(board.Setup().Seed, nil) },
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, player.Memory{})
			openBoard(p)
			gametest.Expect(t, "the first mark", p.Mark().Kind, game.DailyRun)
			gametest.Expect(t, "it has a ghost", p.Ghosts.Current() != nil, name == "a ghost")
			p.Type("Up", "q", "y")
			contains(t, "the first card", prompt(p).Text, "Giving up does not add to your streak.")
			openBoard(p)
			gametest.Expect(t, "the second mark", p.Mark().Kind, game.Practice)
			gametest.Expect(t, "practice has a ghost", p.Ghosts.Current() != nil, name == "a ghost")
			strokes(p, 10)
			contains(t, "the card", prompt(p).Text, "This is practice")
			gametest.Expect(t, "the results", results(p), "0: given up at 1; ")
		})
	}
}

func TestTheMinesweepersSeedOpensTheDailyBoardAndItsOpeningIsNoMove(t *testing.T) {
	p, board := gametest.NewPlayer(t, mines.Game, gametest.Laptop, player.Memory{}), match.Daily(mines.Game, today)
	p.MustStart(board.Setup().Seed, board.Setup().Options)
	gametest.Expect(t, "the board", p.Match().Record(), board.Record())
	viaMenu(p, "More", "End the game", "Yes")
	gametest.Expect(t, "the results", results(p), "")
	p.Daily()
	gametest.Expect(t, "the mark", p.Mark().Kind, game.DailyRun)
}

func TestABoardThatRunsWithoutAMoveIsNoFreeLookAndNoStreak(t *testing.T) {
	storage := player.Memory{}
	p := gametest.NewPlayer(t, frac.Game, gametest.Laptop, storage)
	p.Daily()
	p.Pass(20_000)
	looked := p.Match().Now()
	viaMenu(p, "More", "End the game", "Yes")
	gametest.Expect(t, "the results", results(p), "")

	p = gametest.NewPlayer(t, frac.Game, gametest.Laptop, storage)
	p.Daily()
	gametest.Expect(t, "the clock goes on from the look", p.Match().Now() == looked && looked > 10_000, true)
	p.Resume()
	p.Pass(30 * 60_000)
	contains(t, "the result", results(p), "0: given up")
	streak, _ := p.Cabinet.History().Streaks(today)
	gametest.Expect(t, "the streak", streak, 0)
}

func TestTheDailyCostsNoOtherGameAndYesterdaysMayBeFinished(t *testing.T) {
	day, storage := today, player.Memory{}
	p := dailyPump(t, storage, &day)
	p.MustStart(1, nil)
	strokes(p, 2)
	p.Daily()
	strokes(p, 3)
	p.Pause()

	day++
	p = dailyPump(t, storage, &day)
	gametest.Expect(t, "a reload shows the daily board", p.Match().Rules.Score(), 3)
	p.Daily()
	strokes(p, 1)
	viaMenu(p, "Scores", "Finish yesterday's")
	p.Resume()
	strokes(p, 7)
	contains(t, "the card", prompt(p).Text, "Streak: 1 day.")
	p.Press("Next: Pump", nil)
	gametest.Expect(t, "today's strokes", p.Match().Rules.Score(), 1)
	viaMenu(p, "Your other game")
	gametest.Expect(t, "the other game's strokes", p.Match().Rules.Score(), 2)
	gametest.Expect(t, "the results", results(p), "0: 10; ")
	gametest.Expect(t, "backups", p.Cabinet.Player.Asides.Any(), false)

	day += 2
	p.Daily()
	gametest.Expect(t, "an older unfinished board is a backup", len(p.Cabinet.Player.Asides.List()), 1)
}

func TestANewGameLeavesTheAttemptWaiting(t *testing.T) {
	p := open(t, player.Memory{})
	p.Daily()
	strokes(p, 3)
	p.MustStart(1, nil)
	strokes(p, 1)
	p.Daily()
	gametest.Expect(t, "the attempt", fmt.Sprint(p.Match().Rules.Score(), p.Mark().Kind, results(p)), "3daily")
}

func TestADailyGameInAReleasedSaveMovesToItsOwn(t *testing.T) {
	for name, next := range map[string]func(*gametest.Player){
		"Today":      func(*gametest.Player) {},
		"a new game": func(p *gametest.Player) { p.MustStart(1, nil) },
	} {
		p := open(t, player.Memory{"save": pumpedDaily(today, 3).Record()})
		next(p)
		p.Daily()
		gametest.Expect(t, "after "+name, fmt.Sprint(p.Match().Rules.Score(), p.Mark().Kind, results(p)), "3daily")
		gametest.Expect(t, "it is in the main save", p.Cabinet.Player.Saves.HasSeed(p.Match().Setup().Seed), false)
	}
}

func TestSeeingTodaysBoardFirstGivesTheAttemptUp(t *testing.T) {
	seed := match.DailyOpening(pump.Game, today).Seed
	for name, look := range map[string]func(*gametest.Player){
		"a replay":         func(p *gametest.Player) { p.Watch(pumpedDaily(today, 10).Record()) },
		"a position":       func(p *gametest.Player) { p.Practise(pumpedDaily(today, 5).Record()) },
		"another's import": func(p *gametest.Player) { p.Import(pumpedDaily(today, 9).Record()) },
		"other options":    func(p *gametest.Player) { p.MustStart(seed, game.Values{"size": "50"}) },
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, player.Memory{})
			p.Daily()
			strokes(p, 2)
			attempt := p.Match()
			look(p)
			p.Press("Play it first", nil)
			gametest.Expect(t, "the attempt goes on", p.Match() == attempt && results(p) == "", true)
			look(p)
			p.Press("Give it up and look", nil)
			gametest.Expect(t, "the other game is on show", p.Match() != nil && p.Match() != attempt, true)
			gametest.Expect(t, "the results", results(p), "0: given up at 2; ")
			p.Daily()
			gametest.Expect(t, "the mark", p.Mark().Kind, game.Practice)
		})
	}
	p := open(t, player.Memory{})
	p.Watch(pumpedDaily(today-1, 10).Record())
	gametest.Expect(t, "yesterday's replay", p.Mode(), game.ModeReplay)
	p.Daily()
	_, watchable := p.Feed()
	gametest.Expect(t, "spectators see today's board", watchable, false)
}

func TestAnAttemptIsExportedImportedAndLinked(t *testing.T) {
	storage := player.Memory{}
	p := open(t, storage)
	p.Daily()
	strokes(p, 3)
	p.Pause()
	record, _ := player.Export(pump.Game, storage, nil)
	for name, bring := range map[string]func(player.Memory){
		"a link":    func(to player.Memory) { player.Absorb(pump.Game, to, storage) },
		"a command": func(to player.Memory) { player.Install(p.Match(), today, to, nil) },
		"a code":    func(to player.Memory) { open(t, to).Import(record) },
	} {
		other := player.Memory{"save": header + "\n0 pump\n"}
		bring(other)
		q := open(t, other)
		q.Daily()
		gametest.Expect(t, "the attempt by "+name, fmt.Sprint(q.Match().Rules.Score(), q.Mark().Kind), "3daily")
		gametest.Expect(t, "the other game after "+name, q.InProgress().Match.Rules.Score(), 1)
	}
	_, err := player.Install(pumpedDaily(today, 1), today, storage, nil)
	contains(t, "importing another attempt", fmt.Sprint(err), "only your first attempt")
}

func TestAnAttemptAndItsResultFollowThePlayer(t *testing.T) {
	p := newPhone(t, 7)
	p.Daily()
	strokes(p.Player, 3)
	p.Pause()
	p.settle()
	terminal := open(t, p.storage)
	terminal.Daily()
	terminal.Resume()
	strokes(terminal, 1)
	terminal.Pause()
	p.look()
	gametest.Expect(t, "the strokes on the phone", p.Match().Rules.Score(), 4)

	laptop := newPhone(t, 7)
	laptop.Daily()
	laptop.results = []api.DailyResult{{Game: "pump", Day: today - 1, Outcome: api.DailyWon, Key: 12}, {Game: "pump", Day: today, Outcome: api.DailyWon, Key: 10}}
	laptop.look()
	gametest.Expect(t, "the mark once the result has come", laptop.Mark().Kind, game.Practice)
	strokes(laptop.Player, 11)
	gametest.Expect(t, "the results", results(laptop.Player), "-1: 12; 0: 10; ")
	gametest.Expect(t, "the streak", laptop.Cabinet.History().StreakText(today), "Streak: 2 days.")
}

func TestOfTwoDevicesDailyBoardsTheLaterDaysIsKept(t *testing.T) {
	p := newPhone(t, 7)
	p.storage["daily-even"] = pumpedDaily(today-2, 3).Record()
	p.Daily()
	p.settle()
	gametest.Expect(t, "the board", p.Match().Setup().Seed, match.DailyOpening(pump.Game, today).Seed)
	gametest.Expect(t, "backups", len(p.Cabinet.Player.Asides.List()), 1)
}

func TestAResultIsSentOnceWhenThePlayerHasSaidYesAndPracticeNever(t *testing.T) {
	storage := player.Memory{}
	offline := open(t, storage)
	offline.Daily()
	offline.Type("Up", "q", "y")

	visit := func() phone {
		p := phone{open(t, storage), &saveServer{storage: player.Memory{}}}
		p.Online.Connect(p.saveServer, browser)
		p.settle()
		return p
	}
	gametest.Expect(t, "sent before a yes", len(visit().records), 0)
	storage["identity"] = "arcade identity 1\nname Ann\nworld on\nclaim waits\n"
	p := visit()
	gametest.Expect(t, "the claimed name, and the entry's", p.profile.Name+" "+strings.Join(p.entered, ""), "Ann Ann")
	gametest.Expect(t, "the record", p.records[0], offline.Match().Record())
	p = visit()
	p.Daily()
	strokes(p.Player, 10)
	p.settle()
	gametest.Expect(t, "sent again, or for practice", len(p.records), 0)
}

func TestTheCardOfADailyBoardHasTheStreakThePlaceAndTheNextBoard(t *testing.T) {
	storages := map[string]player.Memory{
		"pump": {}, "mines": {}, "arcade": {"identity": "arcade identity 1\nname Ann\nworld on\n"},
		"frac": {"activity": "arcade activity 1\ndaily\t19999\tlost\t5\t5\nresult\t20000\tlost\t7\n"},
	}
	opened := ""
	p := phone{gametest.NewPlayer(t, pump.Game, gametest.Laptop, storages["pump"], func(c *client.Config) {
		c.Cabinet.Games = []*game.Game{mines.Game, pump.Game, frac.Game}
		c.Cabinet.StorageOf = func(id string) player.Storage { return storages[id] }
		c.Menu.OpenDaily = func(id string, day int) { opened = fmt.Sprint(id, " ", day) }
	}), &saveServer{storage: player.Memory{}}}
	p.Online.Connect(p.saveServer, browser)
	p.Daily()
	strokes(p.Player, 10)
	p.settle()
	card := prompt(p.Player)
	contains(t, "the card", card.Text, "Streak: 2 days.", "Second in the world.")
	gametest.Expect(t, "stray keys may press the first button", card.Buttons[0].Harmless(), false)
	gametest.Expect(t, "sent", len(p.records), 1)
	p.Choose(0, nil)
	gametest.Expect(t, "the next board", opened, "mines 20000")
}

func TestScoresOpensOnTodayAndItsCalendarLeadsToPractice(t *testing.T) {
	p := open(t, player.Memory{"activity": "arcade activity 1\nresult\t19993\tlost\t40\nresult\t19999\tlost\t10\nresult\t20000\tgiven_up\t3\n"})
	viaMenu(p, "Scores")
	gametest.Expect(t, "today", fmt.Sprint(prompt(p).Tables[0]), "{Your Daily #278 [] [[Pump given up at 3]] 0}")
	p.PressEach("Calendar", "Statistics")
	contains(t, "the statistics", prompt(p).Text, "Streak: 1 day.", "Pump: 3 played, median 25\n█▂·")
	p.Dismiss()
	p.Press("Earlier", nil)
	gametest.Expect(t, "a week ago", fmt.Sprint(prompt(p).Tables[0].Rows[0]), "[Fri 27 Sep 1 40]")
	p.PressEach("Thu 26 Sep", "Pump")
	gametest.Expect(t, "the board", p.Match().Setup().Seed, match.DailyOpening(pump.Game, today-8).Seed)
	gametest.Expect(t, "the mark", p.Mark().Kind, game.Practice)
}

func TestPlayAgainAfterTheMinesweepersFirstBoardDealsSmall(t *testing.T) {
	s := inPlay(t, mines.Game, gametest.Phone)
	s.resign()
	s.Press("Play again", nil)
	gametest.Expect(t, "mines", s.Match().Setup().Options["mines"], "18")
}
