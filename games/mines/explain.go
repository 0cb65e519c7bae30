package mines

import (
	"strconv"

	"arcade/internal/game"
)

// letter returns a count as the original shows it: A for 1, up to Z for 26.
func letter(count int8) rune { return 'A' + rune(count) - 1 }

// explain gives a hint's verdict and its reason, with counts as digits or letters.
func (h *hint) explain(r *rules, digits bool) string {
	verdict := " is safe: "
	switch {
	case h.mined:
		verdict = " is a mine: "
	case r.states[h.cell] == flagged:
		verdict = " is safe, so its flag is wrong: "
	}
	return r.spot(h.cell).String() + verdict + h.because(r, digits) + "."
}

func (h *hint) because(r *rules, digits bool) string {
	name := func(c cell) string {
		count := string(letter(r.counts[c]))
		if r.counts[c] == 0 {
			count = "empty cell"
		} else if digits {
			count = strconv.Itoa(int(r.counts[c]))
		}
		return "the " + count + " at " + r.spot(c).String()
	}
	need, other := h.needs[0], h.needs[1]
	needs := func() string {
		if need == int(r.counts[h.first]) {
			return name(h.first) + " needs " + game.Count(need, "mine", "mines")
		}
		return name(h.first) + " needs " + game.Count(need, "more mine", "more mines")
	}

	switch h.reason {
	case byCorner:
		return "no mine is ever laid in a corner"
	case byOneClue:
		switch count := int(r.counts[h.first]); {
		case h.mined:
			return needs() + ", and has only " + game.Count(need, "cell", "cells") + " left"
		case count == 0:
			return name(h.first) + " touches no mine"
		default:
			return name(h.first) + " already touches its " + game.Count(count, "mine", "mines")
		}
	case byTwoClues:
		switch own := need - other; {
		case h.mined:
			return needs() + "; the cells it shares with " + name(h.second) + " can hold only " + strconv.Itoa(other) +
				", which leaves " + strconv.Itoa(own) + " for its " + game.Count(own, "other cell", "other cells")
		case own == 0:
			return needs() + " in cells it shares with " + name(h.second) + ", which then has all it needs"
		default:
			return needs() + " and has room for " + strconv.Itoa(own) + " elsewhere, so it shares " + strconv.Itoa(other) +
				" with " + name(h.second) + ", which then has all it needs"
		}
	case byTotal:
		if h.mined {
			return "the grid has " + game.Count(need, "mine", "mines") + " to find, and only " + game.Count(need, "cell", "cells") + " left"
		}
		return "every mine has been found elsewhere"
	}
	supposed, rest := "with a mine there", "the other mines"
	if h.mined {
		supposed, rest = "without one there", "the mines"
	}
	if h.total {
		rest = "the " + game.Count(need, "mine", "mines") + " still to find"
	}
	return supposed + ", no way of laying " + rest + " fits the " + game.Count(len(h.clues), "lit count", "lit counts")
}
