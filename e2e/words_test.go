package e2e

import (
	"strings"
	"testing"
)

// lastAnswer is a script for the lines of the log that follow the last command.
const lastAnswer = `(lines => lines.slice(lines.findLastIndex(p => p.matches(".typed")) + 1).map(p => p.textContent).join(" "))(
	[...document.querySelectorAll(".words .log p")])`

// command types a line with real keys, and returns the answer.
func (b *tab) command(line string) string {
	b.t.Helper()
	for _, key := range append(strings.Split(line, ""), "Enter") {
		b.key(key, "", true)
		b.key(key, "", false)
	}
	return eval[string](b, lastAnswer)
}

func TestTheMazeIsPlayedInWordsBesideItsPictureAndSound(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.beforeLoad(`window.tones = 0;
		const start = AudioScheduledSourceNode.prototype.start;
		AudioScheduledSourceNode.prototype.start = function (when) { tones++; start.call(this, when) }`)
	url, _ := host(t, plainSite(t))
	b.openSaved(url, "maze", strings.Replace(facingRex, "15600 end", "13000 end", 1))
	b.state("paused")
	b.expect("the switch is the first control", `document.querySelector("[data-game] :is(button, a, input, [tabindex])").textContent === "Play in words"`)
	b.run(`document.querySelector("[data-words-switch]").focus()`)
	b.press("Enter")
	b.until(`document.activeElement.matches(".words input")`)

	// In pictures, these letters would walk, turn, pause and ask to end the game.
	if answer := b.command("<b>wadpq"); !strings.Contains(answer, `"<b>wadpq" is not a command`) {
		t.Errorf("the answer is %q", answer)
	}
	b.expect("no key reached the game", `tones === 0 && !/left|right/.test(localStorage.getItem("arcade:maze:save"))`)
	b.state("playing")
	b.command("wait 4")
	b.expect("Rex is heard, and the picture is on show", `tones > 0 && document.querySelector("canvas").checkVisibility()`)
	b.screenshot("words")

	b.open(url + "frac/play/")
	b.until(`document.activeElement.matches(".words input")`)
	b.command("drop")
	b.click("Play in words")
	b.state("paused")
	b.until(`document.querySelector(".ranking").textContent === "unranked" && !document.querySelector(".words").checkVisibility()`)
}

func TestLocalPlayInWordsTakesAPipeAndResumesItsSave(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	if said := arcade(t, "PAIR h5,e6\n", "play", "mahjongg", "--text", "--seed", "1", "--data", data); !strings.Contains(said, "142") {
		t.Errorf("the first visit said:\n%s", said)
	}
	if said := arcade(t, "mahjongg\n", "play", "--text", "--data", data); !strings.Contains(said, "Your game goes on.") || !strings.Contains(said, "142") {
		t.Errorf("the second visit said:\n%s", said)
	}
}
