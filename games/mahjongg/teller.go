package mahjongg

import (
	"slices"
	"strconv"
	"strings"

	"arcade/games/mahjongg/layout"
	"arcade/internal/game"
)

// A teller puts a board into words. It never names a tile that is out of sight.
type teller struct {
	board *layout.Board
	names tileNames
}

func (t teller) extent() string {
	return "The columns are A to " + columnLabel(t.board.Columns-1) + ", and the rows 1 to " + rowLabel(len(t.board.RowTops)-1) + "."
}

// inSight reports whether a place has the top tile of its stack, with a quarter or more showing.
func (t teller) inSight(place layout.Place) bool {
	site := t.board.Site(place)
	if top, ok := t.board.Top(site.Column, site.Row); !ok || top != place {
		return false
	}
	var hidden [4]bool
	for p := range t.board.Sites {
		over := &t.board.Sites[p]
		if t.board.Tiles[p] == layout.None || over.Level <= site.Level {
			continue
		}
		for quarter := range hidden {
			x, y := site.X+quarter%2-over.X, site.Y+quarter/2-over.Y
			hidden[quarter] = hidden[quarter] || min(x, y) >= 0 && max(x, y) <= 1
		}
	}
	return hidden != [4]bool{true, true, true, true}
}

// places returns those that pass a test.
func (t teller) places(test func(layout.Place) bool) (places []layout.Place) {
	for p := range layout.Place(t.board.Places()) {
		if test(p) {
			places = append(places, p)
		}
	}
	return places
}

// byKind groups the tiles that match, in the order of the tile set.
func (t teller) byKind(places []layout.Place) (kinds [layout.Kinds][]layout.Place) {
	for _, p := range places {
		kind := t.board.Tiles[p].Kind()
		kinds[kind] = append(kinds[kind], p)
	}
	return kinds
}

func (t teller) tile(place layout.Place) string {
	if !t.inSight(place) {
		return "a hidden tile at " + t.board.Name(place)
	}
	return t.names.name(place) + " at " + t.board.Name(place)
}

func (t teller) tiles(places []layout.Place) string {
	var tiles []string
	for _, p := range places {
		tiles = append(tiles, t.tile(p))
	}
	return game.All(tiles)
}

// group names tiles that match, whether or not they are on the board: "5 of dots at A5 and H1".
func (t teller) group(places []layout.Place) string {
	var parts []string
	for i, p := range places {
		part := t.board.Name(p)
		if i == 0 || t.names.name(p) != t.names.name(places[i-1]) {
			part = t.names.name(p) + " at " + part
		}
		parts = append(parts, part)
	}
	return game.All(parts)
}

func (t teller) free() string {
	var alike, alone []string
	for _, places := range t.byKind(t.places(t.board.Free)) {
		if len(places) > 1 {
			alike = append(alike, t.group(places))
		} else if len(places) == 1 {
			alone = append(alone, t.group(places))
		}
	}
	text := stuckNote.text
	if alike != nil {
		text = "Free and alike: " + strings.Join(alike, "; ") + "."
	}
	if alone != nil {
		text += "\nFree alone: " + strings.Join(alone, "; ") + "."
	}
	return text
}

// called reports whether each word is in a tile's name. Three letters of a word are enough.
func (t teller) called(place layout.Place, words []string) bool {
	name := " " + t.names.name(place) + " of "
	if tile := t.board.Tiles[place]; tile >= layout.FirstFlower {
		name += "flowers "
	} else if tile >= layout.FirstSeason {
		name += "seasons "
	}
	for _, word := range words {
		if len(word) < 3 {
			word += " "
		}
		if !strings.Contains(name, " "+strings.TrimSuffix(word, "s")) {
			return false
		}
	}
	return true
}

// where gives a line to each kind of tile that the words name, or returns "".
func (t teller) where(words []string) (text string) {
	for _, places := range t.byKind(t.places(t.inSight)) {
		if !slices.ContainsFunc(places, func(p layout.Place) bool { return t.called(p, words) }) {
			continue
		}
		var free, blocked []layout.Place
		for _, p := range places {
			if t.board.Free(p) {
				free = append(free, p)
			} else {
				blocked = append(blocked, p)
			}
		}
		if free != nil {
			text += "Free: " + t.group(free) + ". "
		}
		if blocked != nil {
			text += "Blocked: " + t.group(blocked) + "."
		}
		text += "\n"
	}
	return text
}

// held returns those of some places that have a tile.
func (t teller) held(places []layout.Place) []layout.Place {
	return t.places(func(p layout.Place) bool { return t.board.Tiles[p] != layout.None && slices.Contains(places, p) })
}

// standing says whether a tile is free, and if not what blocks it.
func (t teller) standing(place layout.Place) string {
	site := t.board.Site(place)
	text := "The " + strings.TrimPrefix(t.tile(place), "a ") + ", on level " + strconv.Itoa(site.Level+1) + ", "
	switch {
	case t.board.Free(place):
		return text + "is free."
	case t.board.Covered(place):
		return text + "lies under " + t.tiles(t.held(site.Above)) + "."
	}
	return text + "is blocked on the left by " + t.tiles(t.held(site.Left)) + ", and on the right by " + t.tiles(t.held(site.Right)) + "."
}

// blocked says which tiles a tile keeps from being free.
func (t teller) blocked(place layout.Place) string {
	blocked := t.places(func(p layout.Place) bool {
		site := t.board.Site(p)
		beside := slices.Contains(site.Left, place) || slices.Contains(site.Right, place)
		return t.board.Tiles[p] != layout.None && !t.board.Free(p) && (beside || slices.Contains(site.Above, place))
	})
	if blocked == nil {
		return "It blocks nothing."
	}
	var tiles []string
	for _, p := range blocked {
		if t.board.Name(p) == t.board.Name(place) {
			tiles = append(tiles, "the tile under it")
		} else {
			tiles = append(tiles, t.tile(p))
		}
	}
	return "It blocks " + game.All(tiles) + "."
}

func (t teller) row(row int) string {
	var tiles []string
	for column := range t.board.Columns {
		if p, ok := t.board.Top(column, row); ok {
			tile := t.tile(p)
			if level := t.board.Site(p).Level; level > 0 {
				tile += ", level " + strconv.Itoa(level+1)
			}
			if t.board.Free(p) {
				tile += ", free"
			}
			tiles = append(tiles, tile)
		}
	}
	if tiles == nil {
		return "empty."
	}
	return strings.Join(tiles, "; ") + "."
}

// changes says which tiles have gone or come back since an earlier position, and what that freed.
func (t teller) changes(before *layout.Board) (text string) {
	if back := t.places(func(p layout.Place) bool { return before.Tiles[p] == layout.None && t.board.Tiles[p] != layout.None }); back != nil {
		return "Put back " + t.group(back) + "."
	}
	text = "Removed " + t.group(t.places(func(p layout.Place) bool { return before.Tiles[p] != t.board.Tiles[p] })) + "."
	free := t.byKind(t.places(t.board.Free))
	var freed []string
	for _, p := range t.places(func(p layout.Place) bool { return t.board.Free(p) && !before.Free(p) }) {
		var matches []string
		for _, other := range free[t.board.Tiles[p].Kind()] {
			if other != p {
				matches = append(matches, t.board.Name(other))
			}
		}
		tile := t.tile(p)
		if matches != nil {
			tile += ", which matches " + game.All(matches)
		}
		freed = append(freed, tile)
	}
	if freed != nil {
		text += " Freed " + strings.Join(freed, "; ") + "."
	} else if t.board.Left() > 0 {
		text += " That freed nothing."
	}
	earlier := teller{before, t.names}
	if shown := t.places(func(p layout.Place) bool { return t.inSight(p) && !t.board.Free(p) && !earlier.inSight(p) }); shown != nil {
		text += " Now in sight, but blocked: " + t.tiles(shown) + "."
	}
	return text
}
