package ssh

import (
	"errors"
	"io"
	"net"
	"strconv"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"arcade/internal/poll"
)

func TestTheDefaultLimitsAreThoseOfTheGuide(t *testing.T) {
	want := Limits{Handshake: 2 * time.Minute, Idle: 15 * time.Minute, Stall: 15 * time.Second, Connections: 1000, PerAddress: 48, Channels: 4}
	if DefaultLimits != want {
		t.Errorf("%+v", DefaultLimits)
	}
}

func TestAnUnfinishedHandshakeIsCutOff(t *testing.T) {
	v := startServer(t, func(c *Config) { c.Limits.Handshake = 100 * time.Millisecond })
	conn, err := net.Dial("tcp", v.addr)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	io.WriteString(conn, "SSH-2.0-slow\r\n")
	await(t, func() error { _, err := io.Copy(io.Discard, conn); return err })
}

func TestOnlyInputKeepsAVisitFromBeingIdle(t *testing.T) {
	const idle = 1500 * time.Millisecond
	s := startServer(t, func(c *Config) { c.Limits.Idle = idle }).guest().play()
	for began := time.Now(); time.Since(began) < idle+idle/3; s.seeSteps(2) {
		s.send("u")
	}
	s.ends(1, "no key was pressed for 1.5s") // although the game went on drawing
}

func TestKeepalivesDoNotHoldAPlace(t *testing.T) {
	v := startServer(t, func(c *Config) { c.Limits.Idle = time.Second })
	for name, begin := range map[string]func(connection){
		"with no channel":   func(connection) {},
		"with no command":   func(c connection) { c.openTerminal(80, 24) },
		"after its command": func(c connection) { c.ask("help") },
	} {
		c := v.guest()
		begin(c)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if !poll.Until(patience, func() bool { _, _, err := c.SendRequest("keepalive@openssh.com", true, nil); return err != nil }) {
				t.Error("the connection is still open")
			}
		})
	}
}

// stall starts a game that sends a lot, and reads none of it.
func (c connection) stall() (keys io.Writer) {
	s := c.channel()
	s.StdoutPipe()
	keys, _ = s.StdinPipe()
	c.must(s.RequestPty("xterm-256color", 100, 300, nil))
	c.must(s.Start("probe --set noise=on"))
	return keys
}

func TestAClientThatStopsReadingLosesItsPlace(t *testing.T) {
	v := startServer(t, func(c *Config) { c.Limits.Stall, c.Limits.Connections = 200*time.Millisecond, 1 })
	c := v.guest()
	c.stall()
	await(t, c.Wait)
	v.admitsAgain()
}

func (v *testServer) admitsAgain() {
	v.t.Helper()
	if !poll.Until(patience, func() bool {
		c := v.guest()
		defer c.Close()
		_, status := c.ask("help")
		return status == 0
	}) {
		v.t.Error("the place was not given up")
	}
}

func TestAFullServerSaysSo(t *testing.T) {
	for want, limit := range map[string]func(*Config){
		"the arcade is full, with its limit of 2 connections": func(c *Config) { c.Limits.Connections = 2 },
		"the limit is 2 connections from one address":         func(c *Config) { c.Limits.PerAddress = 2 },
	} {
		v := startServer(t, limit)
		player, other := v.guest().play(), v.guest()
		if output, status := v.guest().ask("help"); status != 1 || !strings.Contains(output, want) {
			t.Errorf("status %d and %q, want %q", status, output, want)
		}
		late := v.guest().openTerminal(80, 24)
		late.must(late.WindowChange(30, 100))
		late.start("").ends(1, want)
		player.seeSteps(1)
		other.Close()
		v.admitsAgain()
	}
}

func TestThoseTurnedAwayCannotFillTheServer(t *testing.T) {
	v := startServer(t, func(c *Config) { c.Limits.Connections = 1 })
	for range 1 + mostRefusals {
		v.guest()
	}
	if _, err := v.dial("guest"); err == nil {
		t.Error("there is no end to those who may wait to be refused")
	}

	v = startServer(t, func(c *Config) { c.Limits.Connections, c.Limits.Handshake = 1, time.Second })
	v.guest()
	await(t, v.guest().Wait)
}

func TestAnImportThatNeverEndsIsCutOff(t *testing.T) {
	c := startServer(t, func(c *Config) { c.Limits.Idle = time.Second }).as("slow", gossh.PublicKeys(newSigner(t)))
	s := c.channel()
	s.StdinPipe()
	c.must(s.Start("import"))
	await(t, c.Wait)
}

func TestAConnectionHasFourChannels(t *testing.T) {
	c := startServer(t).guest()
	first := c.channel()
	for range 3 {
		c.channel()
	}
	if _, err := c.NewSession(); err == nil || !strings.Contains(err.Error(), "the limit is 4 channels") {
		t.Errorf("a fifth: %v", err)
	}
	first.Close()
	if !poll.Until(patience, func() bool { _, err := c.NewSession(); return err == nil }) {
		t.Error("a closed channel still counts")
	}
}

func TestAClientsVariablesAreBounded(t *testing.T) {
	s := startServer(t).guest().channel()
	if s.Setenv("LONG", strings.Repeat("x", 2000)) == nil {
		t.Error("a long one was kept")
	}
	kept := 0
	for range 200 {
		if s.Setenv("SHORT", "x") == nil {
			kept++
		}
	}
	if kept == 0 || kept > mostVariables {
		t.Errorf("%d were kept", kept)
	}
}

func TestThereIsNoShellForwardingOrFileTransfer(t *testing.T) {
	c := startServer(t).guest()
	for _, command := range []string{"sh", "help; id", "$(id)", "scp -t .", "scp -f ssh_host_ed25519_key", "rsync --server . .", "internal-sftp"} {
		if output, status := c.ask(command); status != 2 || !strings.Contains(output, "unknown command") {
			t.Errorf("%s: status %d, %q", command, status, output)
		}
	}

	s := c.channel()
	for _, request := range []string{"subsystem", "auth-agent-req@openssh.com", "x11-req"} {
		if granted, err := s.SendRequest(request, true, gossh.Marshal(struct{ Name string }{"sftp"})); granted || err != nil {
			t.Errorf("%s: granted %v, %v", request, granted, err)
		}
	}

	for network, address := range map[string]string{"tcp": "127.0.0.1:0", "unix": t.TempDir() + "/s"} {
		if _, err := c.Listen(network, address); err == nil {
			t.Errorf("the server listens on %s for a client", network)
		}
		own, err := net.Listen(network, address)
		c.must(err)
		defer own.Close()
		if _, err := c.Dial(network, own.Addr().String()); !errors.As(err, new(*gossh.OpenChannelError)) {
			t.Errorf("forwarding to %s: %v", network, err)
		}
	}
}

func TestAClassroomConnectsFromOneAddress(t *testing.T) {
	v := startServer(t, func(c *Config) { c.Limits = DefaultLimits })
	var class []connection
	for range 40 {
		class = append(class, v.newKey())
	}
	for i, c := range class {
		c.expect("name Pupil "+strconv.Itoa(i), "", 0, "You are Pupil")
	}
}
