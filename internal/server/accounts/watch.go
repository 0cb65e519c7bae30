package accounts

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"arcade/internal/server/store"
)

// Watchers are the connected devices that want to hear of changes to their players.
type Watchers struct {
	mu  sync.Mutex
	all map[*watcher]bool
}

type watcher struct {
	device  *Device
	changed func(store.Player, error)
	begun   atomic.Int64 // counts the reads

	mu   sync.Mutex
	told int64 // the number of the last read that was passed on
}

// Watch calls changed now, and at each [Watchers.Notify] until the context ends.
// Changed is given a refusal once the player is banned or the device is dropped.
// It must not block.
func (d *Device) Watch(ctx context.Context, changed func(store.Player, error)) {
	w, watchers := &watcher{device: d, changed: changed}, &d.accounts.Watchers
	watchers.add(w)
	context.AfterFunc(ctx, func() { watchers.remove(w) })
	w.look(ctx)
}

// look reads the player under no lock. If two reads overlap, the earlier never overwrites the later.
func (w *watcher) look(ctx context.Context) {
	number := w.begun.Add(1)
	p, err := w.device.DB.Player(ctx)
	if err != nil && !errors.Is(err, store.ErrBanned) && !errors.Is(err, store.ErrDropped) {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if number > w.told {
		w.told = number
		w.changed(p, w.device.accounts.Refusals.FromStore(err))
	}
}

func (ws *Watchers) add(w *watcher) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if ws.all == nil {
		ws.all = map[*watcher]bool{}
	}
	ws.all[w] = true
}

func (ws *Watchers) remove(w *watcher) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	delete(ws.all, w)
}

// Notify tells every watcher how its player now stands.
func (ws *Watchers) Notify(ctx context.Context) {
	ws.mu.Lock()
	all := slices.Collect(maps.Keys(ws.all))
	ws.mu.Unlock()
	for _, w := range all {
		w.look(ctx)
	}
}
