package turtle

import "arcade/games/mahjongg/layout"

// Boards is how many numbered deals there are: one for each seed of Turbo C.
const Boards = 1 << 16

// pile is the scrambled pile that every deal draws from. Its order is a figure
// read from Nels Anderson's Mah Jongg 3.0, without which the boards would not
// have their old numbers.
var pile = [Places]layout.Tile{
	2, 3, 28, 4, 23, 17, 29, 15, 5, 31, 31, 4, 25, 16, 42, 31, 20, 11, 28, 19, 14, 21, 26, 11,
	5, 34, 4, 19, 18, 34, 11, 23, 15, 15, 1, 1, 39, 33, 16, 20, 11, 21, 26, 21, 32, 10, 13, 5,
	28, 7, 30, 33, 8, 21, 14, 12, 12, 9, 36, 29, 28, 17, 40, 32, 13, 29, 33, 19, 35, 4, 32, 26,
	29, 5, 16, 20, 18, 3, 7, 3, 25, 26, 10, 12, 20, 22, 22, 2, 1, 33, 37, 38, 27, 25, 22, 18,
	18, 9, 8, 8, 3, 14, 19, 12, 27, 6, 32, 2, 22, 27, 24, 6, 31, 9, 8, 24, 41, 30, 6, 6,
	10, 7, 34, 15, 30, 9, 10, 23, 17, 7, 13, 30, 13, 14, 23, 2, 25, 16, 24, 24, 27, 34, 1, 17,
}

// turboC is the state of Turbo C's rand.
type turboC uint32

func (r *turboC) next() int {
	*r = *r*0x015A4E35 + 1
	return int(*r >> 16 & 0x7fff)
}

// Deal returns the board with that number.
func Deal(number uint16) *layout.Board {
	rand, left, board := turboC(number), pile, &layout.Board{Layout: Layout}
	for place := range Places {
		slot := rand.next() % Places
		for left[slot] == layout.None {
			slot = (slot + 1) % Places
		}
		board.Tiles[place], left[slot] = left[slot], layout.None
	}
	return board
}
