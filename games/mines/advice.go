package mines

import "slices"

// A role is a cell's part in a hint.
type role uint8

const (
	noRole      role = iota
	countedRole      // is counted by a clue
	sharedRole       // by both of two
	provedRole       // is a mine beside one
	clueRole
	subjectRole // is the cell that the hint is about
)

// advice is the hint on show, and each cell's part in it.
type advice struct {
	adviser *adviser // made for the first hint
	hint    *hint    // nil if none is on show
	roles   []role
}

// find works a hint out, and reports whether there is one.
func (a *advice) find(r *rules) bool {
	if a.adviser == nil {
		a.adviser = newAdviser(r)
	}
	a.hint = a.adviser.advise()
	return a.hint != nil
}

// whyNone says why find found nothing.
func (a *advice) whyNone() string {
	if a.adviser.exhaustive {
		return "No cell is certain. You will have to guess."
	}
	return "No proof was found. You may have to guess."
}

// assignRoles singles out the cells of the hint's proof, and returns the box round them.
func (a *advice) assignRoles(r *rules) box {
	h := a.hint
	a.roles = make([]role, r.cells)
	proof := box{r.spot(h.cell), r.spot(h.cell)}
	for _, c := range h.clues {
		for _, n := range r.around[c] {
			switch {
			case r.states[n] == uncovered:
				continue
			case slices.Contains(h.proved, n):
				a.roles[n] = provedRole
			case a.roles[n] != noRole && h.reason == byTwoClues:
				a.roles[n] = sharedRole
			default:
				a.roles[n] = countedRole
			}
			proof = proof.including(r.spot(n))
		}
		a.roles[c], proof = clueRole, proof.including(r.spot(c))
	}
	a.roles[h.cell] = subjectRole
	return proof
}
