//go:build unix

package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"arcade/internal/poll"
)

type object = map[string]any

// A webDriver is a browser that takes WebDriver's commands, by their names in Marionette.
type webDriver struct {
	t    *testing.T
	call func(command string, parameters object) (value any)
}

func (w webDriver) eval(expression string) any {
	w.t.Helper()
	return w.call("ExecuteScript", object{"script": "return " + expression, "args": []any{}})
}

func (w webDriver) until(expression string) {
	w.t.Helper()
	if !poll.Until(patience, func() bool { return w.eval("Boolean("+expression+")") == true }) {
		w.t.Fatalf("never true: %s\n%s", expression, w.eval(`location.href + "\n" + document.body.innerText`))
	}
}

func (w webDriver) press(key string) {
	w.t.Helper()
	w.call("PerformActions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": []object{
		{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key},
	}}}})
}

// play waits for the game to be in a state, and presses Play.
func (w webDriver) play(state string) {
	w.t.Helper()
	w.until(fmt.Sprintf(`document.querySelector("[data-game]").dataset.state === %q`, state))
	for _, button := range w.eval(`document.querySelector("[data-play]")`).(object) {
		w.call("ElementClick", object{"id": button})
	}
	w.until(`document.querySelector("[data-game]").dataset.state === "playing"`)
}

// lastTime is the line that says how far a record's play time has got. Later play replaces it.
var lastTime = regexp.MustCompile(`\d+ end\n$`)

// playEveryGame lets the service worker cache the site. Then it starts each game, makes a move, and goes on after a reload.
func (w webDriver) playEveryGame() {
	const pause = `document.querySelector("[data-play]").click()` // which saves at once
	url, _ := host(w.t, plainSite(w.t))
	w.call("Navigate", object{"url": url})
	w.until(`document.documentElement.dataset.offline === "ready"`)
	for _, id := range gameIDs(w.t) {
		w.call("Navigate", object{"url": url + id + "/play/"})
		w.play("ready")

		// Each game makes a move of one of these keys, once any opening is over.
		const left, enter = "\ue012", "\ue006"
		save := fmt.Sprintf(`localStorage.getItem("arcade:%s:save")`, id)
		if !poll.Until(patience, func() bool {
			for _, key := range []string{left, enter, "/"} {
				w.press(key)
			}
			w.eval(`[1, 2].map(() => ` + pause + `)`)
			return w.eval(`/\n\d+ (?!pause|end)/.test(`+save+`)`) == true
		}) {
			w.t.Fatalf("%s recorded no move:\n%v", id, w.eval(save))
		}
		w.until(`(c => new Set(new Uint32Array(c.getContext("2d").getImageData(0, 0, c.width, c.height).data.buffer)).size > 1)(document.querySelector("canvas"))`)

		w.eval(pause)
		before := lastTime.ReplaceAllString(w.eval(save).(string), "")
		w.call("Refresh", object{})
		w.play("paused")
		w.eval(pause)
		if after := w.eval(save).(string); !strings.HasPrefix(after, before) {
			w.t.Errorf("after a reload %s has the record\n%s\nwhich does not go on from\n%s", id, after, before)
		}
	}
}
