package player

import (
	"slices"
	"strings"

	"arcade/internal/game"
)

// A Keymap is a game's actions with the keys that a player has given them.
type Keymap struct {
	actions []game.Action
	own     []binding    // the player's own, at most one an action and device
	keys    [][]game.Key // in force, for each action
}

type binding struct {
	action string
	key    game.Key
}

func newKeymap(actions []game.Action) Keymap {
	k := Keymap{actions: actions}
	k.resolve()
	return k
}

// Bind gives an action a key, and takes that key from whatever had it.
func (k *Keymap) Bind(action string, key game.Key) {
	k.own = slices.DeleteFunc(k.own, func(b binding) bool {
		return b.key == key || b.action == action && b.key.IsPad() == key.IsPad()
	})
	k.own = append(k.own, binding{action, key})
	k.resolve()
}

// Reset gives every action its default keys again.
func (k *Keymap) Reset() { *k = newKeymap(k.actions) }

// resolve works out the keys in force. A player's own key replaces the action's
// defaults on that device, except that the arrows always work.
func (k *Keymap) resolve() {
	k.keys = make([][]game.Key, len(k.actions))
	for i, action := range k.actions {
		for _, b := range k.own {
			if b.action == action.Name {
				k.keys[i] = append(k.keys[i], b.key)
			}
		}
		for _, key := range action.Keys {
			displaces := func(b binding) bool {
				taken := b.key == key || b.key == key.Typed() && key.Typed() != key
				return taken || b.action == action.Name && b.key.IsPad() == key.IsPad() && !key.IsArrow()
			}
			if !slices.ContainsFunc(k.own, displaces) {
				k.keys[i] = append(k.keys[i], key)
			}
		}
	}
}

// Find returns a key's action, or nil. Its place counts first, then what it
// typed, then that in the other case. A letter of another alphabet that has no
// action of its own stands for the Latin one in its place.
func (k *Keymap) Find(typed, place game.Key, terminal bool) *game.Action {
	if i := slices.IndexFunc(k.own, func(b binding) bool { return b.key == typed }); i >= 0 {
		place = "" // chosen by what it types, so it beats a default's place
	} else {
		typed = typed.Latin(place)
	}
	lower := game.Key(game.Lower(string(typed)))
	for _, matches := range [...]func(game.Key) bool{
		func(key game.Key) bool { return key == place },
		func(key game.Key) bool { return key == typed },
		func(key game.Key) bool { return terminal && key.Typed() == lower },
		func(key game.Key) bool { return typed.IsCharacter() && game.Lower(string(key)) == string(lower) },
	} {
		for i, keys := range k.keys {
			if slices.ContainsFunc(keys, matches) {
				return &k.actions[i]
			}
		}
	}
	return nil
}

// First returns an action's best-known key on the keyboard, or "".
func (k *Keymap) First(action string) game.Key {
	for i := range k.actions {
		for _, key := range k.keys[i] {
			if k.actions[i].Name == action && !key.IsPad() {
				return key
			}
		}
	}
	return ""
}

// Labels lists the keys of the action with that index, on one device.
func (k *Keymap) Labels(action int, pad bool) string {
	var labels []string
	for _, key := range k.keys[action] {
		if key.IsPad() == pad && !slices.Contains(labels, key.Label()) {
			labels = append(labels, key.Label())
		}
	}
	return strings.Join(labels, ", ")
}

// Table lists the actions with their keys, and if asked their gamepad buttons.
func (k *Keymap) Table(withPad bool) game.Table {
	table := game.Table{Headings: []string{"Action", "Keys"}}
	if withPad {
		table.Headings = append(table.Headings, "Gamepad")
	}
	for i, action := range k.actions {
		row := []string{action.Label, k.Labels(i, false), k.Labels(i, true)}
		table.Rows = append(table.Rows, row[:len(table.Headings)])
	}
	return table
}

// KeyTable lists a game's actions with their default keys and gamepad buttons.
func KeyTable(g *game.Game) game.Table {
	keys := newKeymap(g.Actions)
	return keys.Table(true)
}
