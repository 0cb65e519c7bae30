package session

import (
	"slices"

	"arcade/internal/game"
)

// How a held action repeats, unless the view is a [game.Repeater].
const (
	repeatDelay    game.Millis = 220
	repeatInterval game.Millis = 70
)

// HeldKeys are the keys and touch buttons that are down. Their repeats are timed
// here, since the system's own delay makes movement lag.
type HeldKeys struct {
	session *Session
	down    []heldKey
}

type heldKey struct {
	id     game.Key
	action *game.Action
	repeat game.Millis // when next, or Never
}

// Press begins an action, which lasts until the same id is released.
func (k *HeldKeys) Press(id game.Key, action *game.Action) {
	k.Release(id)
	key := heldKey{id, action, game.Never}
	if action.Repeats {
		delay, _ := k.rate()
		key.repeat = k.session.owner.Clock() + delay
	}
	k.down = append(k.down, key)
	k.session.Input(game.Input{Event: game.Press, Action: action.Name})
}

// Release lets a key go. Its action ends unless another key holds it too.
func (k *HeldKeys) Release(id game.Key) {
	i := slices.IndexFunc(k.down, func(key heldKey) bool { return key.id == id })
	if i < 0 {
		return
	}
	action := k.down[i].action
	k.down = slices.Delete(k.down, i, i+1)
	if !k.Holds(action.Name) {
		k.session.Input(game.Input{Event: game.Release, Action: action.Name})
	}
}

// ReleaseAll lets every key go.
func (k *HeldKeys) ReleaseAll() {
	for len(k.down) > 0 {
		k.Release(k.down[0].id)
	}
}

// Holds reports whether a key of the action is down.
func (k *HeldKeys) Holds(action string) bool {
	return slices.ContainsFunc(k.down, func(key heldKey) bool { return key.action.Name == action })
}

func (k *HeldKeys) rate() (delay, interval game.Millis) {
	if view, ok := k.session.View.(game.Repeater); ok {
		return view.RepeatRate()
	}
	return repeatDelay, repeatInterval
}

// Due returns the clock time of the next repeat, or Never.
func (k *HeldKeys) Due() game.Millis {
	due := game.Never
	for _, key := range k.down {
		due = min(due, key.repeat)
	}
	return due
}

// repeat repeats each held action at most once, so repeats never pile up.
func (k *HeldKeys) repeat(clock game.Millis) {
	for i := 0; i < len(k.down); i++ { // the view may release keys on the way
		if key := &k.down[i]; clock >= key.repeat {
			_, interval := k.rate()
			key.repeat = max(key.repeat+interval, clock+interval/2)
			k.session.Input(game.Input{Event: game.Repeat, Action: key.action.Name})
		}
	}
}
