package quix

// fuseLength is the shortest trail that the fuse lights on.
const fuseLength = 3

// The fuse burns along the trail from its start.
type fuse struct {
	lit bool
	at  int // its index on the trail
}

// light is called on each step that the player stands still or is blocked.
func (f *fuse) light(trail []point) {
	f.lit = f.lit || len(trail) >= fuseLength
}

func (r *rules) burnFuse() killer {
	if !r.fuse.lit {
		return nothing
	}
	r.fuse.at++
	if r.fuse.at == len(r.player.trail)-1 {
		return theFuse
	}
	return nothing
}
