package figure_test

import (
	"maps"
	"slices"
	"testing"

	"arcade/games/mines"
	"arcade/games/quix"
	"arcade/internal/client"
	"arcade/internal/client/figure"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

const (
	field = "arcade record 1\ngame quix\nrules 1\nseed 42\noption speed slow\n"
	box   = field + "\n0 up\n300 right\n600 down\n2000 end\n"
	claim = field + "advice Draw a box.\ngoal score +10\nfail played left: Not that way.\nlimit 5 seconds\nsolution 0 up, 300 right, 600 down\n"
)

type reader struct {
	*gametest.Player
	asked string // the lesson that the front end was asked for
}

func open(t *testing.T, g *game.Game, storage player.Storage, record string) *reader {
	r := new(reader)
	r.Player = gametest.NewPlayer(t, g, gametest.Laptop, storage, func(c *client.Config) {
		c.Figures = &figure.Config{Lessons: []string{"box", "fuse"}, OpenLesson: func(name string) { r.asked = name }}
	})
	if err := r.Figure.Open(figure.Source{Record: record, Title: "A box", Name: "box"}); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *reader) drawBox() {
	for _, key := range []game.Key{"Up", "Right", "Down"} {
		r.Type(key)
		r.Pass(300)
	}
	r.Pass(3000)
}

func (r *reader) expectCard(headline, text string) {
	r.T.Helper()
	if card, open := r.Prompt(); !open || card.Headline != headline || card.Text != text {
		r.T.Fatalf("the card says %q, %q; want %q, %q", card.Headline, card.Text, headline, text)
	}
}

func (r *reader) expectAt(time game.Millis, moves int) {
	r.T.Helper()
	if m := r.Match(); m.Now() != time || len(m.Moves()) != moves {
		r.T.Fatalf("the figure is at %d ms with %d moves, want %d ms with %d", m.Now(), len(m.Moves()), time, moves)
	}
}

func TestAFigureWaitsIsSteppedAndPlaysToItsPicture(t *testing.T) {
	r := open(t, quix.Game, player.Memory{}, box)
	r.Pass(20_000)
	r.expectAt(2000, 3)
	r.Figure.Seek(2)
	r.expectAt(300, 2)
	r.Figure.Seek(-1)
	r.expectAt(0, 0)
	r.Figure.Watch()
	r.Pass(20_000)
	r.expectAt(2000, 3)
	if state := r.Figure.State(); state.Watching || state.Position != state.Last {
		t.Errorf("at the end it stands at %+v", state)
	}
}

func TestMovesThatShareATimeAreShownOneByOne(t *testing.T) {
	r := open(t, mines.Game, player.Memory{}, "arcade record 1\ngame mines\nrules 1\nseed 2\n\n0 uncover 0 0 0\n0 hint\n50000 hint\n")
	r.Figure.Watch()
	r.Pass(400)
	for moves := range 4 {
		if got := len(r.Match().Moves()); got != moves {
			t.Fatalf("%d moves have been shown, want %d", got, moves)
		}
		r.Pass(850)
	}
}

func TestAMoveTakesOverAndResetGoesBack(t *testing.T) {
	r := open(t, quix.Game, player.Memory{}, box)
	r.Figure.Watch()
	r.Pass(250)
	r.Type("Left")
	r.Pass(500)
	r.ExpectMoves("up", "left")
	r.Figure.Reset()
	r.Pass(1000)
	r.expectAt(2000, 3)
}

func TestAFailedLessonSaysWhyAndResets(t *testing.T) {
	r := open(t, quix.Game, player.Memory{}, claim)
	r.Type("Left")
	r.Pass(1000)
	r.expectCard("Not yet", "Not that way.")
	r.Type("Esc")
	r.expectAt(0, 0)
	r.Pass(14_000)
	r.expectCard("Not yet", "The time ran out before the goal was reached.")
	r.PressEach("Show me")
	r.Type("Left") // which must not spoil the showing
	r.Pass(5000)
	r.expectCard("That is one way", "Well done.")
	if passed := r.Cabinet.Player.PassedLessons(); len(passed) > 0 {
		t.Errorf("watching passed %v", passed)
	}
}

func TestATurnBasedLessonWaitsUnlessItSetsALimit(t *testing.T) {
	const dig = "arcade record 1\ngame mines\nrules 1\nseed 2\nadvice Dig.\ngoal uncovered +1\nsolution 0 uncover 0 0 0\n"
	r := open(t, mines.Game, player.Memory{}, dig)
	r.Type("Right")
	r.Pass(300_000)
	r.ExpectDialog("")
	gametest.Expect(t, "seconds left", r.Figure.State().SecondsLeft, -1)
	r.Type("Enter")
	r.Pass(3000)
	r.expectCard("Passed", "Well done.")

	r = open(t, mines.Game, player.Memory{}, dig+"limit 5 seconds\n")
	gametest.Expect(t, "seconds left", r.Figure.State().SecondsLeft, 5)
	r.Pass(14_000)
	r.expectCard("Not yet", "The time ran out before the goal was reached.")
}

func TestAFigureStoresOnlyThatItsLessonWasPassed(t *testing.T) {
	storage := player.Memory{}
	own := gametest.NewPlayer(t, quix.Game, gametest.Laptop, storage)
	own.MustStart(7, nil)
	own.Type("Up")
	own.Pause()
	want := maps.Clone(storage)
	want["lessons"] = "arcade lessons 1\nbox\n"

	r := open(t, quix.Game, storage, box)
	r.Type("Up")
	r.Resign()
	r.MustStart(9, nil) // as a view's own dialog may
	r.expectAt(2000, 3)
	r = open(t, quix.Game, storage, claim)
	r.drawBox()
	r.expectCard("Passed", "Well done.")
	r.PressEach("Next lesson")
	if r.asked != "fuse" || !maps.Equal(storage, want) {
		t.Errorf("the next lesson is %q, and the storage has %v", r.asked, slices.Sorted(maps.Keys(storage)))
	}

	var asked string
	own = gametest.NewPlayer(t, quix.Game, gametest.Laptop, storage, func(c *client.Config) {
		c.Menu.Lessons, c.Menu.OpenLesson = []string{"box", "fuse"}, func(name string) { asked = name }
	})
	own.Type("Esc")
	own.PressEach("How to play", "Next lesson")
	if asked != "fuse" {
		t.Errorf("How to play leads to %q", asked)
	}
}

func TestAnImportAddsItsLessons(t *testing.T) {
	p := gametest.NewPlayer(t, quix.Game, gametest.Laptop, player.Memory{"lessons": "arcade lessons 1\nbox\nfuse\n"}).Cabinet.Player
	for _, change := range p.Importer.Plan(map[string]string{"lessons": "arcade lessons 1\nfuse\nsparx\n"}) {
		if err := p.Importer.Apply(change, false); err != nil {
			t.Fatal(err)
		}
	}
	if got := p.PassedLessons(); !slices.Equal(got, []string{"box", "fuse", "sparx"}) {
		t.Errorf("the lessons passed are %v", got)
	}
}
