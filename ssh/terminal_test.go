package ssh

import (
	"io"
	"math"
	"os"
	"os/signal"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

func TestAWindowIsAtMost300By100AndZeroMeans80By24(t *testing.T) {
	v := startServer(t)
	for _, c := range []struct {
		width, height int
		want          string
	}{{0, 0, "80x24"}, {120, 0, "80x24"}, {10000, 10000, "300x99"}, {math.MaxInt32, 30, "300x29"}, {301, 101, "300x99"}} {
		v.guest().openTerminal(c.width, c.height).start("probe").see(`size ` + c.want)

		s := v.guest().openTerminal(90, 40).start("probe")
		s.see(`size 90x39`) // and the bar
		s.must(s.WindowChange(c.height, c.width))
		s.see(`size ` + c.want)
	}
}

func TestAWindowOfOneCellIsOnlyTooSmall(t *testing.T) {
	s := startServer(t).guest().play()
	s.must(s.WindowChange(1, 1))
	s.see(`^T\s*$`)
	s.must(s.WindowChange(24, 80))
	s.see(`Paused`)
}

func TestAResizeBeforeTheCommandIsKept(t *testing.T) {
	v := startServer(t)
	s := v.guest().openTerminal(80, 24)
	for width := 81; width <= 120; width++ {
		s.must(s.WindowChange(30, width))
	}
	s.must(await(t, func() error { return s.Start("probe") }))
	s.see(`size 120x29`)
}

func TestASizeReportTypedAsInputIsIgnored(t *testing.T) {
	s := startServer(t).guest().play()
	s.send("\x1b[8;1024;1024t\x1b[48;90;200;0;0tu")
	s.see(`size 80x24 moves 1`)
}

func TestCtrlZAndSIGTERMAreNotBubbleteasToObey(t *testing.T) {
	s := startServer(t).guest().play()
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTERM)
	defer signal.Stop(signals)
	self, _ := os.FindProcess(os.Getpid())
	s.must(self.Signal(syscall.SIGTERM))
	<-signals
	s.send("\x1au")
	s.see(`moves 1`)
	s.seeSteps(3)
}

func TestInputWithoutAnEndIsCutOff(t *testing.T) {
	s := startServer(t).guest().play()
	io.WriteString(s.keys, "\x1b[200~"+strings.Repeat("u", 100<<10)) // the visit may end first
	s.ends(1, "without an end")
}

func TestAPasteIsNotPlayed(t *testing.T) {
	s := startServer(t).guest().play()
	s.send("\x1b[200~uuuu\x1b[201~u")
	s.see(`moves 1 `)
}

func TestAnArrowSplitAcrossPacketsOnlyPauses(t *testing.T) {
	s := startServer(t).guest().play()
	s.send("u\x1b")
	s.see(`> Resume`)
	s.send("[A\r")
	s.see(`moves 1 `)
	s.seeSteps(1)
}

func TestAKeyIsNeverHeldAndRepeatsDoNotQueue(t *testing.T) {
	s := startServer(t).guest().play()
	s.send(strings.Repeat("\x1b[A", 200))
	s.see(`moves 200 held false`)
	s.seeSteps(15) // twice as long as a held key waits to repeat
	s.see(`moves 200 held false`)
}

func TestTheClientsEnvironmentChoosesColourAndASCII(t *testing.T) {
	t.Setenv("TERM", "dumb") // as under systemd
	t.Setenv("NO_COLOR", "1")
	v := startServer(t)
	for _, c := range []struct{ env, block, pen string }{
		{"TERM=xterm-256color", "█", `0;38;5;\d+;48;5;\d+m`},
		{"TERM=xterm COLORTERM=truecolor", "█", `0;38;2;255;255;255;48;2;0;0;128m`},
		{"TERM=xterm LANG=de_DE.UTF-8", "█", `0;[39]\d;4\dm`},
		{"TERM=xterm NO_COLOR=1", "█", `0m`},
		{"TERM=xterm LANG=C", "#", `0;[39]\d;4\dm`},
		{"TERM=xterm LANG=en_GB.UTF-8 LC_ALL=en_GB.ISO-8859-1", "#", `0;[39]\d;4\dm`},
		{"TERM=xterm LANG=ja_JP.UTF-8", "#", `0;[39]\d;4\dm`},
		{"TERM=linux", "#", `0;[39]\d;4\dm`},
		{"TERM=vt100", "#", `0m`},
	} {
		s := v.guest().openTerminal(80, 24, strings.Fields(c.env)...).start("probe")
		s.see(c.block + ` size`)
		if first := regexp.MustCompile(`\x1b\[([\d;]*m)`).FindStringSubmatch(s.raw.String())[1]; !regexp.MustCompile(`^` + c.pen).MatchString(first) {
			t.Errorf("%s: the first style is %q, want %s", c.env, first, c.pen)
		}
		s.Client.Close()
	}
}

func TestAVisitAsksTheTerminalNothingAndRestoresIt(t *testing.T) {
	s := startServer(t).guest().play()
	s.send("\x03")
	s.ends(0, "")
	if query := regexp.MustCompile(`\x1b(\[[?>=]?[\d;]*(\$p|[cnqtu])|[\]P_])`).FindString(s.raw.String()); query != "" {
		t.Errorf("the reply to %q would appear as junk", query)
	}
}

func TestACommandPrintsPlainTextEvenToATerminal(t *testing.T) {
	s := startServer(t).guest().openTerminal(80, 24, "LANG=C").start("manual probe")
	s.ends(0, "")
	if text := s.raw.String(); !strings.Contains(text, "- a bullet\r\n") || regexp.MustCompile(`[^ -~\r\n]`).MatchString(text) {
		t.Errorf("%q", text)
	}
}

func TestNoWayOfLeavingLeavesAnythingRunning(t *testing.T) {
	for name, leave := range map[string]func(*terminal){
		"quitting with keys still to come": func(s *terminal) { s.send("\x03" + strings.Repeat("u", 100)) },
		"ending the input":                 func(s *terminal) { s.keys.Close() },
		"closing the channel alone":        func(s *terminal) { s.Session.Close() },
		"hanging up within a sequence":     func(s *terminal) { s.send("uuu\x1b["); s.Client.Close() },
	} {
		t.Run(name, func(t *testing.T) {
			v := startServer(t)
			s := v.guest().play()
			leave(s)
			v.logged(`msg=visit`)
			for _, part := range []string{"bubbletea", "ultraviolet", "arcade/ssh/tui", "(*session)", "(*filteredChannel)"} {
				v.awaitNone(part)
			}
			s.Client.Close() // until now its socket may be read
			v.awaitNone("arcade/ssh")
		})
	}
}
