package bridge

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"arcade/games/maze"
	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
	"arcade/internal/game"
)

const inProgress = "arcade record 1\ngame quix\nrules 1\nseed 42\n\n0 up\n0 right\n200 down\n500 pause\n"

// browser is a browser's storage, by game.
type browser map[string]player.Memory

func (b browser) engine() *Engine {
	e := &Engine{today: func() string { return "2027-01-02" }}
	e.Storage.games = []*game.Game{maze.Game, quix.Game}
	e.Storage.of = func(id string) player.Storage {
		if b[id] == nil {
			b[id] = player.Memory{}
		}
		return b[id]
	}
	e.Resize(game.Surface{Width: 640, Height: 400, Density: 1})
	return e
}

func press(t *testing.T, e *Engine, label string) {
	t.Helper()
	prompt, _ := e.client.Cabinet.Dialogs.Prompt()
	i := slices.IndexFunc(prompt.Buttons, func(b game.Button) bool { return b.Label == label })
	if i < 0 {
		t.Fatalf("%q has no button %q", prompt.Title, label)
	}
	e.Input.Choose(i, nil)
}

func TestAGameIsOpenedByItsIDOnItsOwnStorage(t *testing.T) {
	b := browser{"quix": {"save": inProgress}}
	for id, want := range map[string]game.Phase{"quix": game.Paused, "maze": game.Ready} {
		e := b.engine()
		expect(t, "problem", e.Open(id, 1), "")
		expect(t, id, e.Status().Phase, want)
	}
	if problem := b.engine().Open("pong", 1); !strings.Contains(problem, "pong") {
		t.Errorf("an unknown game gives %q", problem)
	}
}

func TestOnlyAGameInPlayAsksForTicks(t *testing.T) {
	e := browser{"quix": {"save": inProgress}}.engine()
	e.Open("quix", 1)
	e.Tick(60_000, 0)
	expect(t, "paused", e.Wait(), -1)
	e.Input.Begin()
	expect(t, "in play", e.Wait() >= 0, true)
}

func TestPracticeLeavesThePlayersOwnGameAlone(t *testing.T) {
	own := player.Memory{"save": strings.Replace(inProgress, "42", "7", 1)}
	before := maps.Clone(own)
	e := browser{"quix": own}.engine()
	e.Open("quix", 1)
	expect(t, "problem", e.Opener.Practise(inProgress), "")
	expect(t, "a figure opens", e.Status().Phase, game.Paused)
	e.Input.Begin()
	expect(t, "the key is used", e.Input.Key("Left", "ArrowLeft", true), true)
	e.Tick(300, 0)
	e.Input.Pause()
	expect(t, "storage", own, before)
}

func TestADamagedRecordIsExplained(t *testing.T) {
	e := browser{}.engine()
	e.Open("quix", 1)
	damaged := inProgress + "600 fly\n"
	e.Opener.Import(damaged, false)
	for _, problem := range []string{e.Status().Prompt.Text, e.Opener.Practise(damaged)} {
		if !strings.Contains(problem, "line 10") {
			t.Errorf("the problem is %q", problem)
		}
	}
}

func TestAShareButtonAsksThePageOnceAndShowsItsAnswer(t *testing.T) {
	e := browser{"quix": {"save": inProgress}}.engine()
	e.Open("quix", 1)
	e.Input.Show(game.MenuPage)
	press(t, e, "More")
	press(t, e, "Share and transfer")
	e.News()
	press(t, e, "Copy a link to the replay")
	expect(t, "news of a status", e.News()&cabinet.NewStatus, cabinet.NewStatus)

	request := e.Status().Requests[0]
	var arguments []string
	if err := json.Unmarshal(request.Arguments, &arguments); err != nil {
		t.Fatal(err)
	}
	expect(t, "request", append(arguments, request.Verb), []string{"watch", e.client.Cabinet.Display.Match().Record(), "copyLink"})
	expect(t, "the next status's requests", e.Status().Requests, nil)
	e.Replies.Answer(request.ID, textValue("Copied."))
	expect(t, "answer", e.Status().Prompt.Text, "Copied.")
}

func TestRequestsAreAnsweredInAnyOrderAndOnce(t *testing.T) {
	var e Engine
	e.Replies = Replies{&e.requests}
	var replies []string
	e.requests.Record(1, func(record string, _ error) { replies = append(replies, record) })
	e.requests.Collect("CODE", func(_ string, err error) { replies = append(replies, err.Error()) })
	requests := e.requests.take()
	e.Replies.Refuse(requests[1].ID, "expired", "")
	e.Replies.Answer(requests[0].ID, textValue("a record"))
	e.Replies.Answer(requests[0].ID, textValue("again"))
	expect(t, "replies", replies, []string{"expired", "a record"})
}

func TestARefusalKeepsItsCode(t *testing.T) {
	var queue requestQueue
	for _, want := range []api.Code{api.Missing, ""} {
		var got error
		queue.Collect("CODE", func(_ string, err error) { got = err })
		Replies{&queue}.Refuse(queue.take()[0].ID, "why", string(want))
		expect(t, "code", api.CodeOf(got), want)
		expect(t, "words", got.Error(), "why")
	}
}
