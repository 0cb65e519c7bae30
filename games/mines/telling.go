package mines

import (
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
)

// This file puts the board into words. Until the game is over it reads only counts and the
// player's own marks, and so trusts a flag whether it is right or not.

// mostRelated is how many other counts are told with a cell.
const mostRelated = 3

func listCells(r *rules, cells []cell) string {
	var names []string
	for _, c := range cells {
		names = append(names, r.spot(c).String())
	}
	return strings.Join(names, "; ")
}

// unsettled returns a cell's neighbours that are neither uncovered nor flagged.
func unsettled(r *rules, c cell) (cells []cell) {
	for _, n := range r.around[c] {
		if r.states[n] == covered || r.states[n] == queried {
			cells = append(cells, n)
		}
	}
	return cells
}

// lacking returns how many flags a count still lacks.
func lacking(r *rules, c cell) int { return int(r.counts[c]) - r.tally(c)[flagged] }

// countsByEffort returns the counts for which effort is not negative, the least effort first.
// An effort is at most twice the number of neighbours.
func countsByEffort(r *rules, effort func(count cell, open []cell) int) (counts []cell) {
	var byEffort [2*mostNeighbours + 1][]cell
	for c := range r.cells {
		if !r.isLettered(c) {
			continue
		}
		if e := effort(c, unsettled(r, c)); e >= 0 {
			byEffort[e] = append(byEffort[e], c)
		}
	}
	for _, cells := range byEffort {
		counts = append(counts, cells...)
	}
	return counts
}

// unfinishedCounts puts first the counts that dig or flag would finish, and then those with few cells.
func unfinishedCounts(r *rules) []cell {
	return countsByEffort(r, func(c cell, open []cell) int {
		switch need := lacking(r, c); {
		case need >= 0 && len(open) == 0:
			return -1
		case need <= 0 || need == len(open):
			return 0
		}
		return len(open)
	})
}

func nameCount(r *rules, c cell) string {
	return "The " + strconv.Itoa(int(r.counts[c])) + " at " + r.spot(c).String()
}

// tellCount says all that a deduction from one count needs.
func tellCount(r *rules, c cell) string {
	name, need, open := nameCount(r, c), lacking(r, c), unsettled(r, c)
	cells := game.Count(len(open), "covered cell", "covered cells")
	switch {
	case need < 0:
		flags := slices.DeleteFunc(slices.Clone(r.around[c]), func(n cell) bool { return r.states[n] != flagged })
		return name + " has too many flags: " + listCells(r, flags) + "."
	case len(open) == 0:
		return name + " is finished."
	case need == 0:
		return name + " has its flags, and " + cells + ": " + listCells(r, open) + ". Type dig to clear around it."
	}
	text := name + " needs " + game.Count(need, "mine", "mines") + " in " + cells + ": " + listCells(r, open) + "."
	if need == len(open) {
		text += " Type flag to mark around it."
	}
	return text
}

// tellAround adds to a count those that overlap it most, for a deduction from two of them.
// For any other cell it gives the simplest counts beside it.
func tellAround(r *rules, c cell) string {
	if !r.isLettered(c) {
		text := r.spot(c).String() + " is " + cellWord(r, c) + "."
		counts := slices.DeleteFunc(unfinishedCounts(r), func(n cell) bool { return !r.touch(c, n) })
		for _, n := range counts[:min(len(counts), mostRelated)] {
			text += "\n" + nameCount(r, n) + " needs " + strconv.Itoa(max(lacking(r, n), 0)) + " in " + game.Count(len(unsettled(r, n)), "cell", "cells") + "."
		}
		if len(counts) > mostRelated {
			text += " It touches " + game.Count(len(counts)-mostRelated, "more count", "more counts") + "."
		} else if len(counts) == 0 {
			text += " No unfinished count touches it."
		}
		return text
	}
	text, own := tellCount(r, c), unsettled(r, c)
	related := countsByEffort(r, func(other cell, open []cell) int {
		shared := len(open) - len(without(open, own))
		if differing := len(own) + len(open) - 2*shared; shared > 0 && differing > 0 {
			return differing
		}
		return -1
	})
	for _, other := range related[:min(len(related), mostRelated)] {
		open := unsettled(r, other)
		text += "\n" + nameCount(r, other) + " needs " + strconv.Itoa(max(lacking(r, other), 0)) + " in the same cells"
		if less := without(own, open); len(less) > 0 {
			text += ", without " + listCells(r, less)
		}
		if more := without(open, own); len(more) > 0 {
			text += ", plus " + listCells(r, more)
		}
		text += "."
	}
	return text
}

func without(cells, others []cell) []cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c cell) bool { return slices.Contains(others, c) })
}

// cellWord follows "is".
func cellWord(r *rules, c cell) string {
	switch {
	case r.isLettered(c):
		return "a " + strconv.Itoa(int(r.counts[c]))
	case r.over() && r.mined[c]:
		return "mined"
	case r.over() && r.states[c] == flagged:
		return "wrongly flagged"
	}
	return stateNames[r.states[c]]
}

func tellUncovered(r *rules, cells []cell) string {
	if len(cells) > mostNamed {
		return "Uncovered " + strconv.Itoa(len(cells)) + " cells, with " + strconv.Itoa(int(r.cells)-r.mines-r.cleared) + " to go."
	}
	text := ""
	for _, c := range cells {
		text += " " + r.spot(c).String() + " is " + cellWord(r, c) + "."
	}
	return text
}

func tellLayer(r *rules, z int) string {
	rows := runs(r.size[yAxis], func(y int) string {
		cells := runs(r.size[xAxis], func(x int) string { return " is " + cellWord(r, r.cell(spot{x, y, z})) })
		return ": x " + strings.Join(cells, ", ") + "."
	})
	return "Row " + strings.Join(rows, "\nRow ")
}

// runs numbers some texts from 0, and tells neighbours that are alike once: "2 to 5 is empty".
func runs(count int, text func(int) string) (told []string) {
	for from, to := 0, 0; from < count; from = to + 1 {
		same, numbers := text(from), strconv.Itoa(from)
		to = from
		for to+1 < count && text(to+1) == same {
			to++
		}
		if to > from {
			numbers += " to " + strconv.Itoa(to)
		}
		told = append(told, numbers+same)
	}
	return told
}
