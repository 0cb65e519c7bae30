package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"arcade/internal/poll"
)

// minesRecord is a game of 3D Minesweeper on a fair board.
func minesRecord(seed, width, height, depth, mines int, moves string) string {
	return fmt.Sprintf("arcade record 1\ngame mines\nrules 1\nseed %d\noption width %d\noption height %d\noption depth %d\noption mines %d\n\n%s\n",
		seed, width, height, depth, mines, moves)
}

// minesPicture is the start of a script that waits for the next frame and reads its pixels.
const minesPicture = `
	await new Promise(requestAnimationFrame);
	await new Promise(requestAnimationFrame);
	const canvas = document.querySelector("canvas"), box = canvas.getBoundingClientRect();
	const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);`

// minesColour returns the middle of the stage's pixels whose r, g and b pass a
// test, as a point of the window, and how many there are.
func (b *tab) minesColour(test string) (x, y, count float64) {
	b.t.Helper()
	found := eval[[3]float64](b, `(async () => {`+minesPicture+`
		let x = 0, y = 0, count = 0;
		for (let i = width * Math.floor(height / 12); i < width * height; i++) {
			const r = data[4 * i], g = data[4 * i + 1], b = data[4 * i + 2];
			if (`+test+`) x += i % width, y += Math.floor(i / width), count++;
		}
		return [box.left + x / count * box.width / width, box.top + y / count * box.height / height, count];
	})()`)
	if found[2] == 0 {
		b.t.Fatalf("no pixel has %s", test)
	}
	return found[0], found[1], found[2]
}

const (
	// The tones of a hint's tick and mine, which no count or heading has.
	minesGreen = "r == 0x1c && g == 0xb8 && b == 0x58"
	minesAmber = "r == 0xeb && g == 0x9c && b == 0x10"
	minesBlue  = "b > g + 60 && g > r + 20"
)

func (b *tab) reduceMotion() {
	b.t.Helper()
	calm := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, calm); err != nil {
		b.t.Fatal(err)
	}
}

// minesFollowHints wins a game by asking for hints and playing wherever the
// picture shows their green tick or amber mine.
func (b *tab) minesFollowHints(ask func(), play func(x, y float64, mined bool)) {
	b.t.Helper()
	const heard = `document.querySelector("[data-said]").textContent`
	verdict := regexp.MustCompile(`(\d+,\d+,\d+) is (safe|a mine):[^:]*$`)
	const won = `/You win/.test(` + heard + `)`
	for !eval[bool](b, won) {
		ask()
		b.until(`/` + verdict.String() + `/.test(` + heard + `)`)
		hint := verdict.FindStringSubmatch(eval[string](b, heard))
		mined, colour := hint[2] == "a mine", minesGreen
		if mined {
			colour = minesAmber
		}
		x, y, _ := b.minesColour(colour)
		play(x, y, mined)
		b.until(won + ` || ` + heard + `.includes("` + hint[1] + `: ")`)
	}
	b.state("over")
	b.said("You win")
}

func (b *tab) mouse(event input.DispatchMouseEventParams) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, event); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) minesClick(x, y float64, button input.MouseButton) {
	b.t.Helper()
	b.awaitTurn("")
	b.mouse(input.DispatchMouseEventParams{Type: "mousePressed", X: x, Y: y, Button: button, ClickCount: 1})
	b.mouse(input.DispatchMouseEventParams{Type: "mouseReleased", X: x, Y: y, Button: button, ClickCount: 1})
}

func TestMinesIsWonOfflineWithAMouse(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.reduceMotion()
	url := b.goOffline()
	b.click("Manual of 3D Minesweeper")
	b.state("ready")
	b.screenshot("mines-manual")

	b.openSaved(url, "mines", minesRecord(1, 8, 5, 5, 8, "0 pause"))
	b.click("Play")
	b.state("playing")
	b.press("b") // the solid grid alone
	x, y, before := b.minesColour(minesBlue)
	b.mouse(input.DispatchMouseEventParams{Type: "mouseWheel", X: x, Y: y, DeltaX: 1, DeltaY: -100})
	if !poll.Until(patience, func() bool { _, _, after := b.minesColour(minesBlue); return after > before*1.1 }) {
		t.Error("the wheel did not zoom in")
	}
	b.press("Enter")
	b.said("cells uncovered")
	b.screenshot("mines-desktop")

	b.minesFollowHints(func() { b.press("h") }, func(x, y float64, mined bool) {
		if mined {
			b.screenshot("mines-hint")
			b.minesClick(x, y, "right")
		} else {
			b.minesClick(x, y, "left")
		}
	})
	b.screenshot("mines-won")
}

func TestMinesIsWonOfflineByTouch(t *testing.T) {
	t.Parallel()
	b := newTab(t).asPhone()
	b.reduceMotion()
	b.openSaved(b.goOffline(), "mines", minesRecord(1, 8, 5, 5, 4, "0 pause"))
	b.tap("Play")
	b.state("playing")
	b.tap("3D")

	x, y, front := b.minesColour(minesBlue)
	changes := func(what string, holds func(blue float64) bool) {
		t.Helper()
		if !poll.Until(patience, func() bool { _, _, blue := b.minesColour(minesBlue); return holds(blue) }) {
			t.Fatalf("the picture does not show %s", what)
		}
	}
	b.stroke([4]float64{x, y, -130, 0})
	changes("the grid's short side after a drag", func(blue float64) bool { return blue < front*0.9 })
	b.stroke([4]float64{x - 30, y, -30, 0}, [4]float64{x + 30, y, 30, 0})
	changes("larger cells after a pinch", func(blue float64) bool { return blue > front*1.2 })
	b.tap("More")
	b.do(chromedp.TapXY(b.middle(`document.querySelector("input[aria-label='z to']")`)))
	b.said("Showing 0,0,0 to 7,4,2.")
	b.tap("More")
	b.tap("3D")
	b.tap("Layer: more")
	b.said("Layer 1.")

	x, y, _ = b.minesColour(minesBlue)
	b.do(chromedp.TapXY(x, y))
	b.said("cells uncovered")
	b.screenshot("mines-phone")
	b.minesFollowHints(func() { b.tap("Hint") }, func(x, y float64, mined bool) {
		if mined {
			b.tap("Flag")
			b.screenshot("mines-phone-hint")
		} else {
			b.tap("Dig")
		}
		b.do(chromedp.TapXY(x, y))
	})
}

func TestMinesIsWonOverSSHInPlainASCII(t *testing.T) {
	t.Parallel()
	term := serve(t).ssh(plainTerminal, "mines", "--seed", "1")
	term.see(`(?s)z=0.*z=1.*z=2.*z=3.*z=4`)
	term.send(keyLeft, "s")
	term.see(`3,2,1 covered`)
	term.send(keyEnter)
	term.see(`3,2,1 empty`)
	for flags := 8; ; {
		term.send("h")
		if term.see(`\d,\d,\d is (safe|a mine):`)[1] == "safe" {
			term.send(keyEnter)
		} else {
			term.send("f")
			flags--
		}
		if term.see(`(?s)You win|Flags ` + strconv.Itoa(flags) + ` .*(H hint|The last flag)`)[0] == "You win" {
			break
		}
	}
	term.see(`! right flag`)
}

func TestMinesScrollsAndTakesTheMouseOverSSH(t *testing.T) {
	t.Parallel()
	term := serve(t).ssh(modernTerminal, "mines", "--seed", "1", "--set", "width=16", "--set", "height=16", "--set", "depth=16", "--set", "mines=300")
	term.see(`z=0.*z=1.*z=2`)
	term.send(slices.Repeat([]string{"s"}, 9)...)
	term.see(`z=8.*z=9.*z=10`)

	// The cell two to the left of the cursor, in the terminal's own count from 1.
	term.see(`\[■\]`)
	rows := strings.Split(term.screen(), "\n")
	row := slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, "[■]") })
	column := slices.Index([]rune(rows[row]), '[') + 2 - 4
	term.send(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", column, row+1))
	term.see(`6,8,9 empty`)
}

func TestMinesRefusesAGridThatIsOutOfRange(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.ssh(plainTerminal, "mines", "--set", "mines=193").see(`mines must be 1 to 192`)
	s.ssh(plainTerminal, "mines", "--set", "depth=33").see(`depth must be 2 to 32`)
}

// BenchmarkMinesDeal times the first uncover on a page that has just loaded,
// with a new seed each time. The last board is too dense, and costs the whole bound.
func BenchmarkMinesDeal(bench *testing.B) {
	for _, board := range [][4]int{{8, 5, 5, 18}, {8, 8, 8, 50}, {16, 16, 16, 300}, {16, 16, 16, 3000}} {
		bench.Run(fmt.Sprintf("%dx%dx%d,%d", board[0], board[1], board[2], board[3]), func(bench *testing.B) {
			b := newTab(bench)
			url := b.goOffline()
			var times []float64
			for bench.Loop() {
				for range 10 {
					b.openSaved(url, "mines", minesRecord(len(times), board[0], board[1], board[2], board[3], "0 pause"))
					b.click("Play")
					b.state("playing")
					times = append(times, eval[float64](b, `(() => {
						const start = performance.now();
						document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", code: "Enter", bubbles: true }));
						return performance.now() - start;
					})()`))
					b.said("uncovered")
				}
			}
			bench.ReportMetric(0, "ns/op")
			bench.ReportMetric(median(times), "ms/deal")
			bench.ReportMetric(slices.Max(times), "ms/worst")
		})
	}
}
