package mahjongg

import (
	"strconv"

	"arcade/games/mahjongg/layout"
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

// faceOf returns the tile that shows at a place, or None while the tiles lie face
// down. They do so while the clock stands still, since wins rank by time.
func (s *scene) faceOf(place layout.Place) layout.Tile {
	if s.host.Phase() == game.Paused && !s.watched() {
		return layout.None
	}
	return s.rules.dealt.Tiles[place]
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
	return min(blockedTone+tone(s.rules.board.Site(place).Level), tones-1)
}

// outlined reports whether the cursor is drawn on a tile: never on a blocked one.
func (s *scene) outlined(place layout.Place) bool {
	return place == s.cursor.place && s.cursor.onFreeTile()
}

// focus returns the tile that the player most needs to see, or nowhere.
func (s *scene) focus() layout.Place {
	switch picked, hinted := s.selection.picked, s.selection.hinted; {
	case s.cursor.steering:
		return s.cursor.place
	case picked[1] != nowhere:
		return picked[1]
	case picked[0] != nowhere:
		return picked[0]
	case s.watched():
		return s.animation.fading[0]
	default:
		return hinted[0]
	}
}

// note returns what stands below the board, which may be nothing.
func (s *scene) note() note {
	if s.line.text != "" && s.rules.underWay() {
		return note{text: s.line.prompt}
	}
	n := s.notes.current()
	if s.watched() {
		n.choices = nil
	}
	return n
}

func columnLabel(column int) string { return "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[column:][:1] }

// rowLabel does not allocate, since a row's number is small.
func rowLabel(row int) string { return strconv.Itoa(row + 1) }
