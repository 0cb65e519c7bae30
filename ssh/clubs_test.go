package ssh

import (
	"slices"
	"strings"
	"testing"

	"arcade/internal/game"
)

func TestAClubIsMadeJoinedManagedAndLeft(t *testing.T) {
	v := startServer(t)
	ann, bob := v.newKey(), v.newKey()
	v.guest().expect("club", "", 1, "without a key")
	ann.expect("club new Office", "", 1, "choose yours first, with: name NAME")
	ann.expect("name Ann", "", 0, "")
	bob.expect("name Bob Lee", "", 0, "")
	ann.expect("club", "", 0, "in no club")
	ann.expect("club new", "", 2, "the command is")

	printed := ann.expect("club new The Office", "", 0, `^\w{10}\n`)
	code := strings.TrimSpace(printed)
	if len(printed) != 11 {
		t.Fatalf("standard output is %q", printed)
	}
	bob.expect("club "+code, "", 1, "in no club with that code")
	bob.expect("club join "+strings.ToLower(code), "", 0, `(?s)The Office.*Ann.*Bob Lee.*no points in The Office`)
	bob.expect("club", "", 0, "code "+code)
	bob.expect("club remove "+code+" Ann", "", 1, "only the club's owner")
	ann.expect("club remove "+code+" Cy", "", 1, "no other member")
	ann.expect("club remove "+code+" bob lee", "", 0, "Ann")
	newCode := strings.TrimSpace(ann.expect("club recode "+code, "", 0, "no longer works"))
	bob.expect("club join "+code, "", 1, "no club has that code")
	ann.expect("club leave "+newCode, "", 0, "have left")
	if log := strings.ToUpper(v.log.String()); strings.Contains(log, code) || strings.Contains(log, newCode) {
		t.Error("a code is in the log")
	}
}

func TestAnybodyCanPrintAPlayersPage(t *testing.T) {
	v := startServer(t)
	v.newKey().expect("name Ann Lee", "", 0, "")
	v.guest().expect("player ann lee", "", 0, "Ann Lee\nStreak: 0 days")
	v.guest().expect("player Bob", "", 1, "no player has the name")
	v.guest().expect("player", "", 2, "player NAME")
}

func TestTheLobbySaysWhereThePlayerStandsInTheirClub(t *testing.T) {
	ann := startServer(t).newKey()
	ann.expect("name Ann", "", 0, "")
	ann.expect("club new Office", "", 0, "")
	ann.openTerminal(80, 24).start("").see("You have no points in Office yet this week")
}

func TestJoiningAClubEntersTodaysEarlierResult(t *testing.T) {
	resignable := *probeGame
	resignable.Actions = append(slices.Clone(probeGame.Actions), game.Action{Name: "resign", Label: "Resign", Keys: []game.Key{"x"}})
	v := startServer(t, func(c *Config) { c.Games = []*game.Game{&resignable} })
	ann, bob := v.newKey(), v.newKey()
	ann.expect("name Ann", "", 0, "")
	bob.expect("name Bob", "", 0, "")
	code := strings.TrimSpace(ann.expect("club new Office", "", 0, ""))
	term := bob.openTerminal(80, 30).start("probe --daily")
	term.see(`moves 0`)
	term.send("u")
	term.see(`moves 1`)
	term.send("x")
	term.see(`Enter the world table`)

	bob.expect("club join "+code, "", 0, "Bob")
	if _, table, err := v.arcade.Scores.Table(t.Context(), "probe", "daily"); len(table) != 1 || table[0].Name != "Bob" {
		t.Errorf("today's table is %+v (%v)", table, err)
	}
}
