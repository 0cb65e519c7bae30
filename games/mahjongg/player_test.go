package mahjongg

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/play"
)

// A player is at a cabinet, and can look over the view's shoulder.
type player struct {
	*gametest.Player
	t    testing.TB
	view *view
}

func arrive(t testing.TB, surface game.Surface, storage play.Storage) *player {
	p, watched := &player{t: t}, *Game
	watched.NewView = func(r game.Rules, host game.Host) game.View {
		p.view = newView(r.(*rules), host)
		return p.view
	}
	p.Player = gametest.NewPlayer(t, &watched, surface, storage)
	return p
}

func begin(t testing.TB, board uint32, options game.Values) *player {
	p := arrive(t, gametest.PlainTerminal, play.Memory{})
	if err := p.Start(board, options); err != nil {
		t.Fatal(err)
	}
	return p
}

// write types a text, in which a space stands for Enter.
func (p *player) write(text string) {
	for _, r := range text {
		p.Tap(game.Key(strings.Replace(string(r), " ", "Enter", 1)))
	}
}

func (p *player) remove(pairs ...turtle.Pair) {
	for _, pair := range pairs {
		p.write(pair[0].String() + " " + pair[1].String() + " y")
	}
}

// see checks that texts are on the screen, or in the dialog if one is open.
func (p *player) see(texts ...string) {
	p.t.Helper()
	shown := p.Screen()
	if prompt, open := p.Prompt(); open {
		shown = prompt.Title + "\n" + prompt.Text + "\n" + prompt.Problem
		for _, table := range prompt.Tables {
			shown += "\n" + table.Title
			for _, row := range table.Rows {
				shown += "\n" + strings.Join(row, " ")
			}
		}
	}
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			p.t.Fatalf("%q is not in\n%s", text, shown)
		}
	}
}

func (p *player) left(want int) {
	p.t.Helper()
	if got := p.Match().Result().Score; got != want {
		p.t.Fatalf("%d tiles are left, not %d\n%s", got, want, p.Screen())
	}
}

// clickOn clicks the place where a text is on a terminal's screen.
func (p *player) clickOn(text string, button game.MouseButton) {
	p.t.Helper()
	for y, line := range slices.Backward(strings.Split(p.Screen(), "\n")) {
		if before, _, found := strings.Cut(line, text); found {
			p.Point(game.Input{Event: game.Click, X: utf8.RuneCountInString(before), Y: y, Button: button})
			return
		}
	}
	p.t.Fatalf("%q is not in\n%s", text, p.Screen())
}

// middleOf returns an input at the middle of a stack's top tile, as last drawn.
func (p *player) middleOf(stack string, event game.Event) game.Input {
	column, row, _ := turtle.ParseStack(stack)
	place, _ := p.view.board.Top(column, row)
	x, y := p.view.stage.corner(place)
	return game.Input{Event: event, X: x + p.view.stage.pitchX/2, Y: y + (p.view.stage.pitchY-1)/2}
}

// stumble returns pairs, each the first that is free, until there is none.
func stumble(number uint16) (pairs []turtle.Pair) {
	for board := turtle.Deal(number); board.AppendPairs(nil) != nil; {
		pairs = append(pairs, board.AppendPairs(nil)[0])
		board.Remove(pairs[len(pairs)-1])
	}
	return pairs
}
