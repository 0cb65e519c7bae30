package cabinet

import (
	"arcade/internal/api"
	"arcade/internal/client/player"
	"arcade/internal/daily"
	"arcade/internal/game"
	"arcade/internal/match"
)

// Dailies opens the daily boards, and sees to it that only a first attempt counts.
//
// An attempt lives in its day's save from the moment that its board is shown. Nothing
// starts it afresh, so time that passed without a move stays on its clock. Once the day
// has a result, its board opens as practice.
type Dailies struct {
	game     *game.Game
	player   *player.Player
	calendar *Calendar
	own      *OwnGame

	// The last answer of isRetry is kept, since a view may ask for it at every frame.
	asked *match.Match
	retry bool
}

// An attempt is where a player stands with one day's board.
type attempt struct {
	saves *player.Saves
	saved player.Saved // what that save holds, which may be an earlier day's game
	open  bool         // playing the board now would count
	holds bool         // the saved game is on this board
}

func (d *Dailies) attemptOn(day int) (a attempt) {
	if day == 0 || d.player.Activity.HasResult(day) {
		return a
	}
	d.migrate(day)
	a.saves = d.player.DailySaves(day)
	a.saved = d.own.inProgress(a.saves)
	a.holds = a.saved.Match != nil && d.calendar.DayOf(a.saved.Match) == day
	a.open = day == d.calendar.Day() || a.holds && daily.Begun(a.saved.Match)
	return a
}

// Counts reports whether playing a day's board now would be, or go on with, the first attempt.
func (d *Dailies) Counts(day int) bool { return d.attemptOn(day).open }

// Play opens a day's board: as the first attempt if that has not ended, and otherwise as practice.
func (d *Dailies) Play(day int) {
	o := d.own
	day = min(day, d.calendar.Day())
	o.dealt = nil
	o.Pause()
	switch a := d.attemptOn(day); {
	case !a.open:
		o.practise(match.Daily(d.game, day), game.InPlay)
	case a.holds:
		o.showSaved(a.saves) // it waits until the player has seen where
	default:
		d.begin(day, a)
	}
	o.update()
}

func (d *Dailies) begin(day int, a attempt) {
	o := d.own
	if old := worthKeeping(a.saved).Match; old != nil {
		if err := a.saves.SetAside(old); err != nil {
			o.dialogs.Inform("Today", "An earlier day's unfinished board is in the way, and cannot be set aside: "+err.Error()+".")
			return
		}
		o.messages.Tell("An earlier day's unfinished board has been set aside. " + player.WhereAsides)
	}
	if d.Counts(day - 1) {
		o.messages.Tell("Yesterday's board is kept. To finish it, choose Scores in the menu.")
	}
	o.saves = a.saves
	o.takeOver(player.Saved{Match: match.Daily(d.game, day), Version: a.saved.Version}, false)
}

// worthKeeping leaves out a daily game in which the player has made no move.
func worthKeeping(saved player.Saved) player.Saved {
	if saved.Match != nil && !daily.Begun(saved.Match) {
		saved.Match = nil
	}
	return saved
}

// migrate moves an attempt out of the main save, where an earlier release or a restored backup put it.
func (d *Dailies) migrate(day int) {
	o, main, saves := d.own, d.player.Saves, d.player.DailySaves(day)
	if day == 0 || !main.HasSeed(match.DailyOpening(d.game, day).Seed) || d.player.Activity.HasResult(day) {
		return
	}
	old, there := o.inProgress(main), worthKeeping(o.inProgress(saves))
	if old.Match == nil || d.calendar.DayOf(old.Match) != day || there.Match != nil {
		return
	}
	version, err := saves.Write(old.Match, there.Version)
	if err != nil {
		return
	}
	saves.SetGhost(main.Ghost())
	main.Remove(old.Version)
	if o.display.own.Match == old.Match {
		o.saves, o.version = saves, version
	} else if o.saves == main {
		o.version = ""
	}
}

// migrateRecent precedes anything that would replace the game in the main save.
func (d *Dailies) migrateRecent() {
	if today := d.calendar.Day(); today != 0 {
		d.migrate(today - 1)
		d.migrate(today)
	}
}

// startOf returns the day whose board a match is the start of, or 0. The minesweeper's
// board is recognised without its opening move, which a seed alone does not give.
func (d *Dailies) startOf(m *match.Match) int {
	day := d.calendar.dayOfSeed(m.Setup().Seed)
	if day == 0 || daily.Begun(m) || m.Board() != match.Daily(d.game, day).Board() {
		return 0
	}
	return day
}

// adopt takes a position on a day's board from a link, a file or a code. It goes on
// with the attempt only if nothing of that attempt would be taken back.
func (d *Dailies) adopt(m *match.Match, day int) error {
	a := d.attemptOn(day)
	switch {
	case !daily.Begun(m), a.open && a.holds && a.saved.Match.Continues(m):
		d.Play(day)
	case !a.open, a.holds && player.Displaces(m, worthKeeping(a.saved)):
		d.BeforeShowing(m, func() { d.own.practise(m, game.Paused) })
	default:
		version, err := a.saves.Adopt(m, worthKeeping(a.saved))
		if err != nil {
			return err
		}
		d.own.saves = a.saves
		d.own.show(player.Saved{Match: m, Version: version}, game.Paused)
	}
	return nil
}

// BeforeShowing calls show at once, unless a match would give away a daily board whose
// first attempt has not ended. The player must then give that attempt up first.
func (d *Dailies) BeforeShowing(m *match.Match, show func()) {
	day := d.calendar.dayOfSeed(m.Setup().Seed)
	if !d.Counts(day) {
		show()
		return
	}
	giveUp := func() {
		d.giveUp(day)
		show()
	}
	d.own.Pause()
	d.own.dialogs.Show(&game.Dialog{
		Title: player.DayTitle(day), List: true,
		Text: "This shows a daily board that you have not finished. Only your first attempt counts, and looking now gives that attempt up.",
		Buttons: []game.Button{
			{Label: "Play it first", Commits: true, Do: func() { d.Play(day) }},
			{Label: "Give it up and look", Commits: true, Do: giveUp},
			game.Cancel,
		},
	})
}

func (d *Dailies) giveUp(day int) {
	o, a := d.own, d.attemptOn(day)
	if !a.open {
		return
	}
	m := match.Daily(d.game, day)
	if a.holds {
		m = a.saved.Match
		if m == o.display.own.Match {
			o.showMain()
		}
		a.saves.Remove(a.saved.Version)
	}
	m.MustPlay(game.Resign)
	d.noteResult(day, m)
}

// noteResult stores the end of a game on a day's board. It returns nil unless that game was the first attempt.
func (d *Dailies) noteResult(day int, m *match.Match) *api.DailyResult {
	d.asked = nil
	d.own.events.add(DailyEnded)
	return d.player.Activity.NoteResult(day, m)
}

// isRetry reports whether a game is on a board whose first attempt has ended, perhaps on another device.
func (d *Dailies) isRetry(m *match.Match) bool {
	day := d.calendar.DayOf(m)
	if day != 0 && d.asked != m {
		d.asked, d.retry = m, d.player.Activity.HasResult(day)
	}
	return day != 0 && d.retry
}

// History returns the player's daily results in all the games.
func (c *Cabinet) History() player.History {
	if c.storageOf == nil || c.Games == nil {
		return player.History{{Game: c.Game, Results: c.Player.Activity.Results()}}
	}
	return player.ReadHistory(c.Games, c.storageOf, nil)
}

// MergeResults stores the daily results that a server has for the player.
func (c *Cabinet) MergeResults(results []api.DailyResult) {
	for _, p := range c.Players() {
		p.Activity.Merge(results)
	}
	c.Dailies.asked = nil
	c.Messages.Report(NewStatus)
}
