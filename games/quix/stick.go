package quix

import "arcade/internal/game"

// In cells: how far the thumb must push, and how far it goes before the stick follows it.
const stickSlack, stickReach = 0.55, 1.4

// A stick floats under a dragging thumb. It follows at a short reach, so that a
// swipe steers as a push does, and one stroke can make several turns.
type stick struct {
	held        bool
	base, thumb vec
	way         game.Move // on the screen, or "" near the middle
	pushed      float64   // how far the base has followed since the stick last steered
}

// follow takes any input, and returns the way that the stick is newly pushed, or "".
// If the player is at a stand, pushing on the same way counts as new.
func (s *stick) follow(in game.Input, l layout, standing bool) game.Move {
	if in.Event == game.Lift || in.Event == game.Click {
		*s = stick{}
	}
	if in.Event != game.Drag || in.Button != game.Left {
		return ""
	}
	from := vec{float64(in.X - in.DX), float64(in.Y - in.DY)}
	if !s.held || from != s.thumb { // a pause may have swallowed the Lift
		*s = stick{held: true, base: from}
	}
	s.thumb = vec{float64(in.X), float64(in.Y)}
	push, reach := s.thumb.minus(s.base), l.cells(stickReach)
	if beyond := push.length() - reach; beyond > 0 {
		s.base = s.base.plus(push.times(beyond / push.length()))
		s.pushed += beyond
	}

	const margin = 1.25 // so that a thumb near a diagonal does not flutter
	was := s.way
	switch across, down := max(push.x, -push.x), max(push.y, -push.y); {
	case push.length() < l.cells(stickSlack):
		s.way = ""
	case across > margin*down && push.x > 0:
		s.way = moveRight
	case across > margin*down:
		s.way = moveLeft
	case down > margin*across && push.y > 0:
		s.way = moveDown
	case down > margin*across:
		s.way = moveUp
	}
	if s.way == was && !(standing && s.pushed > reach) {
		return ""
	}
	s.pushed = 0
	return s.way
}

// paint draws the stick dimly, so that it hides nothing.
func (s *stick) paint(p picture) {
	if !s.held {
		return
	}
	p.ring(s.base, p.cells(2.7), 24, 0, light{slateHue, 7, 0.5, 0})
	p.ring(s.thumb, p.cells(1.2), 16, 0, light{slateHue, 9, 0.8, 3})
	for i, way := range [...]game.Move{moveRight, moveDown, moveLeft, moveUp} {
		arrow, angle := light{slateHue, 7, 0.6, 0}, float64(i)/4
		if way == s.way {
			arrow = light{iceHue, fullLight, 1.2, 3}
		}
		tip := s.base.plus(ray(angle).times(p.cells(3.6)))
		p.beam(tip, tip.plus(ray(angle+0.375).times(p.cells(0.65))), arrow)
		p.beam(tip, tip.plus(ray(angle-0.375).times(p.cells(0.65))), arrow)
	}
}
