package mahjongg

import (
	"maps"
	"strings"
	"testing"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

const settingsHeader = "arcade settings 1\n"

var asTheOriginal = game.Values{game.Original.Name: game.On}

func begin(t testing.TB, board uint32, options game.Values) *gametest.Player {
	p, _ := observe(t, gametest.PlainTerminal, board, options)
	return p
}

// observe begins a game for a player who wants no warnings, and returns its view too.
func observe(t testing.TB, surface game.Surface, board uint32, options game.Values) (p *gametest.Player, v *view) {
	all := game.Values{layoutOption: turtle.Layout.ID} // on a phone too
	maps.Copy(all, options)
	p = gametest.Start(t, gametest.Observe(Game, &v), surface, board, all)
	p.Assume(nil, game.Values{warnPreference: game.Off})
	return p, v
}

// write types a text, in which a space stands for Enter.
func write(p *gametest.Player, text string) {
	for _, r := range text {
		p.Tap(game.Key(strings.Replace(string(r), " ", "Enter", 1)))
	}
}

func remove(p *gametest.Player, pairs ...layout.Pair) {
	for _, pair := range pairs {
		write(p, turtle.Layout.Name(pair[0])+" "+turtle.Layout.Name(pair[1])+" ")
	}
}

// closeResult waits for the ending to play, and closes the result card.
func closeResult(p *gametest.Player) {
	p.T.Helper()
	p.Pass(victoryTime)
	prompt, _ := p.Prompt()
	gametest.Expect(p.T, "the open dialog", prompt.ID, string(game.ResultPage))
	p.Press("Close", nil)
}

// giveUp ends the game by typing, and closes the result card.
func giveUp(p *gametest.Player) {
	p.T.Helper()
	write(p, "q y")
	closeResult(p)
}

func expectLeft(p *gametest.Player, want int) {
	p.T.Helper()
	if got := p.Match().Result().Score; got != want {
		p.T.Fatalf("%d tiles are left, not %d\n%s", got, want, p.Screen())
	}
}

// middleOf returns an input at the middle of a stack's top tile, as last drawn.
func middleOf(v *view, stack string, event game.Event) game.Input {
	column, row, _ := v.rules.board.ParseStack(stack)
	place, _ := v.rules.board.Top(column, row)
	x, y := v.projection.corner(place)
	return game.Input{Event: event, X: x + v.projection.pitchX/2, Y: y + (v.projection.pitchY-1)/2}
}

// firstPairs returns pairs, each the first that is free, until there is none.
func firstPairs(number uint16) (pairs []layout.Pair) {
	for board := turtle.Deal(number); board.AppendPairs(nil) != nil; {
		pairs = append(pairs, board.AppendPairs(nil)[0])
		board.Remove(pairs[len(pairs)-1])
	}
	return pairs
}
