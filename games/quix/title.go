package quix

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

var logo = [...]string{
	" ####   ##  ##  ####  ##   ##",
	"##  ##  ##  ##   ##    ## ## ",
	"##  ##  ##  ##   ##     ###  ",
	"##  ##  ##  ##   ##     ###  ",
	"## ##   ##  ##   ##    ## ## ",
	" ## ##   ####   ####  ##   ##",
}

// cast introduces the characters.
var cast = [...]struct {
	tile tile
	role string
}{
	{playerTile, "You: fill 75% of the field"},
	{qixTile(0, 0, true), "QIX: keep it off your line"},
	{sparxTile, "Sparx: they hunt the edge"},
	{fuseTile, "Fuse: never stop outside"},
}

const titleFrame game.Millis = 120

type title struct {
	host       game.Host
	frame      loop
	characters screen.Grid
}

func newTitle(host game.Host) *title { return &title{host: host, frame: newBoard().edge} }

func (t *title) Input(in game.Input) {
	if in.Event == game.Click || in.Action == string(moveStop) && in.Event == game.Press {
		t.host.Begin()
	}
}

func (t *title) Update(pace *game.Pace) {
	switch {
	case t.host.Surface().Calm:
	case inGraphics(t.host):
		pace.After(2 * glideTime)
	default:
		pace.After(titleFrame - t.host.Clock()%titleFrame)
	}
}

func (t *title) Draw(g *screen.Grid, surface game.Surface) {
	s := newBoardGrid(g, surface)
	beat := 0
	if !surface.Calm {
		beat = int(t.host.Clock() / titleFrame)
	}
	s.outline(t.frame)
	s.put(t.frame[t.frame.step(2, -beat)], sparxTile)
	s.put(t.frame[t.frame.step(34, beat)], sparxTile)

	for y, row := range logo {
		for x := range len(row) {
			if row[x] != ' ' {
				band := (x + y + 4*len(rainbow) - beat%(4*len(rainbow))) / 4
				color := rainbow[band%len(rainbow)]
				s.put(point{5 + x, 3 + y}, tile{'Q', screen.Style{Fg: color.Mix(night, 35), Bg: color, Bold: true}})
			}
		}
	}
	s.center(10, "after Anthony C. Howe, 1986", faint)

	x := (s.Width - len(cast[0].role) - 2*s.thick) / 2
	for i, member := range cast {
		y := s.row(12) + i*(s.row(14)-s.row(12))
		s.stamp(x, y, s.thick, 1, member.tile)
		s.Text(x+2*s.thick, y, member.role, plain)
	}
	s.center(20, invitation(surface), bright)
}

func invitation(surface game.Surface) string {
	if surface.Touch {
		return "Tap to play"
	}
	return "Press Enter to play"
}
