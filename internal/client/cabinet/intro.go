package cabinet

import (
	"cmp"
	"strings"

	"arcade/internal/client/player"
	"arcade/internal/game"
)

// A first game waits for its introduction to be read, or for the first input.
// After that the lines stay a little longer.
const (
	introTime   game.Millis = 8000
	introLinger game.Millis = 2500
)

// An Intro is the three lines over the board at a player's first start.
type Intro struct {
	game     *game.Game
	player   *player.Player
	display  *Display
	messages *Messages

	wanted bool     // the front end shows the lines, and has not yet done so
	lines  []string // those on show, or nil
	until  game.Millis
	holds  bool // play time stands still
}

// Lines returns the lines to show over the board now, or nil.
func (i *Intro) Lines() []string {
	if i.display.Phase() != game.InPlay {
		return nil
	}
	return i.lines
}

// AimAndControls returns three lines for this device, or nil if the game declares none.
func (i *Intro) AimAndControls() []string {
	declared, surface := i.game.Intro, i.display.surface
	if declared.Aim == "" {
		return nil
	}
	controls := declared.Keys
	if surface.Words {
		controls = [2]string{"Outside the menu, help lists the commands.", "Type look to hear the position."}
	} else if surface.Touch {
		controls = declared.Touch
	} else if !surface.Terminal && declared.Mouse[0] != "" {
		controls = declared.Mouse
	}
	for _, action := range i.game.Actions {
		key := cmp.Or(i.player.Settings.Keys.First(action.Name).Label(), "(no key)")
		for n, line := range controls {
			controls[n] = strings.ReplaceAll(line, "{"+action.Name+"}", key)
		}
	}
	return []string{declared.Aim, controls[0], controls[1]}
}

// show shows the game's aim and controls, unless the player has seen them.
func (i *Intro) show() {
	lines := i.AimAndControls()
	if !i.wanted || i.display.surface.Words || lines == nil || !i.player.Introduce() {
		return
	}
	i.wanted, i.lines, i.until, i.holds = false, lines, i.display.clock+introTime, true
	i.messages.Say(lines[0] + " With a screen reader, choose Play in words, the first button of the game.")
}

// heard follows any input.
func (i *Intro) heard() {
	if i.holds {
		i.holds, i.until = false, i.display.clock+introLinger
	}
}

// Close takes the lines away, and lets play begin.
func (i *Intro) Close() {
	i.lines, i.holds = nil, false
	i.messages.Report(NewStatus)
}

func (i *Intro) tick() {
	if i.display.clock >= i.due() {
		i.Close()
	}
}

func (i *Intro) due() game.Millis {
	if i.lines == nil {
		return game.Never
	}
	return i.until
}
