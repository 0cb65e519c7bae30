package e2e

import (
	"fmt"
	"testing"
)

func (b *tab) mainHas(text string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`document.querySelector("main")?.innerText.includes(%q)`, text))
}

func TestAnSSHGameIsWatchedInTheBrowser(t *testing.T) {
	t.Parallel()
	s, b := serve(t), newTab(t)
	lobby := s.ssh(modernTerminal)
	lobby.see(`Q quit`)
	s.submit("Ann", 1)
	player := s.ssh(modernTerminal, "quix", "--seed", "42", "--set", "sparx=0")
	player.see(`SCORE`)

	b.open(s.url)
	b.mainHas("A guest · Quix")
	b.leave(`document.querySelector(".players a").click()`)
	b.mainHas("A guest is playing Quix.")
	b.mainHas("Ann (guest) reached place 1 in Quix")
	player.see(`1 watching`)
	const lit = `(c => c.getContext("2d").getImageData(0, 0, c.width, c.height).data.some((v, i) => i % 4 < 3 && v > 99))(document.querySelector("canvas"))`
	b.until(lit)
	lobby.see(`(?s)Playing now: A guest at Quix.*Ann \(guest\) reached place 1`)
	player.send(keyEsc)
	b.mainHas("A guest has paused")
	b.until("!" + lit)
	b.audit("live/")
}

func TestAnEntryOfTheScoresPageIsRaced(t *testing.T) {
	t.Parallel()
	s, b := serve(t), newTab(t)
	s.submit("Ann", 1)
	b.open(s.url + "scores/#game=quix")
	b.mainHas("Ann (guest)")
	b.audit("scores/")
	b.leave(`document.querySelector("td button + button").click()`)
	b.until(`document.querySelector(".headline")?.innerText === "Ann scored 10 at Quix"`)
	b.click("Start")
	b.until(`document.querySelector(".rivals").innerText.includes("Ann leads")`)
}

func TestAStaticHostLinksToNeitherLiveNorScores(t *testing.T) {
	t.Parallel()
	url, _ := host(t, plainSite(t))
	b := newTab(t)
	for _, place := range []string{"live/", "scores/"} {
		b.open(url + place)
		b.until(`performance.getEntriesByType("resource").some(r => r.name.endsWith("about.json"))`)
		b.mainHas("needs the arcade's server")
		if eval[bool](b, `Boolean(document.querySelector("[data-built-in]"))`) {
			t.Errorf("%s has links that need a server", place)
		}
	}
}
