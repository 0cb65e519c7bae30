package cabinet

import (
	"arcade/internal/game"
	"arcade/internal/player"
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
	declared := d.game.Intro
	if !d.config.Introduce || declared.Aim == "" || d.player.Items.Load(player.IntroItem) != "" {
		return
	}
	controls := declared.Keys
	if d.config.Surface.Touch {
		controls = declared.Touch
	} else if !d.config.Surface.Terminal && declared.Mouse[0] != "" {
		controls = declared.Mouse
	}
	d.intro = intro{lines: []string{declared.Aim, controls[0], controls[1]}, until: d.clock + introTime, holds: true}
	d.say(declared.Aim + " " + controls[0] + " " + controls[1])
	d.config.Introduce = false
	d.player.Items.Store(player.IntroItem, "yes")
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
