package tui

import "arcade/internal/api"

// A Player is who a visitor to a server is.
type Player struct {
	Name      string // empty until they choose one
	LostName  bool   // they had one that they could not keep
	Watchable bool
	// Save keeps the two for next time. It is nil for a visitor without a key.
	Save func(name string, watchable bool) error
	// Changes brings the name and privacy whenever another device or the operator changes them.
	Changes <-chan Player
}

// identity is who the visitor is: their name, and whether others may watch them.
type identity struct {
	player  Player
	tasks   *tasks
	renamed func(name string)
	report  func(error) // takes the result of a write
}

func (id *identity) guest() bool { return id.player.Save == nil }

// shownName is the visitor's name as others see it.
func (id *identity) shownName() string {
	if id.player.Name == "" {
		return "A guest"
	}
	return api.ShownName(id.player.Name, !id.guest())
}

// rename takes the name that the visitor's player now has.
func (id *identity) rename(name string) {
	if name != id.player.Name {
		id.player.Name = name
		id.renamed(name)
	}
}

// follow takes a change that another device or the operator has made.
func (id *identity) follow(changed Player) {
	id.player.Watchable = changed.Watchable
	id.rename(changed.Name)
}

// claim changes the visitor's name, and calls done with the server's refusal or with nil.
func (id *identity) claim(name string, done func(error)) {
	if id.guest() {
		id.rename(name)
		done(nil)
		return
	}
	save, watchable := id.player.Save, id.watchable()
	id.tasks.store(func() error { return save(name, watchable) }, func(err error) {
		if err == nil {
			id.rename(name)
		}
		done(err)
	})
}

func (id *identity) watchable() bool { return id.player.Watchable }

// setWatchable takes effect at once, and is stored in the background.
func (id *identity) setWatchable(watchable bool) {
	id.player.Watchable = watchable
	if save := id.player.Save; save != nil {
		id.tasks.store(func() error { return save("", watchable) }, id.report)
	}
}
