package e2e

import (
	"fmt"
	"math"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
)

// A renderedCue is a cue played wholly on the left, as testdata/cues.ts measures it.
type renderedCue struct {
	Name                 string
	Peak, OtherSide, Far float64
	Slices               []struct{ Level, Cycles float64 } // of 40 ms each
}

// differs reports whether at some moment only one of two cues sounds, or their
// pitches are more than a semitone apart. Being louder is not enough.
func (c renderedCue) differs(other renderedCue) bool {
	for i, a := range c.Slices {
		b := other.Slices[i]
		loud, soft := max(a.Level/c.Peak, b.Level/other.Peak), min(a.Level/c.Peak, b.Level/other.Peak)
		if loud > 0.05 && (soft < loud/3 || math.Abs(a.Cycles-b.Cycles) > max(1, 0.06*a.Cycles)) {
			return true
		}
	}
	return false
}

func TestEveryCueIsAudibleUnclippedAndDistinct(t *testing.T) {
	t.Parallel()
	built := api.Build(api.BuildOptions{EntryPoints: []string{"testdata/cues.ts"}, Bundle: true, Format: api.FormatIIFE})
	if len(built.Errors) > 0 {
		t.Fatal(api.FormatMessages(built.Errors, api.FormatMessagesOptions{}))
	}
	b := newTab(t)
	url, _ := host(t, plainSite(t))
	b.open(url + "quix/play/")
	b.run(string(built.OutputFiles[0].Contents))
	for _, id := range gameIDs(t) {
		cues := eval[[]renderedCue](b, fmt.Sprintf(`measureCues(document.querySelector("[data-game]").dataset.module, %q)`, id))
		if len(cues) == 0 {
			t.Errorf("%s has no cues", id)
		}
		for i, cue := range cues {
			if cue.Peak < 0.02 || cue.Peak >= 1 {
				t.Errorf("%s: %s peaks at %.3f of full scale", id, cue.Name, cue.Peak)
			}
			if cue.OtherSide > cue.Peak/100 || cue.Far == 0 || cue.Far > cue.Peak/4 {
				t.Errorf("%s: %s peaks at %.3f, at %.3f on the other side and at %.3f far away", id, cue.Name, cue.Peak, cue.OtherSide, cue.Far)
			}
			for _, other := range cues[:i] {
				if !cue.differs(other) {
					t.Errorf("%s: %s sounds like %s", id, cue.Name, other.Name)
				}
			}
		}
	}
}

func TestSoundWaitsForPlayAndObeysItsSwitch(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.beforeLoad(heldClock + `window.tones = 0; window.contexts = 0;
		for (const {prototype} of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
			const start = prototype.start;
			prototype.start = function (when) { tones++; start.call(this, when) };
		}
		window.AudioContext = class extends AudioContext { constructor() { super(); contexts++ } }`)
	url, _ := host(t, plainSite(t))
	b.open(url + "frac/play/")
	b.state("ready")
	b.run(`clock.stop(); clock.pass(13000); dispatchEvent(new Event("blur")); clock.run()`)
	b.until(`document.querySelector("[data-game]").dataset.showing === "DEMO"`)
	b.expect("the attract mode is silent", `tones + contexts === 0`)

	b.click("Play")
	b.state("playing")
	b.press(" ")
	b.until(`tones > 0`)
	b.click("Sound")
	b.reload()
	b.state("paused")
	b.click("Play")
	b.press(" ")
	b.until(`/ drop\n[^]* drop\n/.test(localStorage.getItem("arcade:frac:save"))`)
	b.expect("the switch is remembered", `tones + contexts === 0 && `+named("Sound")+`.ariaPressed === "false"`)
}
