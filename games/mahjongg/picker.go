package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/internal/game"
)

// nowhere stands for no place.
const nowhere = layout.Nowhere

var noPair = layout.Pair{nowhere, nowhere}

// A selection is the picks, the hint and the question that belong to one
// position. None of them outlives it.
type selection struct {
	// picked is the first pick and, while the pair waits for a yes, the second.
	picked     layout.Pair
	hinted     layout.Pair
	hintsShown int             // for this pick
	search     *winnableSearch // while a question waits for its answer
}

var noSelection = selection{picked: noPair, hinted: noPair}

func (s *selection) confirming() bool { return s.picked[1] != nowhere }

// offering reports whether a hint is on show, and waits for a yes.
func (s *selection) offering() bool { return s.hinted != noPair && s.picked == noPair }

// A picker turns the tiles that a player picks into pairs, or says why they are none.
type picker struct {
	host  game.Host
	rules *rules
	notes *notes
	names tileNames
	selection
}

// drop lets go of the selection, and of what was said about it.
func (p *picker) drop() {
	p.selection = noSelection
	p.notes.clear()
}

// find returns the top tile of a stack that was typed, or says why there is none.
func (p *picker) find(stack string) (layout.Place, bool) {
	column, row, ok := p.rules.board.ParseStack(stack)
	if !ok {
		p.notes.refuse(stack + " is no command, and no column A to " + columnLabel(p.rules.board.Columns-1) + " with a row 1 to " + rowLabel(len(p.rules.board.RowTops)-1) + ".")
		return nowhere, false
	}
	place, ok := p.rules.board.Top(column, row)
	if !ok {
		p.notes.refuse("There is no tile at " + stack + ".")
	}
	return place, ok
}

func (p *picker) pick(place layout.Place) {
	board := &p.rules.board
	if p.confirming() {
		if place == p.picked[1] {
			p.remove(p.picked)
			return
		}
		p.drop()
		if !board.Free(place) {
			return
		}
	}
	first := p.picked[0]
	switch pair := (layout.Pair{first, place}); {
	case board.Covered(place):
		p.notes.refuse(p.names.describe(place) + " is blocked: a tile lies on it.")
		p.notes.onTouch("Another tile lies on that one.")
	case !board.Free(place):
		p.notes.refuse(p.names.describe(place) + " is blocked on both sides.")
		p.notes.onTouch("That tile is blocked on both sides.")
	case place == first:
		p.drop()
		p.host.Say("Dropped.")
	case first == nowhere:
		hinted := p.hinted
		p.drop()
		if place == hinted[0] || place == hinted[1] {
			p.hinted = hinted // its partner stays lit
		}
		p.picked[0] = place
		p.host.Sound(game.Sound{Cue: pickCue})
		p.notes.prompt(p.names.describe(place) + " and?")
		p.notes.onTouch("The " + p.names.name(place) + ": tap its match.")
	case !board.Removable(pair):
		p.drop()
		p.notes.refuse(p.names.describe(first) + " and " + p.names.describe(place) + " do not match.")
	case confirmsPairs(p.host.Preferences()):
		p.picked, p.hinted = pair, noPair
		p.host.Sound(game.Sound{Cue: pickCue})
		p.notes.prompt("Remove "+p.names.both(pair)+"?", choice{"Yes", sayYes}, choice{"No", sayNo}, choice{"Always", sayAlways})
		p.notes.onTouch("Remove these two?")
	default:
		p.remove(pair)
	}
}

// confirmsPairs reports whether each pair waits for a yes. The original asks unless it is
// told not to, by its Always button or its -y flag.
func confirmsPairs(preferences game.Values) bool {
	return preferences.On(game.Original.Name) && preferences.On(confirmPreference)
}

// tap is pick for a finger, which changes its mind by tapping another free tile.
func (p *picker) tap(place layout.Place) {
	board, first := &p.rules.board, p.picked[0]
	if first != nowhere && place != first && board.Free(place) && !board.Removable(layout.Pair{first, place}) {
		p.drop()
	}
	p.pick(place)
}

// accept removes the pair that waits for a yes, if one does.
func (p *picker) accept() {
	if p.confirming() {
		p.remove(p.picked)
	} else if p.hinted != noPair {
		p.remove(p.hinted)
	}
}

func (p *picker) remove(pair layout.Pair) {
	// Knowing that the board can be won is advice like any other. It is counted
	// with the first pair, so that merely looking at a board does not begin a game.
	if p.rules.moves == 0 && toldWinnable(p.host, p.rules) {
		p.host.Play(moveHint)
	}
	p.host.Play(pairMove(p.rules.board.Layout, pair))
}
