package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

// A scene is what there is to see of a game, on any surface. The renderers only read it.
type scene struct {
	host      game.Host
	rules     *rules
	selection *selection
	cursor    *cursor
	line      *commandLine
	notes     *notes
	animation *animation
	status    *status
}

// watched reports whether the game is somebody else's, and so has no buttons.
func (s *scene) watched() bool { return s.host.Mode().Watched() }

// visible reports whether a tile is drawn. A pair lingers for a moment as it goes.
func (s *scene) visible(place layout.Place) bool {
	return s.rules.board.Tiles[place] != layout.None || s.animation.fades(place)
}

// toneOf returns how the tile at a place is lit.
func (s *scene) toneOf(place layout.Place, l *look) tone {
	switch picked, hinted := s.selection.picked, s.selection.hinted; {
	case place == picked[0] || place == picked[1] || s.rules.board.Tiles[place] == layout.None:
		return pickedTone
	case place == hinted[0] || place == hinted[1]:
		return hintedTone
	case !l.shade || s.rules.board.Free(place):
		return freeTone
	}
	return blockedTone + tone(turtle.Layout.Site(place).Level)
}

// outlined reports whether the cursor is drawn on a tile: never on a blocked one.
func (s *scene) outlined(place layout.Place) bool {
	return place == s.cursor.place && s.cursor.onFreeTile()
}

// faceDown reports whether the tiles are hidden, as they are while the clock stands still: wins rank by time.
func (s *scene) faceDown() bool { return s.host.Phase() == game.Paused && !s.watched() }

// writeNote writes what stands below the board, and reports whether there was anything.
func (s *scene) writeNote(p *panel, l *look) bool {
	if *s.line != "" && s.rules.underWay() {
		p.words(string(*s.line), l.bright)
		p.x--
		p.words("_ then Enter", l.faint)
		return true
	}
	n, style := s.notes.current(), l.plain
	if n.fault {
		style = l.fault
	}
	p.words(n.text, style)
	if !s.watched() {
		p.choices(n.choices, l.button)
	}
	return n.text != ""
}
