package bridge

import (
	"errors"

	"arcade/internal/api"
	"arcade/internal/client/online"
	"arcade/internal/game"
	"arcade/internal/match"
)

// Host is what only the page can do, in site/web/player/host-requests.ts. Each
// method returns at once. If its last argument is a function, that is called with the answer.
type Host interface {
	online.Server

	OpenGame(gameID, record string)

	// These answer with what to tell the player, or "".
	CopyLink(kind LinkKind, record string, reply func(string, error))
	ExportGame(record string, reply func(string, error))
	ExportEverything(reply func(string, error))
	ShareLink(url string, reply func(string, error))
	ShareGhost(record string, reply func(string, error))
	ImportFile(reply func(string, error))
}

// A LinkKind says what a link does with its record.
type LinkKind string

// The kinds of link, as their fragments name them.
const (
	PlayLink     LinkKind = "play"
	WatchLink    LinkKind = "watch"
	GhostLink    LinkKind = "ghost"
	PracticeLink LinkKind = "record"
)

// A Request is a call of a [Host] method, on its way to the page.
type Request struct {
	ID        int
	Verb      string
	Arguments jsonText
}

// requestQueue is the [Host]; its methods are generated. Requests go out with
// the next status, and are answered in any order.
type requestQueue struct {
	unsent  []Request
	replies map[int]func(value, error)
	lastID  int
}

func (q *requestQueue) add(verb string, arguments jsonText, reply func(value, error)) {
	if q.replies == nil {
		q.replies = map[int]func(value, error){}
	}
	q.lastID++
	if reply != nil {
		q.replies[q.lastID] = reply
	}
	q.unsent = append(q.unsent, Request{q.lastID, verb, arguments})
}

func (q *requestQueue) take() (requests []Request) {
	requests, q.unsent = q.unsent, nil
	return requests
}

func (q *requestQueue) settle(id int, answer value, err error) {
	if reply, ok := q.replies[id]; ok {
		delete(q.replies, id)
		reply(answer, err)
	}
}

// Answer takes the answer to a request.
func (e *Engine) Answer(id int, answer value) { e.requests.settle(id, answer, nil) }

// Refuse takes the reason that a request failed. The code is empty unless the server refused it.
func (e *Engine) Refuse(id int, reason string, code string) {
	err := errors.New(reason)
	if code != "" {
		err = api.Refuse(api.Code(code), err)
	}
	e.requests.settle(id, value{}, err)
}

// shareButtons are the browser's own: links and files.
func (e *Engine) shareButtons(m *match.Match) (buttons []game.Button) {
	add := func(label string, request func(reply func(string, error))) {
		buttons = append(buttons, game.Button{Label: label, Stay: true, Do: func() { request(e.tell(label)) }})
	}
	addLink := func(to string, kind LinkKind, record string) {
		add("Copy a link to "+to, func(reply func(string, error)) { e.requests.CopyLink(kind, record, reply) })
	}
	if m != nil {
		record := m.Record()
		addLink("this board", PlayLink, m.Opening().Record())
		if !m.Over() {
			addLink("this position", PlayLink, record)
		}
		addLink("the replay", WatchLink, record)
		add("Export this game as a file", func(reply func(string, error)) { e.requests.ExportGame(record, reply) })
	}
	add("Export everything as a file", e.requests.ExportEverything)
	add("Import a file", e.requests.ImportFile)
	return buttons
}
