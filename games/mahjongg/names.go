package mahjongg

import (
	"strconv"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/tile"
	"arcade/internal/game"
)

// firstWind is the first tile after the three suits, each of nine tiles and a dragon.
const firstWind = 31

var (
	suitNames   = [...]string{"dots", "bamboo", "characters"}
	dragonNames = [...]string{"white", "green", "red"}
	otherNames  = [...]string{
		"north wind", "south wind", "east wind", "west wind",
		"summer", "winter", "spring", "autumn",
		"chrysanthemum", "plum", "orchid", "bamboo flower",
	}
)

// tileNames puts a game's tiles into words.
type tileNames struct {
	host  game.Host
	rules *rules
	tiles *tileSet
}

// name says which tile was dealt to a place. Only the standard set has words
// for its pictures, and a terminal always labels the tiles as that set does.
func (n tileNames) name(place layout.Place) string {
	t := int(n.rules.dealt.Tiles[place])
	switch {
	case n.tiles.set != tile.Standard() && !n.host.Surface().Terminal:
		return "tile " + strconv.Itoa(t)
	case t >= firstWind:
		return otherNames[t-firstWind]
	case t%10 == 0:
		return dragonNames[t/10-1] + " dragon"
	}
	return strconv.Itoa(t%10) + " of " + suitNames[t/10]
}

func (n tileNames) describe(place layout.Place) string {
	return n.rules.board.Name(place) + " (" + n.name(place) + ")"
}

func (n tileNames) both(pair layout.Pair) string {
	return n.rules.board.Name(pair[0]) + " and " + n.rules.board.Name(pair[1])
}
