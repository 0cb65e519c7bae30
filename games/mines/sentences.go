package mines

import (
	"strconv"

	"arcade/internal/game"
)

var stateNames = [...]string{covered: "covered", flagged: "flagged", queried: "queried", uncovered: "empty"}

const notDealt = "Uncover any cell first: the mines are laid after that."

func describe(r *rules, c cell) string {
	what := stateNames[r.states[c]]
	if r.isLettered(c) {
		what = game.Count(int(r.counts[c]), "mine", "mines") + " beside it"
	}
	return r.spot(c).String() + ": " + what + "."
}

const lastFlagWarning = "The last flag ends the game: you win only if every flag is right."

// fairnessWarning is for a board that was to be fair, and is not.
func fairnessWarning(r *rules) string {
	if r.fair || r.classic {
		return ""
	}
	return "This board may need a guess: no better one was found."
}

func verdict(r *rules, played game.Millis) string {
	switch {
	case r.outcome == game.Won:
		return "You win: every mine flagged in " + played.String() + "."
	case r.blast != noCell:
		return "You lose: " + r.spot(r.blast).String() + " was a mine."
	case r.flagsLeft == 0:
		return "You lose: " + game.Count(r.mines-r.rightFlags, "flag is", "flags are") + " wrong."
	}
	return "Game over, with " + strconv.Itoa(r.rightFlags) + " of " + strconv.Itoa(r.mines) + " flagged."
}

// refusal says why a move did nothing.
func refusal(r *rules, move string, c cell) string {
	in, count := r.tally(c), strconv.Itoa(int(r.counts[c]))
	switch {
	case !r.dealt:
		return notDealt
	case r.states[c] != uncovered:
		return r.spot(c).String() + " is " + stateNames[r.states[c]] + ": take that mark off first."
	case !r.isLettered(c) || move == moveQuery:
		return ""
	case in[covered] == 0:
		return "No unmarked cell is left around it."
	case move == moveClearAround:
		return "It counts " + count + ", with " + game.Count(in[flagged], "flag", "flags") + " beside it."
	}
	return "It counts " + count + ", with " + game.Count(in[covered]+in[flagged]+in[queried], "cell", "cells") + " hidden beside it."
}

// prospect says where a count stands, and what choosing it again would do.
func prospect(r *rules, c cell, tool string) string {
	in := r.tally(c)
	said := game.Count(int(r.counts[c]), "mine", "mines") + ": " + strconv.Itoa(in[flagged]) + " flagged, " + strconv.Itoa(in[covered]+in[queried]) + " covered."
	switch {
	case in[covered] == 0 || tool == moveQuery:
	case r.canFlagAround(c):
		said += " Press it again to flag them."
	case r.canClearAround(c) && tool == moveUncover:
		said += " Press it again to dig them."
	}
	return said
}
