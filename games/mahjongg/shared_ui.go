package mahjongg

import (
	"strings"

	"arcade/games/mahjongg/layout"
	"arcade/internal/game"
	"arcade/internal/screen"
)

// sharedUI is what the title and the game have in common: the commands that need
// no board, the look of things, and the screens that cover either.
type sharedUI struct {
	host    game.StorageHost
	dialogs dialogs
	tiles   tileSet
	look    look
	panel   panel
	layouts layoutList
	boss    bool

	// What painting keeps from frame to frame.
	frame    frame
	sprites  []sprite
	bossText screen.Grid
}

// newSharedUI takes no rules for the title.
func newSharedUI(host game.StorageHost, r *rules) *sharedUI {
	u := &sharedUI{host: host, dialogs: dialogs{host, r}, tiles: tileSet{host: host}}
	u.layouts = layoutList{host: host, dialogs: &u.dialogs, imported: importedLayouts{host}}
	return u
}

func (u *sharedUI) covered() bool { return u.boss || u.layouts.isOpen() }

// update follows the preferences, and stops the clock while the game is covered.
func (u *sharedUI) update(pace *game.Pace) {
	preferences := u.host.Preferences()
	u.look.choose(preferences, u.host.Surface())
	u.tiles.follow(preferences[tilesPreference])
	if u.covered() {
		pace.Cover()
	}
}

// paintCover paints any screen that covers the view, and reports whether there is one.
func (u *sharedUI) paintCover(c *screen.Canvas, surface game.Surface) bool {
	if u.boss {
		paintBoss(c, &u.bossText)
	} else if u.layouts.isOpen() {
		paintLayouts(c, surface, u)
	}
	return u.covered()
}

// drawCover is paintCover for a terminal.
func (u *sharedUI) drawCover(g *screen.Grid, surface game.Surface) bool {
	if u.boss {
		drawBoss(g, surface.Width, surface.Height)
	} else if u.layouts.isOpen() {
		drawLayouts(g, surface, u)
	}
	return u.covered()
}

// intercept takes the input that is no matter for a view, and reports whether it was.
func (u *sharedUI) intercept(in game.Input) bool {
	switch {
	case in.Event == game.File && isLayoutFile(in.Name, in.Data):
		if u.dialogs.racing() {
			tell(u.host, "Layout", notInRace)
		} else {
			u.layouts.openFile(in.Name, in.Data)
		}
	case in.Event == game.File:
		u.tiles.open(in.Name, in.Data)
	case (in.Event == game.Click || in.Event == game.Hover) && u.host.Surface().Terminal && !u.host.Preferences().On(mousePreference):
	case u.boss:
		u.boss = !in.Skips()
	case u.layouts.isOpen() && in.Action != doBoss:
		u.layouts.input(in, u.panel.commandAt(in))
	default:
		return false
	}
	return true
}

// isLayoutFile tells a layout from a tile set: by its name, or else by being one.
func isLayoutFile(name string, file []byte) bool {
	name = game.Lower(name)
	if strings.HasSuffix(name, ".layout") || strings.HasSuffix(name, ".lay") {
		return true
	}
	_, err := layout.Read(name, file)
	return err == nil
}

func (u *sharedUI) do(c command) {
	switch c {
	case doPlay:
		u.host.Begin()
	case doLayouts:
		u.layouts.open(u.dialogs.layout())
	case doRestore:
		u.dialogs.restore()
	case doSettings:
		u.host.Show(game.PreferencesPage)
	case doExtras:
		offer(u.host, u.do, extrasChoice.label, "", extraChoices(u.host.Surface())...)
	case doLoadTiles:
		u.host.PickFile()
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
