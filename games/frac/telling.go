package frac

import (
	"strconv"
	"strings"

	"arcade/internal/game"
)

const placesHelp = "The columns are A to F from the left, and the rows 1 to 6 from the back."

const (
	mostPlaces = 4 // that fit names for each way that a block can lie
	tallStack  = 8 // the height from which each new block comes with a warning
)

func placeName(x, y int) string { return string(rune('A'+x)) + strconv.Itoa(y+1) }

func (b block) edges() string {
	return strconv.Itoa(b.w) + " wide, " + strconv.Itoa(b.d) + " deep, " + strconv.Itoa(b.h) + " high"
}

func restingOn(z int) string {
	if z == 0 {
		return "on the floor"
	}
	return "at height " + strconv.Itoa(z)
}

// tellLanding says what the block's shadow shows.
func tellLanding(r *rules) string {
	s := &r.well.stack
	landed := s.landing(r.block)
	text := "At " + placeName(landed.x, landed.y) + " it would land " + restingOn(landed.z)
	if gaps := s.buries(landed); gaps > 0 {
		text += ", and bury " + game.Count(gaps, "gap", "gaps")
	} else {
		text += ", and bury nothing"
	}
	full := 0
	for z := landed.z; z < landed.top(); z++ {
		if s[z]|landed.footprint() == fullLayer {
			full++
		}
	}
	if full > 0 {
		text += ". It would clear " + game.Count(full, "layer", "layers")
	}
	return text + "."
}

func tellWarning(r *rules) string {
	if height := r.well.height(); height >= tallStack {
		return "The cubes stand " + strconv.Itoa(height) + " high, of " + strconv.Itoa(wellHeight) + ". "
	}
	return ""
}

// tellFits gives a line to each way that the block can lie. Of the places that bury the fewest gaps,
// it names the lowest.
func tellFits(r *rules) (text string) {
	s := &r.well.stack
	for i, b := range [...]block{r.block, r.block.turned(), r.block.turnedBack()} {
		if i > 0 && b.sameEdges(r.block) || !s.fits(b) {
			continue
		}
		var places []string
		var gaps, height int
		for at := range layerCells {
			goal := b
			goal.x, goal.y = at%wellSide, at/wellSide
			if _, arrives := route(s, b, goal); !arrives {
				continue
			}
			landed := s.landing(goal)
			buried := s.buries(landed)
			if places == nil || buried < gaps || buried == gaps && landed.z < height {
				places, gaps, height = nil, buried, landed.z
			}
			if buried == gaps && landed.z == height {
				places = append(places, placeName(goal.x, goal.y))
			}
		}
		if len(places) > mostPlaces+1 {
			places = append(places[:mostPlaces], strconv.Itoa(len(places)-mostPlaces)+" more")
		}
		text += [...]string{"As it is", "After turn", "After turn-back"}[i] + ", " + b.edges() + ": " + restingOn(height) + ", " + game.Either(places)
		if gaps > 0 {
			text += ", but it buries " + game.Count(gaps, "gap", "gaps")
		}
		text += ".\n"
	}
	if text == "" {
		return "The block has no room."
	}
	return text
}

func tellHeights(r *rules) (text string) {
	s := &r.well.stack
	if s.height() == 0 {
		return "The well is empty."
	}
	for y := range wellSide {
		var heights []string
		level := true
		for x := range wellSide {
			z := wellHeight
			for z > 0 && !s[z-1].has(x, y) {
				z--
			}
			heights = append(heights, strconv.Itoa(z))
			level = level && heights[x] == heights[0]
		}
		if level {
			heights = []string{"all " + heights[0]}
		}
		text += "Row " + strconv.Itoa(y+1) + ": " + strings.Join(heights, ", ") + ".\n"
	}
	if gaps := s.holeCount(); gaps > 0 {
		text += game.Count(gaps, "gap is", "gaps are") + " buried."
	}
	return text
}

func tellLayer(s *stack, z int) string {
	if s[z] == 0 {
		return "That layer is empty."
	}
	text, holes := "Layer "+strconv.Itoa(z+1)+" has "+game.Count(layerCells-s[z].count(), "gap", "gaps")+".", s.holes()[z]
	for i, gaps := range [...]layer{fullLayer &^ s[z] &^ holes, holes} {
		var stretches []string
		for y := range wellSide {
			for x := 0; x < wellSide; x++ {
				from := x
				for x < wellSide && gaps.has(x, y) {
					x++
				}
				if x == from+1 {
					stretches = append(stretches, placeName(from, y))
				} else if x > from {
					stretches = append(stretches, placeName(from, y)+" to "+placeName(x-1, y))
				}
			}
		}
		if stretches != nil {
			text += [...]string{" Open: ", " Buried: "}[i] + game.All(stretches) + "."
		}
	}
	return text
}
