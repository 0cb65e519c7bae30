package cabinet

import (
	"cmp"
	"errors"
	"maps"

	"arcade/internal/client/dialog"
	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/daily"
	"arcade/internal/game"
	"arcade/internal/match"
)

// SaveDelay is the longest that a move waits to be saved.
const SaveDelay game.Millis = 2000

// OwnGame starts, saves and ends the player's own game, and keeps it in step
// with the other windows that have the same storage.
type OwnGame struct {
	game     *game.Game
	player   *player.Player
	saves    *player.Saves // the main save or a daily board's, whichever the session comes from
	dailies  *Dailies
	calendar *Calendar
	display  *Display
	dialogs  *dialog.Stack
	messages *Messages
	guard    *Guard
	intro    *Intro
	events   *eventQueue
	update   func()
	seed     func() uint32
	throttle match.Throttle

	finished player.Finished // the session's game, once it is over
	endMark  game.Mark       // of that game

	version player.Version // of the save that the session comes from
	unsaved bool           // the last attempt to save it failed
	saveDue game.Millis
	noted   [2]int  // the day of the last save, and the day whose board it was
	dealt   *uint32 // the last random seed, until a game is offered
}

// Open shows the saved game, paused, or the title.
func (o *OwnGame) Open() {
	o.saves = o.player.LatestSaves()
	saved := o.saves.Load()
	if o.player.Settings.Preferences[game.ResumeAtStart.Name] == game.Off {
		saved.Match = nil
	}
	o.show(saved, game.Paused)
}

// show mounts a game, or the title if there is none.
func (o *OwnGame) show(saved player.Saved, phase game.Phase) {
	o.player.FollowPreferences()
	if saved.Match == nil && o.saves.IsDaily() { // the title stands for the main save
		o.saves = o.player.Saves
		saved.Version = o.saves.Load().Version
	}
	o.version, o.unsaved, o.saveDue = saved.Version, false, game.Never
	if saved.Match == nil {
		o.display.Mount(session.Title(o.display.owner, o.game))
	} else {
		o.display.Mount(session.Play(o.display.owner, game.ModeOwn, saved.Match, phase))
	}
}

// FreshSeed returns a random seed that suits the game and the player, and is not a recent daily board's.
func (o *OwnGame) FreshSeed() (seed uint32) {
	const tries = 3
	for range tries {
		seed = o.game.FitSeed(o.seed())
		if numbered, ok := o.game.Extras.(game.Numbered); ok {
			seed = numbered.PickBoard(seed, o.player.Settings.Preferences)
		}
		if o.calendar.dayOfSeed(seed) == 0 {
			break
		}
	}
	o.dealt = &seed
	return seed
}

// wasDealt reports, once, whether a match has the seed that FreshSeed last gave.
func (o *OwnGame) wasDealt(m *match.Match) bool {
	dealt := o.dealt != nil && *o.dealt == m.Setup().Seed
	o.dealt = nil
	return dealt
}

// NewMatch sets a game up. Options that are left out are as the player last chose them.
func (o *OwnGame) NewMatch(seed uint32, options game.Values) (*match.Match, error) {
	all := maps.Clone(o.player.Settings.Options)
	maps.Copy(all, options)
	return match.New(o.game, seed, all)
}

// Start is Enter for a new game. Options that are left out are as the player last chose them.
func (o *OwnGame) Start(seed uint32, options game.Values) error {
	m, err := o.NewMatch(seed, options)
	if err == nil {
		o.Enter(m)
	}
	return err
}

// Enter puts a match into play. It resigns the game on show, and asks before it
// gives up any other.
func (o *OwnGame) Enter(m *match.Match) { o.offer(m, o.display.Current().Match) }

// Propose is Enter, but asks about the game on show too.
func (o *OwnGame) Propose(m *match.Match) { o.offer(m, nil) }

// offer puts a match in the place of the game in progress, as giveUp allows. A daily board takes no game's place.
func (o *OwnGame) offer(m, agreed *match.Match) {
	if day := o.dailies.startOf(m); day != 0 {
		o.dailies.Play(day)
		return
	}
	dealt := o.wasDealt(m)
	o.dailies.BeforeShowing(m, func() {
		o.giveUp(agreed, func(over player.Version) { o.takeOver(player.Saved{Match: m, Version: over}, dealt) })
	})
	o.update()
}

// giveUp resigns any game in the main save, and calls then with the save's version.
// It asks first, unless that game is the one that the player has agreed to lose.
func (o *OwnGame) giveUp(agreed *match.Match, then func(player.Version)) {
	o.dailies.migrateRecent()
	if o.saves.IsDaily() {
		o.Pause() // its attempt waits in its own save
	}
	old := o.InProgress()
	resign := func() {
		o.saves = o.player.Saves
		if old.Begun() {
			old.Match.MustPlay(game.Resign)
			o.settle(old.Match)
		}
		then(old.Version)
	}
	if !old.Begun() || old.Match == agreed {
		resign()
		return
	}
	o.dialogs.Show(&game.Dialog{ID: "give up", Title: "New game", Text: "A game is in progress. Give it up?", Buttons: []game.Button{
		{Label: "Continue it", Key: "n", Do: o.CarryOn},
		{Label: "New game", Key: "y", Do: func() {
			if o.player.Saves.Stale(old.Version) && !o.unsaved {
				o.giveUp(nil, then) // it is no longer the game that was asked about
			} else {
				resign()
			}
		}},
	}})
}

func (o *OwnGame) takeOver(next player.Saved, dealt bool) {
	o.messages.playBegins()
	o.show(next, game.InPlay)
	o.save()
	if o.display.own.Match == next.Match && !o.unsaved {
		o.saves.NoteOrigin(next.Match, dealt)
	}
	o.intro.show()
}

// restore goes back to the game that the player kept.
func (o *OwnGame) restore(mark game.Move) error {
	kept, err := o.player.Kept.Load()
	if err != nil {
		return err
	}
	shown, old, saves := o.display.Current().Match, o.InProgress(), o.player.Saves
	sameGame := old.Match != nil && old.Match == shown && old.Match.Continues(kept)
	day := o.calendar.DayOf(kept)
	if day != 0 {
		o.Pause()
		a := o.dailies.attemptOn(day)
		old, saves, sameGame = a.saved, a.saves, a.holds && a.saved.Match.Continues(kept)
	}
	kept.MustPlay(mark)
	takeOver := func(over player.Version) {
		o.takeOver(player.Saved{Match: kept, Version: over}, false)
		o.player.Kept.NoteRestored(kept)
	}
	switch {
	case sameGame:
		o.saves = saves
		takeOver(old.Version)
	case day != 0:
		o.dailies.BeforeShowing(kept, func() { o.practise(kept, game.Paused) })
	default:
		o.giveUp(shown, takeOver)
	}
	o.update()
	return nil
}

// Daily opens today's board.
func (o *OwnGame) Daily() { o.dailies.Play(o.calendar.Day()) }

// Suspend stops play while the player is asked whether to resign. Play goes on
// once the dialogs have closed. It reports whether there was any play to stop.
func (o *OwnGame) Suspend() bool {
	if !o.display.own.Suspend() {
		return false
	}
	o.save()
	o.events.add(Paused)
	o.dialogs.OnEmpty(o.Resume)
	return true
}

// Finished returns the last game that the player saw to its end.
func (o *OwnGame) Finished() player.Finished { return o.finished }

// Practise shows a recorded position, paused, in a game that is neither saved nor ranked.
func (o *OwnGame) Practise(text string) error {
	m, err := o.throttle.Replay(text, o.game)
	if err != nil {
		return err
	}
	if m.Over() {
		return errors.New("that game is already over")
	}
	o.dailies.BeforeShowing(m, func() { o.practise(m, game.Paused) })
	o.update()
	return nil
}

func (o *OwnGame) practise(m *match.Match, phase game.Phase) {
	o.Pause()
	o.display.Mount(session.Play(o.display.owner, game.ModePractice, m, phase))
}

// UnderWay reports whether the saved game is the player's session.
func (o *OwnGame) UnderWay() bool { return o.display.own.Allows().Saves && o.display.own.UnderWay() }

// Saves returns the save that the player's session comes from, or that it last came from.
func (o *OwnGame) Saves() *player.Saves { return o.saves }

// InProgress returns the unfinished game of the main save as it is now, on show or saved.
func (o *OwnGame) InProgress() player.Saved { return o.inProgress(o.player.Saves) }

func (o *OwnGame) inProgress(saves *player.Saves) player.Saved {
	if saves == o.saves && o.UnderWay() && !o.CatchUp() && o.saves.Stale(o.version) {
		o.save()
	}
	if saves == o.saves && o.UnderWay() {
		return player.Saved{Match: o.display.own.Match, Version: o.version}
	}
	return saves.Load()
}

// CarryOn goes on with the game in the main save.
func (o *OwnGame) CarryOn() {
	if o.saves.IsDaily() {
		o.Pause()
	}
	o.showSaved(o.player.Saves)
	o.Resume()
}

// showSaved shows the game in a save, paused.
func (o *OwnGame) showSaved(saves *player.Saves) {
	o.dialogs.CloseAll()
	o.display.watched = nil
	if saved := o.inProgress(saves); saved.Match != nil && saved.Match != o.display.own.Match {
		o.saves = saves
		o.show(saved, game.Paused)
	}
}

// showMain leaves a daily board for the game in the main save, or for the title.
func (o *OwnGame) showMain() {
	o.saves = o.player.Saves
	o.show(o.saves.Load(), game.Paused)
}

// Pause stops a game in play and saves it. A front end calls it whenever the
// player looks away or leaves.
func (o *OwnGame) Pause() {
	if o.display.Current().Pause() {
		o.messages.Say("Paused.")
		o.events.add(Paused)
		o.save()
	}
	o.update()
}

// Resume ends a pause, unless the game has gone on in another window.
func (o *OwnGame) Resume() {
	if o.display.watched == nil && o.display.own.Phase() == game.Paused && !o.CatchUp() {
		o.player.FollowPreferences()
		o.display.own.Resume()
		o.events.add(Resumed)
		o.messages.playBegins()
		// A game that was cut off in play may still be running in a window that was left
		// behind. Saving now makes that one the stale one.
		if m := o.display.own.Match; o.UnderWay() && m.CheckExport() == nil && player.Version(m.Record()) != o.version {
			o.save()
		}
	}
}

// Resign ends the game as lost.
func (o *OwnGame) Resign() {
	o.dialogs.CloseAll()
	if !o.CatchUp() && !o.leaveUnbegunDaily() {
		o.display.own.Resign()
	}
}

// leaveUnbegunDaily takes the place of resigning a daily board before the player's first
// move, and reports whether it did. The board stays saved, with the time that has passed.
func (o *OwnGame) leaveUnbegunDaily() bool {
	if !o.UnderWay() || !o.saves.IsDaily() || daily.Begun(o.display.own.Match) {
		return false
	}
	o.save()
	o.showMain()
	o.messages.TellUntilPlay("You made no move, so the daily board waits for you as you left it.")
	return true
}

// changed follows every move and step.
func (o *OwnGame) changed() {
	o.events.add(Moved)
	s := o.display.own
	if !s.Match.Over() || s.Mode == game.ModeReview {
		if s.Allows().Saves {
			o.saveDue = min(o.saveDue, o.display.clock+SaveDelay)
		}
		return
	}
	o.save()
	if s != o.display.own { // saving comes first, since it is what notices another window
		return
	}
	o.finished = (player.Finished{Match: s.Match})
	if s.Allows().Ranks {
		o.finished = o.settle(s.Match)
	}
	o.endMark = o.markEnd(o.finished)
	o.guard.gameEnded()
	o.events.add(Ended)
}

func (o *OwnGame) settle(m *match.Match) player.Finished {
	day := o.calendar.DayOf(m)
	if day == 0 {
		return o.player.Settle(m)
	}
	result := o.dailies.noteResult(day, m)
	if result == nil {
		return player.Finished{Match: m, Retry: true}
	}
	finished := o.player.Settle(m)
	finished.Daily = result
	return finished
}

// save stores the player's game, or removes the save of one that is over.
func (o *OwnGame) save() {
	o.saveDue = game.Never
	if !o.display.own.Allows().Saves {
		return
	}
	m := o.display.own.Match
	version, err := o.saves.Write(m, o.version)
	o.events.add(Saved)
	if err == nil && o.unsaved {
		o.messages.Tell("") // it said that the game was not saved
	}
	if days := [2]int{o.calendar.Day(), o.calendar.DayOf(m)}; err == nil && days != o.noted && m.Begun() && (days[1] == 0 || daily.Begun(m)) {
		o.noted = days
		o.player.Activity.NotePlay(days[0], days[1], m)
	}
	o.version, o.unsaved = version, err != nil
	if err != player.ErrStale {
		return
	}
	switch theirs := o.saves.Load(); {
	case m.CheckExport() != nil: // it has one history, and the first to be saved is it
		o.follow(theirs)
	case !theirs.Begun() && !m.Over(), m.Over() && theirs.Match != nil && m.Continues(theirs.Match):
		o.version, o.unsaved = theirs.Version, false
		o.save()
	case m.Over(): // the other window's game goes on
		o.unsaved = false
	case theirs.Match.Continues(m): // nothing was played here that is not there
		o.follow(theirs)
	default:
		o.yieldTo(theirs)
	}
}

// Adopt makes a game from elsewhere the player's own, paused, and sets aside any that it displaces.
func (o *OwnGame) Adopt(m *match.Match) error {
	o.Pause()
	if day := cmp.Or(o.calendar.DayOf(m), o.dailies.startOf(m)); day != 0 {
		return o.dailies.adopt(m, day)
	}
	version, err := o.player.Saves.Adopt(m, o.Displaced(m))
	if err == nil {
		o.saves = o.player.Saves
		o.show(player.Saved{Match: m, Version: version}, game.Paused)
	}
	return err
}

// Displaced returns the game whose place a match would take. A daily board takes none's.
func (o *OwnGame) Displaced(m *match.Match) player.Saved {
	if o.calendar.DayOf(m) != 0 || o.dailies.startOf(m) != 0 {
		return player.Saved{}
	}
	o.dailies.migrateRecent()
	return o.InProgress()
}

// ChangeStored lets something change what is stored for the player, and then shows the result.
func (o *OwnGame) ChangeStored(change func() error) error {
	o.Pause()
	if o.Unsaved() {
		o.save()
		if o.unsaved {
			return errors.New("the game in progress is not saved, and would be lost")
		}
	}
	err := change()
	o.player.ReadSettings()
	if o.saves.Stale(o.version) {
		o.show(o.saves.Load(), game.Paused)
	} else if o.display.own.Phase() != game.Over {
		o.display.own.Remount() // its view may have read an item
	}
	o.messages.Report(NewStatus)
	return err
}

// Unsaved reports whether the game in progress has moves that could not be saved.
func (o *OwnGame) Unsaved() bool { return o.unsaved && o.UnderWay() }
