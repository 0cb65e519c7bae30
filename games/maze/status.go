package maze

// A status is what the line under the picture says of Rex.
type status uint8

const (
	silent status = iota
	liesInWait
	behindYou
	besideYou
	seenYou
	footsteps
	hunting
)

var statusLines = [...]string{
	liesInWait: "REX LIES IN WAIT",
	behindYou:  "RUN HE IS BEHIND YOU",
	besideYou:  "RUN HE IS BESIDE YOU",
	seenYou:    "REX HAS SEEN YOU",
	footsteps:  "FOOTSTEPS APPROACHING",
	hunting:    "HE IS HUNTING FOR YOU",
}

// Distances, in cells.
const (
	sight      = 5 // of Rex and the exit, for the player
	withinBite = 2
	rexSight   = 6
	earshot    = 8
)

// longestHunt is the most steps for which a distant Rex is reported.
const longestHunt = 8

// updateStatus runs once a step, so the line cannot flicker in between.
func (r *rules) updateStatus() {
	way, distance := r.clearLine(r.player.at, r.rex.at)
	hunt := 0 // the four nearer warnings end the hunt
	switch {
	case r.player.sees(r.maze, r.rex.at) > 0:
		r.status, hunt = silent, r.hunt
	case !r.rex.moving:
		r.status, hunt = liesInWait, min(r.hunt+1, longestHunt)
	case distance > 0 && distance <= withinBite && way == r.player.heading.times(-1):
		r.status = behindYou
	case distance > 0 && distance <= withinBite:
		r.status = besideYou
	case distance > 0 && distance <= rexSight:
		r.status = seenYou
	case r.rex.at.minus(r.player.at).length() <= earshot:
		r.status = footsteps
	case r.hunt > 0:
		r.status, hunt = hunting, r.hunt-1
	default:
		r.status = silent
	}
	r.hunt = hunt
}
