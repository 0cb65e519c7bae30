package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const boardOne = "arcade record 1\ngame mahjongg\nrules 1\nseed 1\n"

// winningPairs returns the stacks of a board's solution, as the command prints it.
func winningPairs(t *testing.T, board string) (pairs [][2]string) {
	t.Helper()
	for _, pair := range strings.Fields(arcade(t, "", "mahjongg", "solve", board))[2:] {
		pairs = append(pairs, [2]string{pair[:2], pair[3:]})
	}
	if len(pairs) != 72 {
		t.Fatalf("the solution has %d pairs", len(pairs))
	}
	return pairs
}

// onTheBoard returns the place in the window of a point of the picture, given as
// fractions of its width and height.
func (b *tab) onTheBoard(across, down float64) (x, y float64) {
	b.t.Helper()
	b.run(`await new Promise(requestAnimationFrame)`) // what is said comes a frame before its picture
	box := eval[[4]float64](b, `(r => [r.x, r.y, r.width, r.height])(document.querySelector("canvas").getBoundingClientRect())`)
	return box[0] + across*box[2], box[1] + down*box[3]
}

func TestMahJonggIsWonOfflineByTypingAndCounted(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	url := b.goOffline()
	b.open(url + "mahjongg/")
	b.state("ready")
	b.screenshot("mahjongg-manual")
	b.openSaved(url, "mahjongg", boardOne)
	b.click("Play")
	b.state("playing")

	b.press("w", "Enter")
	b.said("A hint makes this game unranked.")
	b.press("y")
	b.said("Yes, you can still win.")
	b.do(chromedp.MouseClickXY(b.onTheBoard(0.52, 0.47)))
	b.said("H5 (winter)")
	b.press("F8")
	b.said("H5 and E6")
	b.screenshot("mahjongg-hint")
	b.press("n")

	// Most of the game is brought in as a save, and its end is typed.
	const saved = 66
	pairs, record := winningPairs(t, "1"), boardOne+"\n0 hint\n"
	for _, pair := range pairs[:saved] {
		record += "0 pair " + pair[0] + " " + pair[1] + "\n"
	}
	b.openSaved(url, "mahjongg", record)
	b.click("Play")
	b.state("playing")
	for i, pair := range pairs[saved:] {
		b.press(pair[0][:1], pair[0][1:], "Enter", pair[1][1:], pair[1][:1], "Enter")
		if i == 2 {
			b.press("Escape")
			b.state("paused")
			b.screenshot("mahjongg-menu")
			b.reload()
			b.state("paused")
			b.click("Play")
			b.state("playing")
		}
	}
	b.state("over")
	b.said("You cleared board 1")
	b.screenshot("mahjongg-victory")

	b.reload()
	b.state("ready")
	b.press("t", "A", "n", "n") // the T opens the tournament, and is no part of the name
	b.until(`document.querySelector("dialog[open] input")?.value === "Ann"`)
	b.click("Cancel")
	b.click("Menu")
	b.click("More")
	b.click("Extras")
	b.click("Statistics")
	b.until(`/Games won\s+1\s[^]*Boards won\s+1\s/.test(document.querySelector("dialog[open]").innerText)`)
	b.screenshot("mahjongg-statistics")
}

func TestMahJonggIsPlayedByTouch(t *testing.T) {
	t.Parallel()
	b := newTab(t).asPhone()
	b.openSaved(b.goOffline(), "mahjongg", boardOne)
	b.do(chromedp.TapXY(b.onTheBoard(0.5, 0.5)))
	b.state("playing")
	b.do(chromedp.TapXY(b.onTheBoard(0.56, 0.425))) // the board is turned
	b.said("H5 (winter)")
	b.do(chromedp.TapXY(b.onTheBoard(0.58, 0.295)))
	b.said("142 tiles left")
	b.screenshot("mahjongg-phone")
	b.tap("Undo")
	b.said("Undo makes this game unranked.")
	b.tap("Undo")
	b.said("Put back H5 and E6")
	b.tap("Hint")
	b.screenshot("mahjongg-phone-hint")
	b.tap("Show a match that can still win")
	b.said("Safe:")
}

func TestAPhoneOpensMahJonggOnATallLayoutAndTheListDisablesUndo(t *testing.T) {
	t.Parallel()
	b := newTab(t).asPhone()
	url, _ := host(t, plainSite(t))
	b.open(url + "mahjongg/play/")
	b.state("ready")
	b.tap("Play")
	b.until(`localStorage.getItem("arcade:mahjongg:save")?.includes("option layout koi")`)
	b.screenshot("mahjongg-phone-first")
	b.tap("Menu")
	b.tap("Settings")
	b.screenshot("mahjongg-phone-settings")
	b.tap("Done")
	b.tap("More")
	b.screenshot("mahjongg-phone-more")
	b.tap("Layouts")
	b.said("Koi, 92 tiles")
	b.until(`[...document.querySelectorAll("button")].find((b) => b.textContent.trim() === "Undo").matches(":disabled")`)
	b.screenshot("mahjongg-phone-layouts")
}

func TestAnImportedLayoutIsKeptOfflineAndOpensInAnotherBrowserAndOverSSH(t *testing.T) {
	t.Parallel()
	b := tileTab{tab: newTab(t)}
	b.beforeLoad(catchOutput)
	b.openSaved(b.goOffline(), "mahjongg", boardOne)
	b.drop(".stage", "tiny_row.layout", []byte("kmahjongg-layout-v1.1\nw8\nh2\nd1\n12121212\n43434343\n"))
	b.said("Tiny row, 4 tiles")

	b.reload()
	b.state("paused")
	b.click("Play")
	b.state("playing")
	b.press("l", "Enter")
	b.said("Turtle, 144 tiles")
	b.screenshot("mahjongg-layouts")
	row := "10101" + strings.Repeat("0", 63)
	kyodai := "Kyodai 6.0\r\nTwo rows\r\n" + row + row + strings.Repeat("0", 3400-2*len(row)) + "\r\n"
	b.pickBy(chromedp.MouseClickXY(b.onTheBoard(0.895, 0.97)), "two.lay", []byte(kyodai)) // Import
	b.said("Two rows, 6 tiles")
	b.press("ArrowLeft")
	b.said("Tiny row, 4 tiles")
	b.press("Enter", "a", "1", "Enter", "d", "1", "Enter")
	b.said("2 tiles left")
	b.share("Copy a link to this position")
	b.until(`window.copied`)
	_, link, _ := strings.Cut(eval[string](b.tab, `copied`), "/mahjongg/")

	other := newTab(t)
	url, _ := host(t, plainSite(t))
	other.open(url + "mahjongg/" + link)
	other.until(`localStorage.getItem("arcade:mahjongg:save")?.includes(" pair 0 3")`)

	s, key := serve(t), newKey(t)
	if r := s.ask(key, other.stored("mahjongg", "save"), "import"); r.status != 0 {
		t.Fatalf("%+v", r)
	}
	s.sshAs(key, "mahjongg").see(`Tiny row \d+  2 tiles`)
}

func TestMahJonggIsWonOverSSHWithTheOriginalFlags(t *testing.T) {
	t.Parallel()
	term := serve(t).ssh(plainTerminal, "mahjongg", "-B1", "-t30", "-y", "-li", "-f")
	term.see(`Board 1  144 tiles  (30:00|29:\d\d) left`)
	for _, pair := range winningPairs(t, "1") {
		term.send(pair[0], keyEnter, pair[1], keyEnter)
	}
	term.see(`You cleared board 1`)
}

func TestMahJonggTakesTheMouseOverSSH(t *testing.T) {
	t.Parallel()
	term := serve(t).ssh(modernTerminal, "mahjongg", "--seed", "1")
	term.see(`144 tiles`)
	click := func(column, row int) { term.send(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", column, row)) }
	click(39, 11)
	term.see(`H5 \(winter\)`)
	click(26, 12)
	term.see(`142 tiles`)
	term.send("\x1b[21~") // F10
	term.see(`Directory of`)
	term.send(" ")
	term.see(`142 tiles`)
}

func TestMahJonggFlagsNameNoFileOverSSH(t *testing.T) {
	t.Parallel()
	s, file := serve(t), filepath.Join(t.TempDir(), "stats")
	for _, flag := range []string{"-f" + file, "-U" + file} {
		if r := runCommand(t, s.sshCommand(nil, "mahjongg", flag), ""); r.status != 2 || !strings.Contains(r.stderr, "cannot name a file over SSH") {
			t.Errorf("%s: %+v", flag, r)
		}
	}
}

func TestMahJonggKeepsItsStatisticsWhereStatgenReadsThem(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	stats, tiles := filepath.Join(dir, "Stats.ME"), filepath.Join(dir, "own.til")
	if err := os.WriteFile(tiles, append([]byte("My tiles"), make([]byte, 33600-8)...), 0o644); err != nil {
		t.Fatal(err)
	}
	arcade(t, "1\r\n-1\r\n-1\r\n\x1a", "statgen", stats, "-b")

	term := newTerminal(t, exec.Command(binary(t), "play", "-b1", "mahjongg", "-h", "-F"+stats, "-u"+tiles, "--data", dir), modernTerminal)
	term.see(`(?s)Board 1 WON.*My tiles`)
	term.send("h5", keyEnter, "e6", keyEnter, "q", keyEnter)
	term.see(`End this game here`)
	term.send("y")
	term.see(`1% cleared`)
	if shown := strings.Join(strings.Fields(arcade(t, "", "statgen", stats)), " "); !strings.Contains(shown, "Games played 1 Games won 0 Average score 142.0") {
		t.Errorf("statgen shows %q", shown)
	}
}
