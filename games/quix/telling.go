package quix

import (
	"strconv"

	"arcade/internal/game"
)

// sparkNotice is the number of steps within which a spark is told after every move.
const sparkNotice = 20

// A stretch is what lies in one direction from the player.
type stretch int

const (
	alongEdge stretch = iota
	toEdge            // across the open field
	toLine            // which ends at the player's own line, or where that began
)

// reach returns how many steps the player can take in a direction, as movePlayer would take them.
func (r *rules) reach(heading point) (steps int, kind stretch) {
	p, b := &r.player, &r.board
	at := p.at.plus(heading)
	if p.drawing() || b.cells.at(at) == open {
		for ; b.cells.at(at) == open; at = at.plus(heading) {
			steps++
		}
		if b.cells.at(at) == edge && at != b.edge[p.along] {
			return steps + 1, toEdge
		}
		return steps, toLine
	}
	for _, way := range [...]int{clockwise, anticlockwise} {
		for b.edge[b.edge.step(p.along, way*(steps+1))] == at {
			at = at.plus(heading)
			steps++
		}
		if steps > 0 {
			break
		}
	}
	return steps, alongEdge
}

func (r *rules) tellWays() (text string) {
	var byKind [toLine + 1][]string
	for _, way := range ways {
		if steps, kind := r.reach(headings[way]); steps > 0 {
			byKind[kind] = append(byKind[kind], string(way)+" "+strconv.Itoa(steps))
		}
	}
	for kind, label := range [...]string{alongEdge: "Along the edge: ", toEdge: "Across to the edge: ", toLine: "Towards your own line: "} {
		if byKind[kind] != nil {
			text += " " + label + game.Either(byKind[kind]) + "."
		}
	}
	if text == "" {
		return "Your own line shuts you in. Type wait."
	}
	return text[1:]
}

func tellPlace(at point) string {
	return "column " + strconv.Itoa(at.x) + ", row " + strconv.Itoa(at.y)
}

// tellGap says how to get somewhere: "left 5 and up 9".
func tellGap(gap point) string {
	var parts []string
	for _, way := range [...]game.Move{moveLeft, moveRight, moveUp, moveDown} {
		if steps := gap.x*headings[way].x + gap.y*headings[way].y; steps > 0 {
			parts = append(parts, string(way)+" "+strconv.Itoa(steps))
		}
	}
	if parts == nil {
		return "here"
	}
	return game.All(parts)
}

// movesBetween counts a diagonal as one move, as it is for the QIX.
func movesBetween(p, q point) int { return max(p.x-q.x, q.x-p.x, p.y-q.y, q.y-p.y) }

// tellDangers tells the fuse, the nearest QIX and the sparx that matter, or else all of them.
func (r *rules) tellDangers(all bool) (text string) {
	p := &r.player
	if r.fuse.lit {
		text = "The fuse is " + game.Count(len(p.trail)-1-r.fuse.at, "step", "steps") + " behind you! "
	}
	nearest, fromLine := point{}, width
	for i := range r.qixes {
		head := r.qixes[i].head()
		if i == 0 || movesBetween(head, p.at) < movesBetween(nearest, p.at) {
			nearest = head
		}
		for _, at := range p.trail {
			fromLine = min(fromLine, movesBetween(head, at))
		}
		if all {
			text += "QIX: " + tellGap(head.minus(p.at)) + ". "
		}
	}
	if !all && len(r.qixes) > 1 {
		text += "Nearest "
	}
	if !all && len(r.qixes) > 0 {
		text += "QIX: " + tellGap(nearest.minus(p.at)) + ". "
	}
	if fromLine < width {
		text += "Your line is " + strconv.Itoa(fromLine) + " from a QIX. "
	}
	return text + r.tellSparx(all)
}

// tellSparx gives the distance along the edge to a player who is on it, and otherwise the direction.
func (r *rules) tellSparx(all bool) (text string) {
	p, edge := &r.player, r.board.edge
	for _, s := range r.sparx {
		steps, at := edge.step(-1, (p.along-s.along)*s.way)+1, edge[s.along] // one that is here has a lap to go
		switch {
		case p.drawing() && (all || movesBetween(at, p.at) <= sparkNotice/2):
			text += "Spark: " + tellGap(at.minus(p.at)) + ". "
		case !p.drawing() && (all || steps <= sparkNotice):
			from := map[point]string{up: "above", down: "below", left: "the left", right: "the right"}[edge[edge.step(p.along, -s.way)].minus(p.at)]
			text += "Spark: " + game.Count(steps, "step", "steps") + " away, coming from " + from + ". "
		}
	}
	if text == "" && len(r.sparx) > 0 {
		return "No spark is near."
	}
	return text
}
