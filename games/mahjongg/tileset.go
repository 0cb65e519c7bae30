package mahjongg

import (
	"arcade/games/mahjongg/tile"
	"arcade/internal/game"
)

// tilesItem is where the player's own set is stored.
const tilesItem = "tiles"

// A tileSet is the set that the player has chosen.
type tileSet struct {
	host game.StorageHost
	set  *tile.Set
	// What set was loaded for: the preference, the stored text of an own set, and the phase.
	choice, text string
	phase        game.Phase
}

// follow keeps up with the preference. The Tile Maker may replace the player's own
// set while the game is paused, so that is looked at again when the phase changes.
func (t *tileSet) follow(choice string) {
	phase := t.host.Phase()
	if choice != t.choice || choice == "own" && phase != t.phase && t.host.Load(tilesItem) != t.text {
		t.choice, t.set = choice, t.load(choice)
	}
	t.phase = phase
}

// name returns the name to show beside the board. The usual tiles need none.
func (t *tileSet) name() string {
	if t.set == tile.Standard() {
		return ""
	}
	return t.set.Name()
}

func (t *tileSet) load(choice string) *tile.Set {
	switch choice {
	case "flags":
		return tile.Flags()
	case "blank":
		return tile.Blank()
	case "own":
		why := "you have no tile set of your own yet: load one under More, then Extras, or draw one in the Tile Maker"
		t.text = t.host.Load(tilesItem)
		if t.text != "" {
			set, err := tile.Decode(t.text)
			if err == nil {
				return set
			}
			why = err.Error()
		}
		t.host.Prefer(tilesPreference, "standard")
		tell(t.host, "Tile set", "You have the Chinese tiles, because "+why+".")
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
	t.host.Store(tilesItem, t.host.Load(tilesItem), tile.Encode(set)) // if it fails the player is told, and has the set for now
	t.host.Prefer(tilesPreference, "own")
	t.choice, t.set, t.text = "own", set, t.host.Load(tilesItem)
	t.host.Say("Loaded the tile set " + set.Name() + ".")
	warnIfIllegible(t.host, "Tile set", set.Name())
}
