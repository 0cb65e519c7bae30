//go:build wasip1

package bridge

import (
	"errors"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/play"
)

// A request is something that only the page can do. It goes out with the next
// status, to site/web/player/errands.ts, and is answered through Answer.
type request struct {
	id    int
	words []string // a verb and its arguments
}

var (
	requests []request
	replies  []func(string, error) // by id
)

func ask(reply func(string, error), words ...string) {
	requests, replies = append(requests, request{len(replies), words}), append(replies, reply)
}

// Answer takes the reply to a request, or the reason that it failed.
//
//go:wasmexport answer
func Answer(id int32, ok bool) {
	reply := replies[id]
	if replies[id] = nil; ok {
		reply(string(inbox), nil)
	} else {
		reply("", errors.New(string(inbox)))
	}
}

// Connect says that the site has a server behind it.
//
//go:wasmexport connect
func Connect() { cabinet.Connect(pageWorld{}) }

// Import takes a record from a link or a file, to play on from or to watch.
//
//go:wasmexport import
func Import(watch bool) {
	open := cabinet.Import
	if watch {
		open = cabinet.Watch
	}
	if err := open(string(inbox)); err != nil {
		cabinet.Inform("That game cannot be opened", err.Error())
	}
}

// pageWorld is the server, by way of the page.
type pageWorld struct{}

func (pageWorld) Record(id string, reply func(string, error))    { ask(reply, "record", id) }
func (pageWorld) Deposit(text string, reply func(string, error)) { ask(reply, "deposit", text) }
func (pageWorld) Collect(code string, reply func(string, error)) { ask(reply, "collect", code) }

func (pageWorld) Submit(name, text string, _ bool, reply func(string, error)) {
	ask(reply, "submit", name, text)
}

// Scores is answered with a line for each standing, its fields between tabs.
func (pageWorld) Scores(table string, reply func([]play.Standing, error)) {
	ask(func(text string, err error) {
		var standings []play.Standing
		for _, line := range strings.Split(text, "\n") {
			if f := strings.Split(line, "\t"); len(f) == 6 {
				key, _ := strconv.Atoi(f[2])
				standings = append(standings, play.Standing{ID: f[0], Name: f[1], Key: key, Detail: f[3], Date: f[4], Witnessed: f[5] == "true"})
			}
		}
		reply(standings, err)
	}, "scores", table)
}

// shareButtons are the browser's own: links and files.
func shareButtons(m *play.Match) (buttons []game.Button) {
	add := func(label string, words ...string) {
		tell := func(text string, err error) {
			if err != nil {
				text = err.Error()
			}
			if text != "" {
				cabinet.Inform(label, text)
			}
		}
		buttons = append(buttons, game.Button{Label: label, Stay: true, Do: func() { ask(tell, words...) }})
	}
	if m != nil {
		text := m.Record()
		add("Copy a link to this board", "link", "play", m.Board())
		if !m.Over() {
			add("Copy a link to this position", "link", "play", text)
		}
		add("Copy a link to the replay", "link", "watch", text)
		add("Export this game as a file", "export", text)
	}
	add("Export everything as a file", "export-all")
	add("Import a file", "import")
	return buttons
}
