package mahjongg

import (
	"arcade/games/mahjongg/tile"
	"arcade/internal/game"
)

// tilesItem is where the player's own set is stored.
const tilesItem = "tiles"

// A tileSet is the set that the player has chosen.
type tileSet struct {
	host   game.StorageHost
	set    *tile.Set
	choice string // the preference that set was loaded for
}

func (t *tileSet) choose(choice string) {
	if choice != t.choice {
		t.choice, t.set = choice, t.load(choice)
	}
}

func (t *tileSet) load(choice string) *tile.Set {
	switch choice {
	case "flags":
		return tile.Flags()
	case "blank":
		return tile.Blank()
	case "own":
		why := "you have no tile set of your own yet: load one from Setup, or draw one in the Tile Maker"
		if text := t.host.Load(tilesItem); text != "" {
			set, err := tile.Decode(text)
			if err == nil {
				return set
			}
			why = err.Error()
		}
		t.host.Prefer(tilesPreference, "standard")
		tell(t.host, "Tile set", "You have the standard tiles, because "+why+".")
	}
	return tile.Standard()
}

// open makes a .til file the player's own set.
func (t *tileSet) open(name string, file []byte) {
	set, err := tile.Parse(file)
	if err != nil {
		tell(t.host, "Tile set", game.Quote(name)+" was not loaded: "+err.Error()+".")
		return
	}
	t.host.Store(tilesItem, tile.Encode(set)) // if it fails the player is told, and has the set for now
	t.host.Prefer(tilesPreference, "own")
	t.choice, t.set = "own", set
	t.host.Say("Loaded the tile set " + set.Name() + ".")
}
