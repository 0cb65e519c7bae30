package e2e

import (
	"slices"
	"strings"
	"testing"
)

// timeFrames times the player's own animation frames (step, draw and blit), and
// reports the median of those that drew. It calls poke, with a count, until it has enough.
func (b *tab) timeFrames(bench *testing.B, poke func(int)) {
	b.run(`{
		const request = requestAnimationFrame, canvas = CanvasRenderingContext2D.prototype, put = canvas.putImageData;
		let drew;
		canvas.putImageData = function (...picture) {
			drew = true;
			put.apply(this, picture);
		};
		window.frameTimes = [];
		window.requestAnimationFrame = (frame) => request((now) => {
			const start = performance.now();
			drew = false;
			frame(now);
			if (drew) frameTimes.push(performance.now() - start);
		});
	}`)
	var times []float64
	for bench.Loop() {
		for drawn := range 120 {
			poke(drawn)
			b.until(`frameTimes.length > 0`)
			times = append(times, eval[[]float64](b, `frameTimes.splice(0)`)...)
		}
	}
	bench.ReportMetric(0, "ns/op")
	bench.ReportMetric(median(times), "ms/frame")
}

// onBothScreens runs a benchmark on a desktop and on a phone, in a game that is under way.
func onBothScreens(bench *testing.B, name, game, record string, run func(*testing.B, *tab)) {
	for _, screen := range []string{"desktop", "phone"} {
		bench.Run(name+"/"+screen, func(bench *testing.B) {
			b := newTab(bench)
			if screen == "phone" {
				b.asPhone()
			}
			b.openSaved(b.goOffline(), game, record)
			b.click("Play")
			b.state("playing")
			run(bench, b)
		})
	}
}

// BenchmarkFrame plays on from each game's cover picture with the arrow keys. The budget is 4 ms.
func BenchmarkFrame(bench *testing.B) {
	for _, id := range gameIDs(bench) {
		record := strings.Replace(readFile(bench, "../content", id, "cover.arcade"), "by autoplayer\n", "", 1)
		onBothScreens(bench, id, id, record, func(bench *testing.B, b *tab) {
			b.timeFrames(bench, func(n int) {
				if eval[bool](b, `document.querySelector("[data-game]").dataset.state == "over"`) {
					b.press("Escape", "Enter")
				}
				b.press([]string{"ArrowLeft", "ArrowRight"}[n%2])
			})
		})
	}
}

// BenchmarkMinesFrame is the worst case: a held key turns a grid of 4,096 cells.
func BenchmarkMinesFrame(bench *testing.B) {
	for _, c := range []struct {
		name, moves string
		zooms       int
	}{
		{"covered", "0 pause", 0},
		{"opened", "0 uncover 8 8 0", 0},
		{"zoomed", "0 pause", 4},
	} {
		onBothScreens(bench, c.name, "mines", minesRecord(1, 16, 16, 16, 300, c.moves), func(bench *testing.B, b *tab) {
			b.press(slices.Repeat([]string{"+"}, c.zooms)...)
			b.key("x", "", true)
			b.timeFrames(bench, func(int) {})
		})
	}
}
