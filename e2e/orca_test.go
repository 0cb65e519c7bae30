//go:build orca

package e2e

import (
	"strings"
	"testing"
)

// One Orca serves all the parts, because it runs only once for a user and is slow to start.
func TestOrcaReadsTheSiteAndPlaysInWords(t *testing.T) {
	site, _ := host(t, plainSite(t))
	r := newScreenReader(t)

	r.visit(site, "Skip to the content link")
	readHome(r)
	r.visit(site+"maze/", "Skip to the content link")
	readManualAndSearch(r)
	r.visit(site+"frac/play/", "Play Frac heading level 1", "Frac. Esc opens the menu")
	readMenuAndResult(r)
	r.visit(site+"maze/play/", "Play 3D Monster Maze heading level 1", "3D Monster Maze. Esc opens the menu")
	playMaze(r)
	r.visit(site+"mahjongg/play/", "Play Mah Jongg heading level 1", "Command entry")
	playMahJongg(r)

	for _, noise := range []string{"Saving the site", "Link to this section", "statusbar"} {
		if strings.Contains(r.speech(), noise) {
			t.Errorf("Orca said %q, which nobody asked for", noise)
		}
	}
}

// visit opens a page, and waits until any game has loaded and Orca has begun with one of some texts.
// It reads the page's first line, unless a game is quick enough to take the focus before that.
func (r *screenReader) visit(url string, beginnings ...string) {
	r.t.Helper()
	r.browser.open(url)
	r.hearOneOf(beginnings...)
	r.browser.until(`document.querySelector("[data-game]")?.dataset.state !== "loading"`)
}

// focus moves the focus to what a script finds, and waits to hear some texts. Orca ignores that
// if the last key was one of its own, such as a key that goes to a heading.
func (r *screenReader) focus(find string, texts ...string) {
	r.t.Helper()
	r.browser.until(find)
	r.browser.run(find + `.focus()`)
	r.hear(texts...)
}

// activate presses Enter, once the player would take it.
func (r *screenReader) activate(texts ...string) {
	r.t.Helper()
	r.browser.awaitTurn("Enter")
	r.press("Return", texts...)
}

// play types a command, and waits until Orca has said the whole of its answer in the log.
func (r *screenReader) play(line string, texts ...string) {
	r.t.Helper()
	r.command(line)
	answer := eval[string](r.browser, lastAnswer)
	for _, text := range texts {
		if !strings.Contains(answer, text) {
			r.t.Fatalf("the answer to %q does not have %q: %s", line, text, answer)
		}
	}
	r.hear(answer)
}

func readHome(r *screenReader) {
	r.press("2", "heading level 2")
	r.press("Tab", "Play Quix link")
	r.press("Tab", "Manual of Quix link")
}

func readManualAndSearch(r *screenReader) {
	r.press("1", "3D Monster Maze heading level 1")
	r.press("slash", "Search the manuals entry", "Focus mode")
	r.xdotool("type", "rex")
	r.browser.until(`document.activeElement.value === "rex" && document.querySelector(".search a")`)
	r.hear(eval[string](r.browser, `document.querySelector(".search [role=status]").textContent`))
	r.press("Down", "Rex", "link")
	r.press("Escape")
	r.browser.until(`!document.querySelector(".search").open`)
}

func readMenuAndResult(r *screenReader) {
	r.browser.run(`document.querySelector("[data-play]").click()`)
	r.focus(named("Menu"), "Menu push button")
	r.activate("Resume push button", "Paused")
	r.focus(named("More"), "More push button")
	r.activate("Share and transfer push button")
	r.focus(named("End the game"), "End the game push button")
	r.activate("No push button", "End this game here?")
	r.press("Tab", "Yes push button")
	r.activate("Play again push button", "0 points")
}

func playMaze(r *screenReader) {
	r.focus(named("Menu"), "Menu push button")
	r.focus(`document.querySelector(".stage")`, "Shift+Tab reaches Play in words")
	r.press("shift+Tab", "Play in words toggle button not pressed")
	r.press("Return", "Command entry", "Focus mode", "A new game.", "Time passes only with your commands")
	r.play("left", "south")
	r.play("right", "west")
	r.play("again", "west") // which is the same text twice
	r.play("jump", "is not a command")
	r.press("shift+Tab", "Log region")
	r.press("Tab", "Command entry")
}

func playMahJongg(r *screenReader) {
	r.browser.until(`document.activeElement.matches(".words input")`)
	r.focus(named("Menu"), "Menu push button")
	r.activate("Command entry", "1. Resume. 2. New game.")
	r.play("2", "Custom")
	r.play("custom", "Board number: empty")
	r.play("board number", "Leave it empty")
	r.play("1", "Board number: 1.")
	r.play("start", "A new game.")
	r.play("pair H5 E6", "142")
	r.play("resign", "1% cleared", "1. Play again.")
}
