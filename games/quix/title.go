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
	{qixTile(0, 0), "QIX: keep it off your line"},
	{sparxTile, "Sparx: they hunt the edge"},
	{fuseTile, "Fuse: never stop outside"},
}

const titleFrame game.Millis = 120

type title struct {
	host  game.Host
	frame loop
}

func newTitle(host game.Host) *title { return &title{host, newBoard().edge} }

func (t *title) Input(in game.Input) {
	if in.Event == game.Click || in.Action == string(moveStop) && in.Event == game.Press {
		t.host.Begin()
	}
}

func (t *title) Update(pace *game.Pace) {
	if !t.host.Surface().Calm {
		pace.After(titleFrame - t.host.Clock()%titleFrame)
	}
}

func (t *title) Draw(g *screen.Grid, surface game.Surface) {
	s := newBoardGrid(g, surface)
	beat := 0
	if !surface.Calm {
		beat = int(t.host.Clock() / titleFrame)
	}
	for _, at := range t.frame {
		s.put(at, edgeTile)
	}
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

	x := (s.Width - len(cast[0].role) - 2*s.wide) / 2 / s.wide
	for i, member := range cast {
		y := 12 + 2*i
		s.put(point{x, y}, member.tile)
		s.Text((x+2)*s.wide, s.top+y, member.role, plain)
	}
	switch {
	case surface.Touch:
		s.center(20, "Tap to play", bright)
	case surface.Terminal:
		s.center(20, "Press Enter to play", bright)
	default:
		s.center(20, "Click or press Enter to play", bright)
	}
}
