package mahjongg

import "arcade/internal/game"

func (extras) Items() []game.NamedItem {
	return []game.NamedItem{{Item: "tiles", Name: "tile set"}, {Item: "draft", Name: "Tile Maker drawing"}, {Item: layoutsItem, Name: "imported layouts"}}
}
