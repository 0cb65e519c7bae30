package main

import (
	"net/netip"
	"regexp"
	"strings"
	"testing"
	"time"

	"arcade/internal/client/player"
	"arcade/internal/server/store"
)

func TestTheOperatorsCommands(t *testing.T) {
	data := t.TempDir()
	db, err := store.Open(t.Context(), data) // and it stays open, as a server's does
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	db.Now = func() time.Time { return time.Now().AddDate(-1, 0, 0) }
	for _, name := range []string{"Ann", "Bob"} {
		db.Client(name, name+"'s key", netip.Prefix{}).Claim(t.Context(), name)
	}
	player.Edit(db.Client("absent", "", netip.Prefix{}).Items(t.Context(), "quix"), "save", func(string) string { return "a game" })

	for _, step := range []struct {
		command, stdin string
		status         int
		pattern        string
	}{
		{"players list", "", 0, `#1 .* false +Ann\n#2 .* Bob\n#3 +1 +0 +6 `},
		{"players show ann", "", 0, `Ann's key`},
		{"players show Eve", "", 1, `no such player`},
		{"players rename Ann b0b", "", 1, `another player`},
		{"players rename Ann %s", "", 2, `a name is`},
		{"players rename #1 Anna", "", 0, `Renamed #1 Ann to Anna`},
		{"players ban anna", "", 0, `Banned #1 Anna`},
		{"players list", "", 0, `true +Anna`},
		{"players unban anna", "", 0, ``},
		{"players forget Bob", "", 0, `Deleted #2 Bob`},
		{"prune", "", 0, `(?s)1 +0.0 MB +absent players without a name.*Nothing was deleted`},
		{"players show #3", "", 0, `no name`},
		{"prune", "Y\r\n", 0, `Deleted`},
		{"players list", "", 0, `NAME\n#1 .* false +Anna\n$`},
		{"serve --log-format xml", "", 2, `text or json`},
		{"serve --motd \x1b[2J", "", 2, `plain text`},
	} {
		var out strings.Builder
		status := run(t.Context(), append(strings.Fields(step.command), "--data", data), strings.NewReader(step.stdin), &out, &out)
		if status != step.status || !regexp.MustCompile(step.pattern).MatchString(out.String()) {
			t.Errorf("%s: status %d\n%s", step.command, status, &out)
		}
	}
}
