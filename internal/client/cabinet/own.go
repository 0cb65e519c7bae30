package cabinet

import (
	"errors"
	"maps"
	"strings"

	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/match"
)

// saveDelay is the longest that a move waits to be saved.
const saveDelay game.Millis = 2000

// ownGame starts, saves and ends the player's own game, and keeps it in step
// with the other windows that have the same storage.
type ownGame struct {
	d     *display
	saves *player.Saves
	// ended is told of each game that the player sees to its end.
	ended func(player.Finished)

	version player.Version // of the save that the session comes from
	unsaved bool           // the last attempt to save it failed
	saveDue game.Millis
	noted   [2]int  // the day of the last save, and the day whose board it was
	dealt   *uint32 // the last random seed, until a game is offered

	unintroduced bool // a new game waits for the player to start it
}

// open shows the saved game, paused, or the title.
func (o *ownGame) open() {
	saved := o.saves.Load()
	if o.d.Preferences()[game.ResumeAtStart.Name] == game.Off {
		saved.Match = nil
	}
	o.show(saved, game.Paused)
}

// show mounts a game, or the title if there is none.
func (o *ownGame) show(saved player.Saved, phase game.Phase) {
	o.d.player.FollowPreferences()
	o.version, o.unsaved, o.saveDue = saved.Version, false, game.Never
	if saved.Match == nil {
		o.d.mount(session.Title(o.d.owner, o.d.game))
	} else {
		o.d.mount(session.Play(o.d.owner, game.ModeOwn, saved.Match, phase))
	}
}

// FreshSeed returns a random seed that suits the game and the player.
func (o *ownGame) FreshSeed() uint32 {
	seed := o.d.game.FitSeed(o.d.config.Seed())
	if numbered, ok := o.d.game.Extras.(game.Numbered); ok {
		seed = numbered.PickBoard(seed, o.d.Preferences())
	}
	o.dealt = &seed
	return seed
}

// wasDealt reports, once, whether a match has the seed that FreshSeed last gave.
func (o *ownGame) wasDealt(m *match.Match) bool {
	dealt := o.dealt != nil && *o.dealt == m.Setup().Seed
	o.dealt = nil
	return dealt
}

// newMatch sets a game up. Options that are left out are as the player last chose them.
func (o *ownGame) newMatch(seed uint32, options game.Values) (*match.Match, error) {
	all := maps.Clone(o.d.player.Settings.Options)
	maps.Copy(all, options)
	return match.New(o.d.game, seed, all)
}

// Start is Enter for a new game. Options that are left out are as the player last chose them.
func (o *ownGame) Start(seed uint32, options game.Values) error {
	m, err := o.newMatch(seed, options)
	if err == nil {
		o.Enter(m)
	}
	return err
}

// Enter puts a match into play. It resigns the game on show, and asks before it
// gives up any other.
func (o *ownGame) Enter(m *match.Match) { o.offer(m, o.d.current().Match, "", game.InPlay) }

// Propose is Enter, but asks about the game on show too.
func (o *ownGame) Propose(m *match.Match) { o.offer(m, nil, "", game.InPlay) }

// offer puts a match in the place of the game in progress, as giveUp allows.
func (o *ownGame) offer(m, agreed *match.Match, reason string, phase game.Phase) {
	dealt := o.wasDealt(m)
	o.giveUp(agreed, reason, func(over player.Version) {
		o.takeOver(player.Saved{Match: m, Version: over}, phase, dealt)
		if reason != "" {
			o.d.tell(reason)
		}
	})
	o.d.refresh()
}

// giveUp resigns any game in progress and calls then with the save's version.
// It asks first, with any reason, unless that game is the one that the player has agreed to lose.
func (o *ownGame) giveUp(agreed *match.Match, reason string, then func(player.Version)) {
	old := o.inProgress()
	resign := func() {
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
	question := strings.TrimSpace(reason + " A game is in progress. Give it up?")
	o.d.dialogs.Show(&game.Dialog{ID: "give up", Title: "New game", Text: question, Buttons: []game.Button{
		{Label: "Continue it", Key: "n", Do: o.carryOn},
		{Label: "New game", Key: "y", Do: func() {
			if o.saves.Stale(old.Version) && !o.unsaved {
				o.giveUp(nil, reason, then) // it is no longer the game that was asked about
			} else {
				resign()
			}
		}},
	}})
}

func (o *ownGame) takeOver(next player.Saved, phase game.Phase, dealt bool) {
	o.show(next, phase)
	o.save()
	if o.d.own.Match == next.Match && !o.unsaved {
		o.saves.NoteOrigin(next.Match, dealt)
	}
	o.unintroduced = phase != game.InPlay
	if !o.unintroduced {
		o.d.introduce()
	}
}

// restore goes back to the game that the player kept.
func (o *ownGame) restore(mark game.Move) error {
	kept, err := o.d.player.Kept()
	if err != nil {
		return err
	}
	shown, old := o.d.current().Match, o.inProgress()
	sameGame := old.Match != nil && old.Match == shown && old.Match.Continues(kept)
	kept.MustPlay(mark)
	takeOver := func(over player.Version) {
		o.takeOver(player.Saved{Match: kept, Version: over}, game.InPlay, false)
		o.d.player.NoteRestored(kept)
	}
	if sameGame {
		takeOver(old.Version)
	} else {
		o.giveUp(shown, "", takeOver)
	}
	o.d.refresh()
	return nil
}

// Practise shows a recorded position, paused, in a game that is neither saved nor ranked.
func (o *ownGame) Practise(text string) error {
	m, err := o.d.config.Throttle.Replay(text, o.d.game)
	if err != nil {
		return err
	}
	if m.Over() {
		return errors.New("that game is already over")
	}
	o.Pause()
	o.d.mount(session.Play(o.d.owner, game.ModePractice, m, game.Paused))
	o.d.refresh()
	return nil
}

// underWay reports whether the saved game is the player's session.
func (o *ownGame) underWay() bool { return o.d.own.Allows().Saves && o.d.own.UnderWay() }

// inProgress returns the player's unfinished game as it is now, on show or saved.
func (o *ownGame) inProgress() player.Saved {
	if o.underWay() && !o.catchUp() && o.saves.Stale(o.version) {
		o.save()
	}
	if o.underWay() {
		return player.Saved{Match: o.d.own.Match, Version: o.version}
	}
	return o.saves.Load()
}

// carryOn goes on with the saved game.
func (o *ownGame) carryOn() {
	o.showSaved()
	o.resume()
}

func (o *ownGame) showSaved() {
	o.d.dialogs.CloseAll()
	o.d.watched = nil
	if saved := o.inProgress(); saved.Match != nil && saved.Match != o.d.own.Match {
		o.show(saved, game.Paused)
	}
}

// Pause stops a game in play and saves it. A front end calls it whenever the
// player looks away or leaves.
func (o *ownGame) Pause() {
	if o.d.current().Pause() {
		o.d.say("Paused.")
		o.save()
	}
	o.d.refresh()
}

func (o *ownGame) resume() {
	if o.d.watched == nil && o.d.own.Phase() == game.Paused && !o.catchUp() {
		o.d.player.FollowPreferences()
		o.d.own.Resume()
		if o.unintroduced {
			o.unintroduced = false
			o.d.tell("") // why it was waiting
			o.d.introduce()
		}
		// A game that was cut off in play may still be running in a window that was left
		// behind. Saving now makes that one the stale one.
		if m := o.d.own.Match; o.underWay() && m.CheckExport() == nil && player.Version(m.Record()) != o.version {
			o.save()
		}
	}
}

func (o *ownGame) resign() {
	o.d.dialogs.CloseAll()
	if !o.catchUp() {
		o.d.own.Resign()
	}
}

// changed follows every move and step.
func (o *ownGame) changed() {
	s := o.d.own
	if !s.Match.Over() {
		if s.Allows().Saves {
			o.saveDue = min(o.saveDue, o.d.clock+saveDelay)
		}
		return
	}
	o.save()
	if s != o.d.own { // saving comes first, since it is what notices another window
		return
	}
	o.d.finished = (player.Finished{Match: s.Match})
	if s.Allows().Ranks {
		o.d.finished = o.settle(s.Match)
	}
	o.d.endMark = markEnd(o.d, o.d.finished)
	o.d.deactivate()
	o.ended(o.d.finished)
}

func (o *ownGame) settle(m *match.Match) player.Finished {
	if day := o.d.dayOf(m); day != 0 && m.Begun() {
		o.d.player.NoteDaily(day, m)
	}
	return o.d.player.Settle(m)
}

// save stores the player's game, or removes the save of one that is over.
func (o *ownGame) save() {
	o.saveDue = game.Never
	if !o.d.own.Allows().Saves {
		return
	}
	m := o.d.own.Match
	version, err := o.saves.Write(m, o.version)
	if err == nil && o.unsaved {
		o.d.tell("") // it said that the game was not saved
	}
	if days := [2]int{o.d.today(), o.d.dayOf(m)}; err == nil && days != o.noted && m.Begun() {
		o.noted = days
		o.d.player.NotePlay(days[0], days[1], m)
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

// yieldTo gives way to the game that another window saved while this one played.
// This one is set aside, and the player may have it back.
func (o *ownGame) yieldTo(theirs player.Saved) {
	mine := o.d.own.Match
	mine.Pause()
	if err := o.saves.SetAside(mine); err != nil {
		o.d.tell("Not saved: another window saved a different game, and " + err.Error() + ". You can play on.")
		return
	}
	o.show(theirs, game.Paused)
	o.d.deactivate()
	o.d.tell("Another window saved a different game. Both are kept.")
	o.d.dialogs.Show(&game.Dialog{ID: twoWindowsID, Title: "Two games", Text: "Another window saved a different game. Which will you play? The other is set aside.", Buttons: []game.Button{
		{Label: "This window's", Detail: standing(mine), Do: func() {
			o.d.dialogs.Report("Two games", o.changeStored(func() error { return o.saves.TakeUp(mine.Record()) }))
		}},
		{Label: "The other window's", Detail: standing(theirs.Match), Do: func() { o.catchUp() }},
	}})
}

// The dialogs that ask which of two games to go on with.
const (
	twoWindowsID = "two windows"
	twoDevicesID = "two devices"
)

// asking reports whether the dialog on top has that ID.
func (o *ownGame) asking(id string) bool {
	prompt, open := o.d.Prompt()
	return open && prompt.ID == id
}

// standing tells one game from another, for a player who must choose between them.
func standing(m *match.Match) string {
	if m == nil {
		return "ended"
	}
	return resultText(m.Game, m.Progress()) + " at " + m.Now().String()
}

// adopt makes a game from elsewhere the player's own, paused, and sets aside any that it displaces.
func (o *ownGame) adopt(m *match.Match) error {
	o.Pause()
	version, err := o.saves.Adopt(m, o.inProgress())
	if err == nil {
		o.show(player.Saved{Match: m, Version: version}, game.Paused)
	}
	return err
}

// changeStored lets something change what is stored for the player, and then shows the result.
func (o *ownGame) changeStored(change func() error) error {
	o.Pause()
	if o.Unsaved() {
		o.save()
		if o.unsaved {
			return errors.New("the game in progress is not saved, and would be lost")
		}
	}
	err := change()
	o.d.player.ReadSettings()
	if o.saves.Stale(o.version) {
		o.show(o.saves.Load(), game.Paused)
	} else if o.d.own.Phase() != game.Over {
		o.d.own.Remount() // its view may have read an item
	}
	o.d.news |= NewStatus
	return err
}

// Unsaved reports whether the game in progress has moves that could not be saved.
func (o *ownGame) Unsaved() bool { return o.unsaved && o.underWay() }

// catchUp shows what another window has played while this one was idle, and
// reports whether there was any catching up to do.
func (o *ownGame) catchUp() bool {
	if o.asking(twoWindowsID) || o.asking(twoDevicesID) {
		return false // showing another game would close the question, and lose its answer
	}
	idle := o.d.own.Mode == game.ModeTitle && o.d.dialogs.Empty() || o.underWay() && o.d.own.Phase() == game.Paused
	if !idle || o.unsaved || !o.saves.Stale(o.version) {
		return false
	}
	o.follow(o.saves.Load())
	return true
}

func (o *ownGame) follow(theirs player.Saved) {
	switch mine := o.d.own.Match; {
	case mine != nil && theirs.Match == nil:
		o.d.tell("This game has ended in another window.")
	case mine != nil && mine.Begun() && !theirs.Match.Continues(mine):
		o.d.tell("This game was ended or set aside in another window, which has saved a different one.")
	default:
		o.d.tell("This game went on in another window, and has caught up.")
	}
	o.show(theirs, game.Paused)
	o.d.deactivate()
}
