package mahjongg

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// A browser shows what Paint paints, so the terminal's screens stay out of its download.

func (*view) Draw(*screen.Grid, game.Surface)  {}
func (*title) Draw(*screen.Grid, game.Surface) {}
