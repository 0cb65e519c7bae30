package gametest

import (
	"slices"
	"strings"
	"testing"

	"arcade/internal/game"
)

// Expect fails the test, and goes on, unless got is want.
func Expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// Sweep returns how many cases a long test runs: all, or a few under -short.
func Sweep(all, few int) int {
	if testing.Short() {
		return few
	}
	return all
}

// Sees reports whether a text is on the screen.
func (p *Player) Sees(text string) bool { return strings.Contains(p.Screen(), text) }

// See stops the test unless each text is on the screen.
func (p *Player) See(texts ...string) {
	p.T.Helper()
	for _, text := range texts {
		if !p.Sees(text) {
			p.T.Fatalf("the screen does not show %q:\n%s", text, p.Screen())
		}
	}
}

// WaitFor lets time pass until a text is on the screen, and stops the test if
// half a minute is not enough.
func (p *Player) WaitFor(text string) {
	p.T.Helper()
	for until := p.clock + 30_000; p.clock < until && !p.Sees(text); {
		p.Pass(50)
	}
	p.See(text)
}

// ExpectDialog fails the test unless the open dialog has that title, or with "" none is open.
func (p *Player) ExpectDialog(title string) {
	p.T.Helper()
	got := ""
	if prompt, open := p.Prompt(); open {
		got = prompt.Title
	}
	Expect(p.T, "the open dialog", got, title)
}

// Moves returns the moves in the record so far, without their times or its end.
func (p *Player) Moves() (moves []string) {
	_, body, _ := strings.Cut(p.Match().Record(), "\n\n")
	for line := range strings.Lines(body) {
		if _, move, _ := strings.Cut(strings.TrimSpace(line), " "); move != "end" {
			moves = append(moves, move)
		}
	}
	return moves
}

// ExpectMoves stops the test unless the record has just these moves.
func (p *Player) ExpectMoves(want ...string) {
	p.T.Helper()
	if got := p.Moves(); !slices.Equal(got, want) {
		p.T.Fatalf("the moves are %q, want %q", got, want)
	}
}

// Options reads options that are written as "name=value".
func Options(pairs ...string) game.Values {
	values := game.Values{}
	for _, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		values[name] = value
	}
	return values
}

// SeeInFront stops the test unless each text is in the open dialog or, with
// none, on the screen. A row of a table is its cells with a space between.
func (p *Player) SeeInFront(texts ...string) {
	p.T.Helper()
	prompt, open := p.Prompt()
	if !open {
		p.See(texts...)
		return
	}
	shown := prompt.Title + "\n" + prompt.Headline + "\n" + prompt.Text + "\n" + prompt.Problem
	for _, table := range prompt.Tables {
		shown += "\n" + table.Title
		for _, row := range table.Rows {
			shown += "\n" + strings.Join(row, " ")
		}
	}
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			p.T.Fatalf("the dialog does not show %q:\n%s", text, shown)
		}
	}
}

// ClickOn clicks the lowest place where a text is on a terminal's screen.
func (p *Player) ClickOn(text string, button game.MouseButton) {
	p.T.Helper()
	p.See(text)
	for y, line := range slices.Backward(strings.Split(p.Screen(), "\n")) {
		if before, _, found := strings.Cut(line, text); found {
			p.Point(game.Input{Event: game.Click, X: len([]rune(before)), Y: y, Button: button})
			return
		}
	}
}
