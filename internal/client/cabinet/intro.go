package cabinet

import (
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

// An intro is the lines over the board at a player's first start.
type intro struct {
	lines []string
	until game.Millis
	holds bool // play time stands still
}

// introduce shows the game's aim and controls, unless the player has seen them.
func (d *display) introduce() {
	lines := d.aimAndControls()
	if !d.config.Introduce || lines == nil || d.player.Items.Load(player.IntroItem) != "" {
		return
	}
	d.intro = intro{lines: lines, until: d.clock + introTime, holds: true}
	d.say(strings.Join(lines, " "))
	d.config.Introduce = false
	d.player.Items.Store(player.IntroItem, "", "yes")
}

// aimAndControls returns three lines for this device, or nil if the game declares none.
func (d *display) aimAndControls() []string {
	declared := d.game.Intro
	if declared.Aim == "" {
		return nil
	}
	controls := declared.Keys
	if d.config.Surface.Touch {
		controls = declared.Touch
	} else if !d.config.Surface.Terminal && declared.Mouse[0] != "" {
		controls = declared.Mouse
	}
	return []string{declared.Aim, controls[0], controls[1]}
}

// heard follows any input.
func (i *intro) heard(clock game.Millis) {
	if i.holds {
		i.holds, i.until = false, clock+introLinger
	}
}

func (i *intro) due() game.Millis {
	if i.lines == nil {
		return game.Never
	}
	return i.until
}
