package gametest

import (
	"strings"
	"testing"

	"arcade/internal/client/player"
	"arcade/internal/client/words"
	"arcade/internal/game"
)

// Words is the surface of a terminal that plays in words.
var Words = game.Surface{Width: 80, Height: 24, Terminal: true, Words: true}

// A Typist plays in words.
type Typist struct {
	Player  *Player
	Console *words.Console
	// Transcript is all that was said so far. Each typed line follows "> ".
	Transcript string
}

// StartInWords returns a typist who has stored nothing, at the start of a game.
func StartInWords(t testing.TB, g *game.Game, seed uint32, options game.Values) *Typist {
	t.Helper()
	p := NewPlayer(t, g, Words, player.Memory{})
	p.MustStart(seed, options)
	return InWords(p)
}

// InWords lets a player go on in words.
func InWords(p *Player) *Typist {
	surface := p.Surface()
	surface.Words = true
	p.Resize(surface)
	typist := &Typist{Player: p, Console: words.New(p.Client)}
	typist.Hear()
	return typist
}

// Hear returns the lines that have been added since the last answer.
func (t *Typist) Hear() string {
	text := strings.Join(t.Console.News(), "\n")
	if text != "" {
		t.Transcript += text + "\n"
	}
	return text
}

// Ask types a line, and returns the answer. No time passes.
func (t *Typist) Ask(line string) string {
	t.Transcript += "> " + line + "\n"
	t.Console.Do(line)
	return t.Hear()
}

// Expect types a line, and stops the test unless the answer has each text.
func (t *Typist) Expect(line string, texts ...string) {
	t.Player.T.Helper()
	answer := t.Ask(line)
	for _, text := range texts {
		if !strings.Contains(answer, text) {
			t.Player.T.Fatalf("the answer to %q does not have %q:\n%s", line, text, t.Transcript)
		}
	}
}
