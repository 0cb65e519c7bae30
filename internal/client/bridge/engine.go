package bridge

import (
	"arcade/internal/client"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/menu"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
)

// An Engine is one player's cabinet in a page. Its exported methods are the
// module's exports; those with no comment of their own are the cabinet's.
type Engine struct {
	games   []*game.Game
	storage func(gameID string) player.Storage
	today   func() string // the local date, as 2006-01-02

	client   *client.Client
	requests requestQueue
	surface  game.Surface
	utcDay   int
}

// Resize describes the surface. The page calls it before Open, and on any change.
func (e *Engine) Resize(surface game.Surface) {
	e.surface = surface
	if e.client != nil {
		e.client.Cabinet.Resize(surface)
	}
}

// Open makes a game's cabinet, at time 0, and returns why it cannot, or "".
func (e *Engine) Open(gameID string, entropy uint32) (problem string) {
	g := game.Find(e.games, gameID)
	if g == nil {
		return match.UnknownGame(gameID, e.games).Error()
	}
	seeds := game.Rand(entropy)
	var config client.Config
	config.Cabinet = cabinet.Config{
		Storage:   e.summarisedStorage(gameID),
		Surface:   e.surface,
		Seed:      func() uint32 { return uint32(seeds.Uint64()) },
		Today:     e.today,
		Day:       func() int { return e.utcDay },
		Games:     e.games,
		StorageOf: e.summarisedStorage,
		QuietTime: cabinet.QuietTime,
		Introduce: true,
	}
	config.Menu = menu.Config{
		Challenge: func(ghost string) { e.requests.ShareGhost(ghost, e.tell("Challenge a friend")) },
		ShareLink: func(url string) { e.requests.ShareLink(url, e.tell("Invite a friend")) },
		OpenGame:  e.requests.OpenGame,
		Share:     e.shareButtons,
	}
	e.client = client.Open(g, config)
	e.Summarise() // an earlier release may have played since it was written
	return ""
}

// Connect says that the site has a server behind it.
func (e *Engine) Connect(addresses online.Addresses) {
	e.client.Online.Connect(&e.requests, online.Config{Addresses: addresses, HasDevice: true, SyncSaves: true})
	e.client.Online.RefreshAccount()
}

// Tick brings the game up to a time. The day is counted from 1970, in UTC.
func (e *Engine) Tick(clock game.Millis, day int) {
	e.utcDay = day
	e.client.Tick(clock)
}

// Wait returns how soon the next Tick is needed, or -1 for never.
func (e *Engine) Wait() game.Millis {
	if wait := e.client.Wait(); wait != game.Never {
		return wait
	}
	return -1
}

func (e *Engine) Daily()                    { e.client.Cabinet.Own.Daily() }
func (e *Engine) Inform(title, text string) { e.client.Cabinet.Viewer.Inform(title, text) }
func (e *Engine) Pause()                    { e.client.Cabinet.Own.Pause() }

// Practise shows a recorded position to play on from, and returns why it cannot, or "".
func (e *Engine) Practise(record string) (problem string) {
	if err := e.client.Cabinet.Own.Practise(record); err != nil {
		return err.Error()
	}
	return ""
}

// Import takes a record from a link or a file, to play on from or only to watch.
func (e *Engine) Import(record string, watch bool) {
	open := e.client.Menu.Import
	if watch {
		open = e.client.Cabinet.Viewer.Watch
	}
	if err := open(record); err != nil {
		e.client.Cabinet.Viewer.Inform("That game cannot be opened", err.Error())
	}
}
