//go:build webkit

package e2e

import "testing"

func TestAFigureAndALessonPlayWhereTheyStandInWebKit(t *testing.T) {
	t.Parallel()
	w := webDriver{t, newWebKit(t).call}
	click := func(name string) {
		t.Helper()
		w.until(named(name))
		w.eval(named(name) + `.scrollIntoView({block: "center", behavior: "instant"})`)
		for _, id := range w.eval(named(name)).(object) {
			w.call("ElementClick", object{"id": id})
		}
	}
	url, _ := host(t, figureSite(t))
	w.call("Navigate", object{"url": url + "quix/"})
	w.until(`document.querySelector("[data-game]").dataset.state === "ready"`)
	click("Play from here")
	click("Step back")
	w.until(figurePosition + `.value == ` + figurePosition + `.max - 1`)
	click("Watch")
	w.until(figurePosition + `.value === ` + figurePosition + `.max`)

	const up = "\ue013"
	click("Try it")
	w.until(figureSays("Your move"))
	w.press(up)
	w.until(figureSays("Passed") + ` && localStorage.getItem("arcade:quix:lessons").includes("first-step")`)
	w.until(`location.pathname.endsWith("/quix/") && !localStorage.getItem("arcade:quix:save")`)
}
