package layout

import "arcade/internal/game"

// Records depend on every number that this file draws, and on these bounds.
const (
	randomTries = 32   // random orders that may end in a dead end
	searchSteps = 4000 // positions that the search for an order may visit
)

// Scramble puts a list in a random order.
func Scramble[T any](rand *game.Rand, list []T) {
	for i := len(list) - 1; i > 0; i-- {
		j := rand.Below(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}

// Deal returns a full board, and an order of pairs that clears it. The layout
// must come from [New]: the turtle has a deal of its own.
func (l *Layout) Deal(seed uint32) (Board, []Pair) {
	rand := game.Rand(seed)
	faces := drawFaces(&rand, l.Places())
	order := randomOrder(&rand, l.blank())
	if order == nil {
		order = append(order, l.order...)
	}
	return l.fill(&rand, order, faces), order
}

// Shuffle deals the board's tiles again, to the same places, so that it can be
// won. It returns the board as it is, and false, if the shape does not allow that.
func (b *Board) Shuffle(seed uint32) (Board, bool) {
	rand := game.Rand(seed)
	order := randomOrder(&rand, *b)
	if order == nil {
		order = searchOrder(*b)
	}
	if order == nil {
		return *b, false
	}
	var faces [][2]Tile
	var waiting [Kinds]Tile
	for _, tile := range b.Tiles {
		if tile == None {
			continue
		}
		if match := &waiting[tile.Kind()]; *match == None {
			*match = tile
		} else {
			faces, *match = append(faces, [2]Tile{*match, tile}), None
		}
	}
	return b.fill(&rand, order, faces), true
}

// drawFaces returns so many tiles in matching pairs: four of each kind, in a
// random order, and round again if need be.
func drawFaces(rand *game.Rand, tiles int) (faces [][2]Tile) {
	kinds := make([]Tile, Kinds)
	for i := range kinds {
		kinds[i] = Tile(i + 1)
	}
	kinds[Kinds-1] = FirstFlower
	Scramble(rand, kinds)
	for i := range tiles / 2 {
		first, second := kinds[i/2%Kinds], kinds[i/2%Kinds]
		if first >= FirstSeason {
			first += Tile(i % 2 * 2)
			second = first + 1
		}
		faces = append(faces, [2]Tile{first, second})
	}
	return faces
}

// fill gives each pair of an order matching faces, at random.
func (l *Layout) fill(rand *game.Rand, order []Pair, faces [][2]Tile) Board {
	Scramble(rand, faces)
	b := Board{Layout: l}
	for i, pair := range order {
		b.Tiles[pair[0]], b.Tiles[pair[1]] = faces[i][0], faces[i][1]
	}
	return b
}

// blank returns a full board whose faces do not matter.
func (l *Layout) blank() Board {
	b := Board{Layout: l}
	for p := range l.Sites {
		b.Tiles[p] = 1
	}
	return b
}

// randomOrder takes random pairs of free tiles, whatever their faces, until none
// is left. It returns nil if every try came to a dead end.
func randomOrder(rand *game.Rand, start Board) (order []Pair) {
	var free []Place
	for range randomTries {
		b := start
		order = order[:0]
		for free = b.appendFree(free[:0]); len(free) >= 2; free = b.appendFree(free[:0]) {
			i := rand.Below(len(free))
			j := (i + 1 + rand.Below(len(free)-1)) % len(free)
			order = append(order, Pair{free[i], free[j]})
			b.Remove(order[len(order)-1])
		}
		if len(free) == 0 {
			return order
		}
	}
	return nil
}

// An orderSearch looks for an order in which a shape can be cleared, whatever its
// faces. A dead end is a stack with nothing left to pair it with, so it tries
// first the tiles that have the most beneath them, and seldom has to go back.
type orderSearch struct {
	board Board
	depth [MaxPlaces]int // the longest chain of tiles that each covers
	order []Pair
	steps int
}

// searchOrder returns nil if there is no order, or none within the bound of work.
func searchOrder(b Board) []Pair {
	s := &orderSearch{board: b}
	for p := range b.Sites {
		for _, above := range b.Sites[p].Above {
			s.depth[above] = max(s.depth[above], s.depth[p]+1)
		}
	}
	if !s.clear() {
		return nil
	}
	return s.order
}

func (s *orderSearch) clear() bool {
	free := s.board.appendFree(nil)
	sortBy(free, func(p, q Place) bool { return s.depth[p] > s.depth[q] })
	for i, p := range free {
		for _, q := range free[i+1:] {
			s.steps++
			if s.steps > searchSteps {
				return false
			}
			first, second := s.board.Tiles[p], s.board.Tiles[q]
			s.board.Remove(Pair{p, q})
			s.order = append(s.order, Pair{p, q})
			if s.clear() {
				return true
			}
			s.board.Tiles[p], s.board.Tiles[q], s.order = first, second, s.order[:len(s.order)-1]
		}
	}
	return len(free) == 0 // while there are tiles, one at an end of the top level is free
}
