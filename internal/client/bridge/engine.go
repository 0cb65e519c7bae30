package bridge

import (
	"arcade/internal/client"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/figure"
	"arcade/internal/client/menu"
	"arcade/internal/game"
	"arcade/internal/match"
)

// An Engine runs one game's client in a page: it opens the client, gives it the
// time and reports what has changed. The other calls from the page belong to
// the engine's exported fields. Open sets all of those but Storage.
type Engine struct {
	Storage Storage
	Input   Input
	Opener  Opener
	Online  Online
	Replies Replies
	Figures Figures

	today func() string // the local date, as 2006-01-02

	client     *client.Client
	requests   requestQueue
	surface    game.Surface
	utcDay     int
	lessons    []string
	forFigures bool
	log        wordsLog
}

// Resize describes the surface. The page calls it before Open, and on any change.
func (e *Engine) Resize(surface game.Surface) {
	e.surface = surface
	if e.client != nil {
		e.client.Cabinet.Resize(surface)
		e.log.follow(e.client)
	}
}

// Prepare precedes Open. It names the game's lessons, and says whether the engine is for a manual's figures.
func (e *Engine) Prepare(lessons []string, forFigures bool) {
	e.lessons, e.forFigures = lessons, forFigures
}

// Open makes a game's cabinet, at time 0, and returns why it cannot, or "".
func (e *Engine) Open(gameID string, entropy uint32) (problem string) {
	g := game.Find(e.Storage.games, gameID)
	if g == nil {
		return match.UnknownGame(gameID, e.Storage.games).Error()
	}
	seeds := game.Rand(entropy)
	var config client.Config
	config.Cabinet = cabinet.Config{
		Storage:   e.Storage.summarised(gameID),
		Surface:   e.surface,
		Seed:      func() uint32 { return uint32(seeds.Uint64()) },
		Today:     e.today,
		Day:       func() int { return e.utcDay },
		Games:     e.Storage.games,
		StorageOf: e.Storage.summarised,
		QuietTime: cabinet.QuietTime,
		Introduce: true,
	}
	share := sharing{&e.requests, func(title, text string) { e.client.Cabinet.Viewer.Inform(title, text) }}
	config.Menu = menu.Config{
		Challenge: share.ghost,
		ShareLink: share.invitation,
		OpenGame:  e.requests.OpenGame,
		OpenDaily: e.requests.OpenDaily,
		ShareText: share.text,
		Links:     share.links,
		Files:     share.files,
	}
	config.Menu.Lessons, config.Menu.OpenLesson = e.lessons, e.requests.OpenLesson
	if e.forFigures {
		config.Figures = &figure.Config{Lessons: e.lessons, OpenLesson: e.requests.OpenLesson, Leave: e.requests.CloseFigure}
	}
	e.client = client.Open(g, config)
	e.log.follow(e.client)
	e.Figures = Figures{e.client}
	e.Input = Input{e.client}
	e.Opener = Opener{e.client}
	e.Online = Online{e.client.Online, &e.requests}
	e.Replies = Replies{&e.requests}
	if !e.forFigures {
		e.Storage.Summarise(nil) // an earlier release may have played since it was written
	}
	return ""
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
