package mahjongg

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// sharedUI is what the title and the game have in common: the commands that need
// no board, the look of things, and the boss screen.
type sharedUI struct {
	host    game.StorageHost
	dialogs dialogs
	tiles   tileSet
	look    look
	panel   panel
	text    screen.Grid // the panel's, on a canvas
	boss    bool
}

// newSharedUI takes no rules for the title.
func newSharedUI(host game.StorageHost, r *rules) *sharedUI {
	return &sharedUI{host: host, dialogs: dialogs{host, r}, tiles: tileSet{host: host}}
}

// update follows the preferences, and stops the clock for the boss.
func (u *sharedUI) update(pace *game.Pace) {
	preferences := u.host.Preferences()
	u.look.choose(preferences)
	u.tiles.follow(preferences[tilesPreference])
	if u.boss {
		pace.Cover()
	}
}

// intercept takes the input that is no matter for a view, and reports whether it was.
func (u *sharedUI) intercept(in game.Input) bool {
	switch {
	case in.Event == game.File:
		u.tiles.open(in.Name, in.Data)
	case (in.Event == game.Click || in.Event == game.Hover) && u.host.Surface().Terminal && !u.host.Preferences().On(mousePreference):
	case u.boss:
		u.boss = !in.Skips()
	default:
		return false
	}
	return true
}

func (u *sharedUI) do(c command) {
	switch c {
	case doPlay:
		u.host.Begin()
	case doRestore:
		u.dialogs.restore()
	case doSetup:
		u.dialogs.openSetup()
	case doStatistics:
		u.dialogs.openStatistics()
	case doTournament:
		u.dialogs.openTournament()
	case doCommands:
		u.host.Show(game.HelpPage)
	case doMenu:
		u.host.Show(game.MenuPage)
	case doBoss:
		u.boss = true
	}
}
