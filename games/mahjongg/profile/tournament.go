package profile

import (
	"slices"

	"arcade/internal/game"
)

// A Tournament is one board that several people play in turn.
type Tournament struct {
	Board   uint16
	Minutes int
	// Results are the standings: the lowest score first, and of equals the earlier.
	Results []Result
	// Playing is whose turn is under way, or "".
	Playing string
}

// A Result is how one turn ended.
type Result struct {
	Name string
	Left int
}

// HasEntered reports whether a turn has been played or begun under a name, whatever its
// capitals from A to Z.
func (t *Tournament) HasEntered(name string) bool {
	name = game.Lower(name)
	return game.Lower(t.Playing) == name || slices.ContainsFunc(t.Results, func(r Result) bool { return game.Lower(r.Name) == name })
}

// Finish ends the turn that is under way, with so many tiles left.
func (t *Tournament) Finish(left int) {
	t.Results = append(t.Results, Result{t.Playing, left})
	for i := len(t.Results) - 1; i > 0 && t.Results[i-1].Left > left; i-- {
		t.Results[i-1], t.Results[i] = t.Results[i], t.Results[i-1]
	}
	t.Playing = ""
}
