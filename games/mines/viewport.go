package mines

import "arcade/internal/game"

const demoSpin = 9 // degrees a second

// A viewport is the part of the grid on show, and the camera on it.
type viewport struct {
	whole, ranged box
	camera        camera
	handled       bool // the viewer has touched it, so it no longer turns by itself in a demo

	showingProof bool
	beforeProof  framing
}

func newViewport(whole box) viewport {
	return viewport{whole: whole, ranged: whole, camera: newCamera(whole)}
}

// shown returns the part of the grid that is drawn. A proof may lie anywhere.
func (v *viewport) shown() box {
	if v.showingProof {
		return v.whole
	}
	return v.ranged
}

func (v *viewport) setRange(b box) { v.ranged, v.camera.goal = b, framingOf(b) }

// rangeWith returns the range with a limit moved, which pushes the opposite one ahead of it.
func (v *viewport) rangeWith(l limit, to int) box {
	b := v.ranged
	low, high := &b.low[l.axis], &b.high[l.axis]
	to = min(max(to, 0), v.whole.high[l.axis])
	if l.upper {
		*low, *high = min(*low, to), to
	} else {
		*low, *high = to, max(*high, to)
	}
	return b
}

// follow moves the range and the camera, if a spot is outside them.
func (v *viewport) follow(at spot) {
	if b := v.ranged; !v.shown().contains(at) {
		for axis, inside := range b.nearest(at) {
			b.low[axis] += at[axis] - inside
			b.high[axis] += at[axis] - inside
		}
		v.setRange(b)
	}
	goal := &v.camera.goal
	way := at.vector().plus(goal.centre, -1)
	if far, reach := way.length(), goal.span/2-0.4; far > reach {
		goal.centre = goal.centre.plus(way, 1-reach/far)
	}
}

func (v *viewport) beginProof() { v.showingProof, v.beforeProof = true, v.camera.goal }

func (v *viewport) endProof() { v.showingProof, v.camera.goal = false, v.beforeProof }

// closeInOn sends the camera to the cells of a proof.
func (v *viewport) closeInOn(proof box) {
	const roomySpan = 6
	v.camera.goal = framingOf(proof)
	v.camera.goal.span = max(v.camera.goal.span, min(v.beforeProof.span, roomySpan))
}

// moveCamera reports whether the camera is still moving.
func (v *viewport) moveCamera(host game.Host, elapsed game.Millis) (moving bool) {
	surface := host.Surface()
	if surface.Terminal || surface.Calm {
		v.camera.framing = v.camera.goal
	}
	if surface.Terminal {
		return false
	}
	seconds := float64(elapsed) / 1000
	for _, turn := range turns {
		if host.Held(turn.name) {
			v.camera.turn(turn.axis, float64(turn.by)*seconds)
			moving = true
		}
	}
	if host.Mode().Watched() && !v.handled && !surface.Calm {
		v.camera.turn(yAxis, demoSpin*seconds)
		moving = true
	}
	return v.camera.glide(elapsed) || moving
}
