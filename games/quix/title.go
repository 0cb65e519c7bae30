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
	if inBlocks(s, surface, t.host) {
		t.drawBlocks(s, beat)
	} else {
		t.drawCharacters(s, beat)
	}
	s.center(10, "after Anthony C. Howe, 1986", faint)
	for i, member := range cast {
		at := castPlace(s, i)
		s.Text(at.x+2*s.thick, at.y, member.role, plain)
	}
	s.center(20, invitation(surface), bright)
}

func (t *title) drawCharacters(s boardGrid, beat int) {
	s.outline(t.frame)
	s.put(t.frame[t.frame.step(2, -beat)], sparxTile)
	s.put(t.frame[t.frame.step(34, beat)], sparxTile)
	eachLogoCell(beat, func(at point, color screen.Color) {
		s.put(at, tile{'Q', screen.Style{Fg: color.Mix(night, 35), Bg: color, Bold: true}})
	})
	for i, member := range cast {
		at := castPlace(s, i)
		s.stamp(at.x, at.y, s.thick, 1, member.tile)
	}
}

// eachLogoCell gives the logo's cells, in bands of colour that move with the beat.
func eachLogoCell(beat int, draw func(at point, color screen.Color)) {
	for y, row := range logo {
		for x := range len(row) {
			if row[x] != ' ' {
				band := (x + y + 4*len(rainbow) - beat%(4*len(rainbow))) / 4
				draw(point{5 + x, 3 + y}, rainbow[band%len(rainbow)])
			}
		}
	}
}

// castPlace returns the grid's column and row for the picture of a member of the cast.
func castPlace(s boardGrid, member int) point {
	return point{(s.Width - len(cast[0].role) - 2*s.thick) / 2, s.row(12) + member*(s.row(14)-s.row(12))}
}

func invitation(surface game.Surface) string {
	if surface.Touch {
		return "Tap to play"
	}
	return "Press Enter to play"
}
