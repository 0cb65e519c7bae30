package ssh

import (
	"crypto/rand"
	"io"
	"net"
	"regexp"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/server"
	"arcade/internal/server/scores"
)

func TestEveryKeyboardsKeysArriveAsThemselves(t *testing.T) {
	for sent, key := range map[string]game.Key{
		"\x1b[[A": "F1", "\x1b[[D": "F4", "\x1b[[E": "F5", // the Linux console
		"\x1bOp": "Numpad0", "\x1bOw": "Numpad7", "\x1bOk": "+", // the keypad in application mode
		"\x1b[E": "Numpad5", "\x1bOE": "Numpad5", "\x1b[G": "Numpad5", // without NumLock
	} {
		g := *probeGame
		g.Actions = []game.Action{{Name: "up", Label: "Up", Keys: []game.Key{key}}}
		s := startServer(t, func(c *Config) { c.Games = []*game.Game{&g} }).guest().play()
		s.send("D" + sent + sent)
		s.see(`moves 2 `)
	}
}

func TestEveryMouseModeIsAskedForAndGivenBack(t *testing.T) {
	s := startServer(t).guest().play()
	s.send("\x03")
	s.ends(0, "")
	if !regexp.MustCompile(`(?s)1000h.*1002h.*1003h.*1006h.*1003l.*1002l.*1000l.*1006l`).MatchString(s.raw.String()) {
		t.Error("a terminal that knows only the older modes gets no mouse")
	}
}

func TestThoseWhoHaveNotLoggedInKeepNobodyOut(t *testing.T) {
	v := startServer(t, func(c *Config) { c.Limits.Connections, c.Limits.PerAddress = 2, 2 })
	player := v.guest().play()
	var waiting []net.Conn
	for range 2 + mostRefusals {
		conn, err := net.Dial("tcp", v.addr)
		player.must(err)
		defer conn.Close()
		conn.Read(make([]byte, 1)) // it has been accepted
		waiting = append(waiting, conn)
	}
	v.guest().play()
	await(t, func() error { _, err := io.Copy(io.Discard, waiting[0]); return err }) // the oldest made way
	player.seeSteps(1)
}

func TestARenewedCertificateKeepsItsOwnersGame(t *testing.T) {
	v, key, authority := startServer(t), newSigner(t), newSigner(t)
	certified := func(serial uint64) (*gossh.Certificate, gossh.AuthMethod) {
		certificate := &gossh.Certificate{Key: key.PublicKey(), Serial: serial, CertType: gossh.UserCert, ValidBefore: gossh.CertTimeInfinity}
		certificate.SignCert(rand.Reader, authority)
		signer, err := gossh.NewCertSigner(certificate, key)
		if err != nil {
			t.Fatal(err)
		}
		return certificate, gossh.PublicKeys(signer)
	}
	first, withFirst := certified(1)
	_, withSecond := certified(2)
	released, err := v.arcade.WithKey(t.Context(), "127.0.0.1", gossh.FingerprintSHA256(first), "") // as the release knew them
	if err == nil {
		_, err = released.Saves.Storage(t.Context(), "probe").Swap("save", "", "arcade record 1\ngame probe\nrules 1\nseed 77\n\n0 up\n")
	}
	if err != nil {
		t.Fatal("the save could not be stored", err)
	}
	for _, auth := range []gossh.AuthMethod{withFirst, withSecond, gossh.PublicKeys(key)} {
		if save, _ := v.as("owner", auth).ask("export probe"); !strings.Contains(save, "seed 77") {
			t.Errorf("the save is %q", save)
		}
	}
}

func TestTheGoodbyeSaysWhenAGameIsNotSaved(t *testing.T) {
	for want, end := range map[string]func(*testServer, *terminal){
		"arcade: your game could not be saved":                     func(_ *testServer, s *terminal) { s.send("\x03") },
		"the server is stopping, and your game could not be saved": func(v *testServer, _ *terminal) { v.stop() },
		"pressed for 2s, and your game could not be saved":         func(*testServer, *terminal) {},
	} {
		v := startServer(t, func(c *Config) { c.Limits.Idle = 2 * time.Second })
		s := v.as("owner", gossh.PublicKeys(newSigner(t))).play()
		v.arcade.DB.Close()
		s.send("u")
		s.see(`moves 1`)
		end(v, s)
		s.ends(1, want)
	}
}

func TestDailyWatchAndReplayGoStraightThere(t *testing.T) {
	v := startServer(t)
	watcher := v.guest().openTerminal(80, 24).start("watch a GUEST")
	watcher.see(`Waiting for "a GUEST"`)
	v.guest().openTerminal(80, 30).start("probe --daily").see(`moves 0(?s:.*)daily`)
	v.guest().openTerminal(80, 30).start("probe --seed 7").see(`moves 0`) // today's board is hidden from spectators
	watcher.see(`moves 0(?s:.*)A guest is playing`)

	c := v.guest()
	_, err := v.arcade.Guest("127.0.0.1").Scores.Submit(t.Context(), "Ann", strings.NewReader("arcade record 1\ngame probe\nrules 1\nseed 7\n\n0 up\n90 resign\n"), false)
	c.must(err)
	c.openTerminal(80, 24).start("").see(`Probe +be the first`)
	table, _ := c.ask("scores probe --ids")
	id := regexp.MustCompile(`(?m)^(\d+) +Ann`).FindStringSubmatch(table)
	if id == nil {
		t.Fatalf("the table is %q", table)
	}
	c.openTerminal(80, 24).start("replay " + id[1]).see(`moves 1(?s:.*)seek`)
	for command, want := range map[string]string{"replay": "replay ID", "replay 999": "arcade: ", "probe --daily --seed 1": "neither --seed"} {
		if output, status := v.guest().ask(command); status == 0 || !strings.Contains(output, want) {
			t.Errorf("%s: status %d, %q", command, status, output)
		}
	}
}

func TestTheLobbyHasTodaysLeaderAndTheOperatorsWords(t *testing.T) {
	v := startServerWith(t, func(w *server.Server) { w.Notices.SetMessage("Open late."); w.Contact = "Ask at the desk." })
	m := match.Daily(probeGame, scores.Day(time.Now()))
	m.MustPlay("up")
	m.MustPlay(game.Resign)
	c := v.guest()
	_, err := v.arcade.Guest("127.0.0.1").Scores.Submit(t.Context(), "Ann", strings.NewReader(m.Record()), false)
	c.must(err)
	c.openTerminal(80, 24).start("").see(`Probe +Ann.* 1 (?s:.*)Open late(?s:.*)Ask at the desk`)
}
