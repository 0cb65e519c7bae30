package play

import (
	"errors"
	"maps"

	"arcade/internal/game"
)

// Begin is the Play button: it resumes a paused game, or starts a new one.
func (c *Cabinet) Begin() {
	c.dialogs.closeAll()
	c.news |= NewStatus
	if c.Phase() == game.Paused {
		c.resume()
	} else if c.Phase() != game.InPlay {
		c.askToStart(c.startAsUsual)
	}
	c.refresh()
}

// Start begins a new game, resigning any that is in progress or saved. Options
// that are left out are as the player last chose them.
func (c *Cabinet) Start(seed uint32, options game.Values) error {
	all := maps.Clone(c.habits.options)
	maps.Copy(all, options)
	m, err := NewMatch(c.game, seed, all)
	if err != nil {
		return err
	}
	c.Enter(m)
	return nil
}

// Enter puts a match into play, resigning any that is in progress or saved.
func (c *Cabinet) Enter(m *Match) {
	if old := c.unfinished(); old != nil && old.Begun() {
		old.mustPlay(game.Resign)
		c.settle(old)
	}
	c.takeOver(m)
	c.refresh()
}

// Propose is [Cabinet.Enter], but asks first if a game would be given up.
func (c *Cabinet) Propose(m *Match) {
	dealt := c.dealt
	c.askToStart(func() { c.dealt = dealt; c.Enter(m) })
	c.refresh()
}

// Restore replaces the game in progress, unsettled, with a recorded one.
func (c *Cabinet) Restore(text string) error {
	m, err := c.replay(text)
	if err != nil {
		return err
	}
	if m.Over() {
		return errors.New("that game is already over")
	}
	c.takeOver(m)
	c.refresh()
	return nil
}

func (c *Cabinet) takeOver(m *Match) {
	c.dialogs.closeAll()
	c.newTop = nil
	c.mount(m, game.InPlay)
	if c.save(); c.match == m {
		c.noteOrigin(m)
	}
}

// FreshSeed returns a random seed that suits the game and the player.
func (c *Cabinet) FreshSeed() uint32 {
	seed := c.game.FitSeed(c.config.Seed())
	if numbered, ok := c.game.Extras.(game.Numbered); ok {
		seed = numbered.PickBoard(seed, c.habits.preferences)
	}
	c.dealt = &seed
	return seed
}

// startAsUsual starts a game with the player's own options, and shows them
// again if they do not fit together.
func (c *Cabinet) startAsUsual() {
	if err := c.Start(c.FreshSeed(), nil); err != nil {
		c.Show(game.OptionsPage)
		c.dialogs.top().problem = err.Error()
	}
}

// askToStart calls start, first asking if that would give up a game.
func (c *Cabinet) askToStart(start func()) {
	old := c.unfinished()
	if old == nil || !old.Begun() {
		start()
		return
	}
	c.open(func() *game.Dialog {
		return &game.Dialog{Title: "New game", Text: "A game is in progress. Give it up?", Buttons: []game.Button{
			{Label: "Continue it", Key: "n", Do: c.carryOn},
			{Label: "New game", Key: "y", Do: start},
		}}
	})
}

// unfinished returns the player's game in progress, on show or saved, or nil.
func (c *Cabinet) unfinished() *Match {
	if c.Phase() == game.Paused {
		c.followSave()
	}
	if phase := c.Phase(); phase == game.InPlay || phase == game.Paused {
		return c.match
	}
	return c.loadSave()
}

// carryOn goes back to the game in progress.
func (c *Cabinet) carryOn() {
	c.dialogs.closeAll()
	if m := c.unfinished(); m != nil && m != c.match {
		c.mount(m, game.Paused)
	}
	c.resume()
}

// Pause stops a game in play and saves it. A front end calls it whenever the
// player looks away or leaves.
func (c *Cabinet) Pause() {
	c.releaseAll()
	if c.Phase() == game.InPlay {
		c.match.Pause()
		c.setPhase(game.Paused)
		c.say("Paused.")
		c.save()
	}
	c.refresh()
}

func (c *Cabinet) resume() {
	if c.Phase() == game.Paused && !c.followSave() {
		c.setPhase(game.InPlay)
	}
}

func (c *Cabinet) resign() {
	c.dialogs.closeAll()
	if phase := c.Phase(); phase == game.InPlay || phase == game.Paused && !c.followSave() {
		c.match.mustPlay(game.Resign)
		c.changed()
	}
}

func (c *Cabinet) showTitle() {
	c.match, c.pilot, c.held = nil, nil, c.held[:0]
	c.timers = stoppedTimers
	c.setPhase(game.Ready)
	c.timers.attract = c.clock + titleTime
	c.view = c.game.NewTitle(host{c})
}

// watch puts a match on show that a pilot plays.
func (c *Cabinet) watch(m *Match, p pilot, chosen bool) {
	if c.Pause(); !c.Demo() {
		c.behind, c.behindSave = c.match, c.saved
	}
	c.dialogs.closeAll()
	c.chosen, c.dealt = chosen, nil
	c.mountWith(m, game.InPlay, p)
	c.changed()
}

// stopWatching goes back to what was on show before.
func (c *Cabinet) stopWatching() {
	switch m := c.behind; {
	case m == nil:
		c.showTitle()
	case m.Over():
		c.mount(m, game.Over)
	default:
		c.saved = c.behindSave // so that another window's play meanwhile is noticed
		c.mount(m, game.Paused)
	}
}

// mount puts a match on show.
func (c *Cabinet) mount(m *Match, phase game.Phase) { c.mountWith(m, phase, nil) }

func (c *Cabinet) mountWith(m *Match, phase game.Phase, p pilot) {
	c.match, c.pilot, c.held = m, p, c.held[:0]
	c.timers = stoppedTimers
	c.setPhase(phase)
	c.view = c.game.NewView(m.Rules, host{c})
}

func (c *Cabinet) setPhase(phase game.Phase) {
	c.phase, c.stale = phase, true
	c.news |= NewStatus
}

// changed follows every move and step.
func (c *Cabinet) changed() {
	c.stale = true
	if c.match.Full() && !c.match.Over() && c.tape() == nil {
		c.match.mustPlay(game.Resign)
		c.tell("The game has ended: a record holds at most 24 hours or 8 MB of play.")
	}
	switch over := c.match.Over(); {
	case over && c.tape() != nil:
		c.setPhase(game.Over)
	case over && c.Demo():
		c.setPhase(game.Over)
		c.timers.attract = c.clock + afterDemoTime
	case over:
		m := c.match
		c.setPhase(game.Over)
		if c.save(); c.match == m { // saving comes first, since it is what notices another window
			c.newTop = c.settle(m)
		}
	case !c.Demo():
		c.timers.save = min(c.timers.save, c.clock+saveDelay)
	}
}

// settle enters a finished game in the profile and the top scores.
func (c *Cabinet) settle(m *Match) *scoreEntry {
	if profiler, ok := c.game.Extras.(game.Profiler); ok {
		c.locker.store(game.Profile, profiler.Settle(c.locker.load(game.Profile), m.Rules))
	}
	c.witnessed = c.wasWitnessed(m)
	return c.enterScore(m)
}
