package bridge

import (
	"errors"

	"arcade/internal/api"
	"arcade/internal/client/online"
)

// Host is what only the page can do, in site/web/player/host-requests.ts. Each
// method returns at once. If its last argument is a function, that is called with the answer.
type Host interface {
	online.Server

	OpenGame(gameID, record string)
	OpenDaily(gameID string, day int)
	OpenLesson(name string)
	CloseFigure()

	// These answer with what to tell the player, or "".
	CopyLink(kind LinkKind, record string, reply func(string, error))
	ExportGame(record string, reply func(string, error))
	ExportEverything(reply func(string, error))
	ShareLink(sentence, url string, reply func(string, error))
	ShareText(text string, reply func(string, error))
	ShareGhost(sentence, record string, reply func(string, error))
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

// Replies is the calls by which the page settles a request.
type Replies struct{ requests *requestQueue }

// Answer takes the answer to a request.
func (r Replies) Answer(id int, answer value) { r.requests.settle(id, answer, nil) }

// Refuse takes the reason that a request failed. The code is empty unless the server refused it.
func (r Replies) Refuse(id int, reason, code string) {
	err := errors.New(reason)
	if code != "" {
		err = api.Refuse(api.Code(code), err)
	}
	r.requests.settle(id, value{}, err)
}
