package inprocess

import (
	"errors"
	"strings"
	"testing"
	"time"

	"arcade/internal/api"
	"arcade/internal/client"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/server"
	"arcade/internal/server/scores"
	"arcade/internal/server/servertest"
)

// A world is a real server and its clock, which is also every device's.
type world struct {
	t       *testing.T
	arcade  *server.Server
	now     *time.Time
	devices int
}

func newWorld(t *testing.T) *world {
	arcade, now := servertest.New(t, 1000, pump.Game)
	return &world{t: t, arcade: arcade, now: now}
}

// A device is a real client. A phone has a storage of its own and may be offline, and a terminal uses the server's storage.
type device struct {
	*gametest.Player
	world   *world
	visitor *server.Visitor
	surface game.Surface
	storage map[string]player.Storage // of a phone
	pace    game.Millis               // between strokes; two games that are alike to the millisecond would be copies
	offline bool
	replies []func()
}

func (w *world) device(credential string, surface game.Surface) *device {
	visitor, err := w.arcade.WithKey(w.t.Context(), servertest.Ann, credential, "")
	if err != nil {
		w.t.Fatal(err)
	}
	w.t.Cleanup(visitor.Close)
	w.devices++
	d := &device{world: w, pace: game.Millis(20 * w.devices), visitor: visitor, surface: surface, storage: map[string]player.Storage{}}
	return d.open()
}

func (d *device) storageOf(gameID string) player.Storage {
	if d.surface.Terminal {
		return d.visitor.Saves.Storage(d.world.t.Context(), gameID)
	}
	if d.storage[gameID] == nil {
		d.storage[gameID] = player.Memory{}
	}
	return d.storage[gameID]
}

// open opens the game anew, as on another visit.
func (d *device) open() *device {
	w := d.world
	d.Player = gametest.NewPlayer(w.t, pump.Game, d.surface, d.storageOf(pump.Game.ID), func(c *client.Config) {
		c.Cabinet.Day = func() int { return scores.Day(*w.now) }
		c.Cabinet.Games, c.Cabinet.StorageOf = w.arcade.Games, d.storageOf
	})
	var link online.Server = &Server{Context: w.t.Context(), Arcade: w.arcade, Visitor: d.visitor, Terminal: Terminal{
		Start:   func(work func() func()) { d.replies = append(d.replies, work()) },
		Renamed: func(string) {},
	}}
	if d.offline {
		link = noNetwork{}
	}
	d.Online.Connect(link, online.Config{HasDevice: true, Addresses: online.Addresses{Site: "https://arcade.example/"}})
	d.Online.RefreshAccount()
	d.settle()
	return d
}

// settle delivers the server's replies, until the client has nothing more to ask.
func (d *device) settle() {
	for len(d.replies) > 0 {
		reply := d.replies[0]
		d.replies = d.replies[1:]
		reply()
	}
}

func (d *device) press(labels ...string) {
	d.T.Helper()
	for _, label := range labels {
		d.Press(label, nil)
		d.settle()
	}
}

// answer fills in a form of one field, and presses its first button.
func (d *device) answer(text string) {
	d.T.Helper()
	form, _ := d.Prompt()
	d.Press(form.Buttons[0].Label, game.Values{form.Fields[0].Name: text})
	d.settle()
}

func (d *device) showClubs() {
	d.Cabinet.Dialogs.CloseAll()
	d.Client.Menu.Show(game.ScoresPage)
	d.press("Clubs")
}

// rows returns the rows of the dialog on top.
func (d *device) rows() string {
	prompt, _ := d.Prompt()
	var rows []string
	for _, table := range prompt.Tables {
		for _, row := range table.Rows {
			rows = append(rows, strings.Join(row, " "))
		}
	}
	return strings.Join(rows, "; ")
}

func (d *device) expectText(want string) {
	d.T.Helper()
	if prompt, _ := d.Prompt(); !strings.Contains(prompt.Text+prompt.Problem, want) {
		d.T.Errorf("%s says %q, want %q", prompt.Title, prompt.Text+prompt.Problem, want)
	}
}

// noNetwork fails the requests that a game makes by itself.
type noNetwork struct{ online.Server }

var errOffline = errors.New("the server cannot be reached")

func (noNetwork) Profile(reply func(online.ProfileAnswer, error)) {
	reply(online.ProfileAnswer{}, errOffline)
}
func (noNetwork) Submit(_, _ string, _ bool, reply func(string, error)) { reply("", errOffline) }
func (noNetwork) Scores(_, _ string, reply func([]api.Score, error))    { reply(nil, errOffline) }

// makeClub takes a player with no name through the menu, and returns the club's code.
func (d *device) makeClub(name, club string) string {
	d.showClubs()
	d.press("New club")
	d.answer(name)
	d.expectText("your daily results go to the server")
	d.answer(club)
	invitation, _ := d.Prompt()
	d.expectText("https://arcade.example/scores/#club=" + invitation.Headline)
	return invitation.Headline
}

func (d *device) joinClub(name, code string) {
	d.showClubs()
	d.press("Join a club")
	d.answer(name)
	d.answer(code)
}
