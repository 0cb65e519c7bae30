package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"arcade/internal/server/store"

	"github.com/charmbracelet/x/ansi"
)

// standings returns a race's state and players as the API gives them.
func standings(t testing.TB, url, code string) (race struct {
	State   string
	Players []struct {
		Name                   string
		Score, Progress, Place int
	}
}) {
	t.Helper()
	response, err := http.Get(url + "api/races/" + code)
	if err == nil {
		defer response.Body.Close()
		err = json.NewDecoder(response.Body).Decode(&race)
	}
	if err != nil {
		t.Fatal(err)
	}
	return race
}

// hostRace makes a race from a game's menu, and returns its code.
func (b *tab) hostRace(url, game string) string {
	b.t.Helper()
	b.open(url + game + "/play/")
	b.state("ready")
	b.click("Menu")
	b.click("New game")
	b.click("Race")
	b.click("Race a friend")
	b.until(`document.querySelector("dialog input, dialog .qr")`)
	if eval[bool](b, `Boolean(document.querySelector("dialog input"))`) { // the first race asks for a name
		b.answer("Player", "Continue")
	}
	b.until(`document.querySelector("dialog .qr")?.naturalWidth > 0`)
	return strings.TrimPrefix(eval[string](b, `location.hash`), "#race=")
}

func (b *tab) endGame() {
	b.t.Helper()
	b.click("Menu")
	b.reach("Settings")
	if eval[bool](b, `Boolean(`+named("More")+`)`) { // a race's menu has no More
		b.click("More")
	}
	b.click("End the game")
	b.click("Yes")
}

// finalRows waits for a race's last standings, and returns their rows.
func (b *tab) finalRows() []string {
	b.t.Helper()
	b.until(named("Rematch") + ` && !document.querySelector("dialog").innerText.includes("still playing")`)
	return eval[[]string](b, `[...document.querySelectorAll("dialog tbody tr")].map(row => [...row.cells].filter(cell => cell.checkVisibility() && !cell.querySelector("button")).map(cell => cell.textContent).join(" "))`)
}

// seedOfRace reads a race's seed from the server's database, because no racer is shown it.
func seedOfRace(t *testing.T, data, code string) string {
	db, err := store.Open(t.Context(), data)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	text, err := db.Races().Get(t.Context(), code)
	seed := regexp.MustCompile(`seed (\d+)`).FindSubmatch(text)
	if seed == nil {
		t.Fatalf("the race is %q (%v)", text, err)
	}
	return string(seed[1])
}

func TestARaceBetweenChromiumAndOpenSSHEndsAlikeOnBoth(t *testing.T) {
	t.Parallel()
	data, code := t.TempDir(), ""
	s, b := serve(t, "--data", data), newTab(t).asPhone()
	// In some games the terminal's player gets ahead. In the others chance would decide, so they only move.
	plays := map[string]func(*terminal){
		"frac":  func(term *terminal) { term.send(" ") },
		"maze":  func(term *terminal) { term.send(keyLeft) },
		"mines": func(term *terminal) { term.send(keyRight) },
		"quix":  func(term *terminal) { term.send(keyLeft) },
		"mahjongg": func(term *terminal) {
			solution := strings.Fields(arcade(t, "", "mahjongg", "solve", seedOfRace(t, data, code)))
			first, second, _ := strings.Cut(solution[2], "-")
			term.send(first, keyEnter, second, keyEnter, "y")
		},
	}
	for _, game := range gameIDs(t) {
		if game == "mahjongg" {
			b = newTab(t) // a desktop races on the turtle, which is the layout that the solve command knows
		}
		code = b.hostRace(s.url, game)
		term := s.ssh(modernTerminal, "race", strings.ToLower(code))
		term.giveName("Player")
		term.see(`Waiting for Player`)
		b.until(fmt.Sprintf(`document.querySelector("dialog").innerText.includes(%q)`, term.see(`ssh -t -p \d+ \S+ race \w{6}`)[0]))
		b.until(`document.querySelector("dialog").innerText.includes("Player 2")`)
		b.screenshot("race-room-" + game)
		b.click("Start")
		b.state("playing")
		term.see(`\[Player 2 `)
		if play := plays[game]; play != nil {
			play(term)
		}
		if game == "frac" || game == "mahjongg" {
			b.until(`document.querySelector(".rivals").innerText.includes("Player 2 leads")`)
		}
		b.screenshot("race-" + game)
		b.endGame()
		term.send(keyEsc)
		term.choose("End the game")
		term.see(`End this game here`)
		term.send("y")

		rows, race := b.finalRows(), standings(t, s.url, code)
		b.screenshot("race-end-" + game)
		if len(rows) != 2 || race.State != "finished" {
			t.Fatalf("%s: the page has %q, and the server %+v", game, rows, race)
		}
		for i, row := range rows {
			if p := race.Players[i]; !strings.HasPrefix(row, fmt.Sprint(p.Place, " ", p.Name, " ")) {
				t.Errorf("%s: the page has %q, and the server %+v", game, row, p)
			}
			rows[i] = strings.ReplaceAll(regexp.QuoteMeta(row), " ", " +")
		}
		term.see(`(?s)` + strings.Join(rows, `.*`))
		term.send("\x03")
		term.exit()
	}
}

func TestARaceMadeOverSSHOutlastsAReloadAndARestart(t *testing.T) {
	t.Parallel()
	data, key := t.TempDir(), newKey(t)
	s, b := serve(t, "--data", data), newTab(t)
	term := s.sshAs(key, "race", "frac")
	term.giveName("Ann")
	link := term.see(`http://\S+#race=(\w{6})`)
	b.open(link[0])
	b.answer("Bo", "Continue")
	term.see(`Bo `)
	term.send(keyRight, keyLeft, keyEnter) // a second Enter at once would count as a repeat
	b.state("playing")
	b.press(" ")
	term.see(`Bo [1-9]`)

	s.stop()
	b.until(`document.querySelector(".rivals").innerText.includes("Reconnecting")`)
	s = serve(t, "--data", data, "--http", strings.Trim(strings.TrimPrefix(s.url, "http:"), "/"))
	b.until(`document.querySelector(".rivals").innerText.includes("You lead")`)
	b.reload()
	b.until(`document.querySelector(".rivals").innerText.includes("You lead")`)
	s.sshAs(key, "race", link[1]).see(`Paused`)
	if race := standings(t, s.url, link[1]); len(race.Players) != 2 || race.Players[0].Score == 0 || b.stored("frac", "save") != "" {
		t.Errorf("the race is %+v, and the browser's own save %q", race, b.stored("frac", "save"))
	}
	if r := s.ask(key, "", "race", "NOSUCH"); r.status != 1 || !strings.Contains(r.stderr, "no race with that code") {
		t.Errorf("a wrong code gives %+v", r)
	}
}

func TestAChallengeIsSentAndRacedOffline(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.beforeLoad(catchOutput)
	url := b.goOffline()
	b.openSaved(url, "quix", tenPoints)
	b.endGame()
	b.clickEach("Menu", "Settings", "Name")
	b.answer("Bo", "Save")
	b.clickEach("Done", "Last result", "Share")
	b.until(`window.copied?.startsWith("I scored 10 at Quix.") && copied.includes("quix/play/#ghost=")`)
	link := eval[string](b, `copied.split(" ").at(-1)`)

	b.open(url)
	b.run(`localStorage.clear()`)
	b.open(link)
	b.until(`document.querySelector(".headline")?.innerText === "Bo scored 10 at Quix"`)
	b.click("Start")
	b.until(`document.querySelector(".rivals").innerText.includes("Bo leads by 10")`)
	b.recorded(`seed 42`)
	b.endGame()
	b.until(`document.querySelector(".rivals").innerText.includes("Bo wins by 10")`)
}

func TestAChallengeFromATerminalIsRacedInABrowser(t *testing.T) {
	t.Parallel()
	s, b := serve(t), newTab(t)
	term := s.ssh(modernTerminal, "mines", "--seed", "7")
	term.see(`Others can watch`)
	term.send("d", "d", keyEsc)
	term.choose("More")
	term.choose("End the game")
	term.see(`End this game here`)
	term.send("y")
	term.see(`\[ Review \] \[ Share \]`)
	term.send("\t", keyRight, keyEnter)
	term.see(`on your clipboard`)
	term.send("\x03")
	term.exit()

	link := regexp.MustCompile(`http://\S+/mines/play/#ghost=[\w-]+`).FindString(term.output())
	sentence := regexp.MustCompile(`race your game:\r+\n(.*3D Minesweeper[^\r]*)`).FindStringSubmatch(term.output())
	if link == "" || sentence == nil || !strings.Contains(term.output(), ansi.SetSystemClipboard(sentence[1]+"\n"+link)) {
		t.Fatalf("the link %q and its sentence %q were not both printed and copied", link, sentence)
	}
	b.open(link)
	b.click("Start")
	b.until(`document.querySelector(".rivals").innerText.includes("You are level with Ghost")`)
	b.until(`/seed 7\n.*uncover/s.test(localStorage.getItem("arcade:mines:save"))`)
}

func TestARacerWhoLeavesIsLedBackAndOneWhoWatchesSeesTheStandings(t *testing.T) {
	t.Parallel()
	s, b, key := serve(t), newTab(t).asPhone(), newKey(t)
	s.ask(key, "", "name", "Ann")
	term := s.sshAs(key, "race", b.hostRace(s.url, "mines"))
	term.see(`Waiting for Player`)
	b.click("Start")
	b.state("playing")
	term.see(`\[Ann `)

	term.send("\x03")
	b.until(`document.querySelector(".rivals").textContent.includes("(away)")`)
	term = s.sshAs(key)
	term.see(`Your race at 3D Minesweeper is still running(?s:.*)back to your race`)
	term.send(keyEnter)
	term.see(`\[Ann `)

	b.open(s.url)
	b.tap("Back to your 3D Minesweeper race")
	b.until(`document.querySelector(".rivals").textContent.includes("Ann")`)
	b.endGame()
	b.click("Watch Ann")
	b.until(`document.querySelector("[data-game]").dataset.showing === "LIVE"`)
	term.send(keyEsc)
	term.choose("End the game")
	term.see(`End this game here`)
	term.send("y")
	if rows := b.finalRows(); len(rows) != 2 {
		t.Errorf("the standings are %q", rows)
	}
}
