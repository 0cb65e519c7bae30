package ssh

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"arcade/games/quix"
	"arcade/internal/client/player"
	"arcade/internal/poll"
	"arcade/internal/record"
	"arcade/internal/server"
)

const probeHeader = "arcade record 1\ngame probe\nrules 1\nseed 1\noption panic nothing\noption noise off\n"

func (v *testServer) newKey() connection { return v.as("someone", gossh.PublicKeys(newSigner(v.t))) }

// expect runs a command on some input, and returns its standard output.
func (c connection) expect(command, input string, status int, pattern string) string {
	c.t.Helper()
	var stdout, stderr transcript
	s := c.channel()
	s.Stdin, s.Stdout, s.Stderr = strings.NewReader(input), &stdout, &stderr
	if got := statusOf(s.Run(command)); got != status || !regexp.MustCompile(pattern).MatchString(stdout.String()+stderr.String()) {
		c.t.Errorf("%s: status %d, %.300q and %q; want %d and %s", command, got, &stdout, &stderr, status, pattern)
	}
	return stdout.String()
}

func TestKeysAreLinkedDroppedAndForgotten(t *testing.T) {
	v := startServer(t)
	desk, laptop, eve := v.newKey(), v.newKey(), v.newKey()
	v.guest().expect("name Ann", "", 1, "without a key")
	desk.expect("whoami", "", 0, "no name yet")
	desk.expect("name Ann Lee", "", 0, "You are Ann Lee")
	eve.expect("name '\u0430nn lee'", "", 1, "another player")
	laptop.expect("import", probeHeader+"\n5 up\n", 0, "is saved")

	code := desk.expect("link", "", 0, `^\w{12}\n`)
	laptop.expect("link "+code, "", 0, `(?s)You are Ann Lee.*SSH key SHA256.*this one`)
	eve.expect("link "+code, "", 1, "used already")
	desk.expect("export probe", "", 0, "5 up")
	desk.expect("export --all", "", 0, `(?s)"name":"Ann Lee".*5 up`)
	if strings.Contains(v.log.String(), strings.TrimSpace(code)) {
		t.Error("the code is in the log")
	}

	eve.expect("unlink 2", "", 1, "no such device")
	desk.expect("unlink 2", "", 0, "dropped")
	laptop.expect("export probe", "", 1, "no saved game")
	desk.expect("forget", "", 2, "forget --yes")
	desk.expect("forget --yes", "", 0, "deleted")
	eve.expect("name Ann Lee", "", 0, "You are")
}

func TestLinkingSaysWhatWasSetAside(t *testing.T) {
	v := startServer(t)
	desk, laptop := v.newKey(), v.newKey()
	desk.expect("import", probeHeader+"\n5 up\n", 0, "is saved")
	laptop.expect("import", probeHeader+"\n6 up\n", 0, "is saved")
	laptop.expect("link "+desk.expect("link", "", 0, `^\w{12}\n`), "", 0, `set aside: \w+ game`)
}

func TestARaceTakesOnlyTheOptionsThatItCanHave(t *testing.T) {
	guest := startServer(t).guest()
	guest.expect("race probe --set colour=red", "", 2, "colour")
	guest.expect("race probe now", "", 2, "the command is")
}

func TestABanOrDeletionEndsAVisitAndNothingComesBack(t *testing.T) {
	v := startServer(t)
	db, mallory, bystander := v.arcade.DB, v.newKey(), v.guest().play()
	mallory.expect("name Mallory", "", 0, "")
	s := mallory.play()
	db.Players().SetBanned(t.Context(), 1, true)
	s.ends(1, "banned")
	mallory.expect("forget --yes", "", 1, "banned")

	db.Players().SetBanned(t.Context(), 1, false)
	s = mallory.openTerminal(80, 24).start("probe")
	s.see(`moves`)
	db.Players().Forget(t.Context(), 1)
	s.ends(1, "no longer belongs")
	if players, _ := db.Players().All(t.Context()); len(players) > 0 {
		t.Errorf("the last save made %+v", players)
	}
	bystander.seeSteps(1)
}

func TestAnImportAtTheLimitIsSavedWholeOrRefused(t *testing.T) {
	ofSize := func(size int, moves string) string {
		const line = "0 pause\n"
		room := size - len(probeHeader+"note x\n\n"+moves)
		return probeHeader + "note x" + strings.Repeat("x", room%len(line)) + "\n\n" + strings.Repeat(line, room/len(line)) + moves
	}
	c := startServer(t).newKey()
	const option = "option noise off\n" // which the server writes even if the sender has left it out
	c.expect("import", strings.Replace(ofSize(record.MaxBytes+len(option), "5 up\n"), option, "", 1), 1, "at most 8 MB")
	c.expect("export probe", "", 1, "no saved game")
	fits := ofSize(record.MaxBytes, "5 up\n5 pause\n")
	c.expect("import", fits, 0, "is saved")
	if c.expect("export probe", "", 0, "") != fits {
		t.Error("it did not come back as it was")
	}
}

func TestImportsSetAsideOnlySoMuch(t *testing.T) {
	v := startServerWith(t, func(w *server.Server) { w.DB.Quotas.Aside = 1 << 20 })
	mallory, game := v.newKey(), func(time string) string {
		return probeHeader + "\n" + strings.Repeat("0 pause\n", 50<<10) + time + " up\n"
	}
	for _, time := range []string{"1", "2", "3"} {
		mallory.expect("import", game(time), 0, "is saved")
	}
	mallory.expect("import", game("4"), 1, "1 MB set aside")
	mallory.expect("export probe", "", 0, "\n3 up")
	v.newKey().expect("import", game("1"), 0, "is saved")
}

func TestExportsStopWhenTheirChannelsClose(t *testing.T) {
	const costly = "arcade record 1\ngame quix\nrules 1\nseed 1\noption qixes 20\noption sparx 0\noption speed fast\noption men 9\n\n86400000 end\n"
	v, key := startServer(t, func(c *Config) { c.Games = append(c.Games, quix.Game) }), newSigner(t)
	owner, _ := v.arcade.WithKey(t.Context(), "127.0.0.1", gossh.FingerprintSHA256(key.PublicKey()), "")
	player.Edit(owner.Saves.Storage(t.Context(), "quix"), "save", func(string) string { return costly })
	c := v.as("owner", gossh.PublicKeys(key))
	channels := []*gossh.Session{c.channel(), c.channel(), c.channel()}
	for _, s := range channels {
		c.must(s.Start("export quix"))
	}
	if !poll.Until(patience, func() bool { return v.goroutines("ReplayUnless") != nil }) {
		t.Fatal("nothing was replayed")
	}
	v.newKey().expect("import", probeHeader+"\n5 up\n", 0, "is saved")
	for _, s := range channels {
		s.Close()
	}
	v.logged(`(?s)(command="export quix"[^\n]*called off.*){3}`)
}

func TestAnEmptyHostKeyIsReplacedAndASoundOneKept(t *testing.T) {
	data := t.TempDir()
	os.WriteFile(filepath.Join(data, HostKeyFile), nil, 0o600)
	var prints [2]string
	for i := range prints {
		server, err := NewServer(Config{DataDir: data})
		if err != nil {
			t.Fatal(err)
		}
		prints[i] = server.Fingerprint()
	}
	if prints[0] != prints[1] {
		t.Errorf("the key changed: %v", prints)
	}
}

func TestATakenNameIsAskedForAgainAndACodeLinksFromTheLobby(t *testing.T) {
	v := startServerWith(t, func(w *server.Server) { w.Notices.SetMessage("Probe night is Friday"); w.Contact = "the front desk" })
	ann := v.newKey()
	ann.expect("name Ann", "", 0, "")
	s := v.newKey().openTerminal(80, 24).start("")
	s.see(`Q quit`)
	s.send("p")
	s.see(`─ Your name`)
	s.send("ANN\r")
	s.see(`belongs to another`)
	s.send("\x1b")
	s.see(`(?s)Probe night is Friday.*Contact: the front desk`)
	s.send("n")
	s.see(`Claim a name`)
	s.send("\x1b[B\r")
	s.see(`Get one on a device`)
	s.send(strings.TrimSpace(ann.expect("link", "", 0, "")) + "\r")
	s.see(`You are Ann`)
}

func TestARenameReachesAGameInProgress(t *testing.T) {
	v := startServer(t)
	c := v.newKey()
	c.expect("name Mallory", "", 0, "")
	s := c.play()
	v.arcade.DB.Players().Rename(t.Context(), 1, "Polite")
	v.guest().openTerminal(80, 24).start("watch").see(`Polite +Probe`)
	s.seeSteps(1)
}

func TestACertificatesFormerPlayerIsMergedIntoItsKeys(t *testing.T) {
	w := startServer(t).arcade
	former, _ := w.WithKey(t.Context(), "127.0.0.1", "certificate", "")
	account, _ := former.Device.Account()
	account.Claim(t.Context(), "Ann")
	player.Edit(former.Saves.Storage(t.Context(), "probe"), "save", func(string) string { return probeHeader + "\n5 up\n" })
	v, _ := w.WithKey(t.Context(), "127.0.0.1", "key", "certificate")
	save, _ := v.Saves.Storage(t.Context(), "probe").Load("save")
	if players, _ := w.DB.Players().All(t.Context()); len(players) != 1 || players[0].Name != "Ann" || !strings.Contains(save, "5 up") {
		t.Errorf("the players are %+v, and the save %q", players, save)
	}
}
