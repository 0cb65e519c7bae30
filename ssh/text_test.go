package ssh

import (
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"arcade/internal/game"
	"arcade/internal/gametest/pump"
	"arcade/internal/poll"
)

func withPump(c *Config) { c.Games = []*game.Game{pump.Game} }

// script runs a command without a terminal, with lines on its standard input.
func (c connection) script(command, input string) string {
	c.t.Helper()
	session := c.channel()
	session.Stdin = strings.NewReader(input)
	text, err := session.CombinedOutput(command)
	if err != nil {
		c.t.Fatalf("%s: %v\n%s", command, err, text)
	}
	return string(text)
}

func expectInOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		_, after, found := strings.Cut(rest, part)
		if !found {
			t.Fatalf("%q is missing or out of order in:\n%s", part, text)
		}
		rest = after
	}
}

// hear waits until the terminal has been sent a text.
func (s *terminal) hear(text string) {
	s.t.Helper()
	if !poll.Until(patience, func() bool { return strings.Contains(s.raw.String(), text) }) {
		s.t.Fatalf("the terminal was never sent %q:\n%q", text, &s.raw)
	}
}

func TestAScriptPlaysInWordsAndItsGameIsSaved(t *testing.T) {
	c := startServer(t, withPump).as("ann", gossh.PublicKeys(newSigner(t)))
	said := c.script("text pump --seed 1 --set size=9", "PUMP,3\r\n"+strings.Repeat("x", 100_000)+"\necho Mark 1\npump 2")
	expectInOrder(t, said, "holds 0 of 9", "\nNow 2 puffs.\n", "at most 1 kB", "\nMark 1\n", "Now 3 puffs.\n", "Your game is saved.\n")
	if strings.ContainsAny(said, "\r\x1b>") {
		t.Errorf("a pipe was sent a prompt or a control character: %q", said)
	}
	expectInOrder(t, c.script("export pump", ""), "\nclock stepped\n")
	said = c.script("text", "pump\npump 6\nquit\nlook\n")
	expectInOrder(t, said, "1. Pump, in progress.", "Your game goes on.", "holds 3 of 9", "11 points.", "is not ranked", "1. Play again.")
	if strings.Count(said, "holds") != 1 {
		t.Errorf("a line after quit was answered:\n%s", said)
	}
}

func TestAScriptsNextLineWaitsForTheServer(t *testing.T) {
	said := startServer(t, withPump).guest().script("text pump", "menu\nscores\nworld\nback\nback to the lobby\n")
	expectInOrder(t, said, "nothing is kept", "World, selected.", "Arcade, in words.")
	if strings.Contains(said, "Asking the server") {
		t.Errorf("the script was told to wait:\n%s", said)
	}
}

func TestADumbTerminalOfAnyWidthGetsWordsWithEchoAndEditing(t *testing.T) {
	s := startServer(t, withPump).guest().openTerminal(20, 2, "TERM=dumb").start("")
	s.hear("1. Pump.\r\n")
	s.send("1\rpumq\x7fp 4\x1b[A\r")
	s.hear("> pumq\b \bp 4\r\nNow 3 puffs.\r\n> ")
	s.send("\x03")
	s.ends(0, "")
	if sent := s.raw.String(); strings.Contains(sent, "\x1b") || strings.Contains(sent, "Play in pictures") {
		t.Errorf("a dumb terminal was sent %q", sent)
	}
}

func TestLLeadsToWordsAndIsRemembered(t *testing.T) {
	c := startServer(t, withPump).as("ann", gossh.PublicKeys(newSigner(t)))
	s := c.openTerminal(80, 24).start("")
	s.see(`^ *Screen reader\? L plays in words`)
	s.send("l")
	s.hear("Arcade, in words.")
	s.send("quit\r")
	s.ends(0, "")

	s = c.openTerminal(80, 24).start("pump")
	s.hear("The balloon holds 0 of 10")
	s.send("pump 4\rmenu\rsettings\rplay in words\r")
	s.see(`\[ooo +\]`)
	s.send("\x03")
	s.ends(0, "")
	c.openTerminal(80, 24).start("").see(`L plays in words`)
}

func TestAGameThatIsRankedByTimeIsRacedInWords(t *testing.T) {
	v := startServer(t, withTimedPump)
	host := v.guest().openTerminal(80, 24).start("text race pump").giveName("Ann")
	guest := v.guest().openTerminal(80, 24).start("text race " + host.see(`the code (\w+)\.`)[1]).giveName("Bo")
	guest.hear("Waiting for")
	host.send("start\r")
	for _, racer := range []*terminal{host, guest} {
		racer.hear("The race is on.")
	}
	host.send("pump 2\rresign\r")
	guest.send("resign\r")
	host.hear("You beat")
	guest.hear("Rematch.")
}

func TestASteppedGameHasNoLiveRaceInWords(t *testing.T) {
	expectInOrder(t, startServer(t, withPump).guest().script("text race pump", ""), "cannot be played in words")
}

func TestTheLobbyInWordsCallsNoGameWithoutAMoveInProgress(t *testing.T) {
	c := startServer(t, withPump).as("ann", gossh.PublicKeys(newSigner(t)))
	c.script("text pump", "look\nquit\n")
	expectInOrder(t, c.script("text", "settings\ntoday\n"), "1. Pump.\n", "Choose a game first, and then type settings.", "to start a streak.")
	expectInOrder(t, c.script("text pump --daily", ""), "Nobody can watch today's board.")
}

func TestTodaysBoardsSayHowEachStands(t *testing.T) {
	c := startServer(t, withPump).as("ann", gossh.PublicKeys(newSigner(t)))
	c.script("text pump --daily", "pump 1\n")
	expectInOrder(t, c.script("text", "today's boards\n"), "to start a streak.", "1. Pump, in progress.")
	c.openTerminal(80, 24).start("").see(`TODAY'S BOARDS.*\n +Pump +\(in progress\)`)

	c.script("text pump --daily", "resign\n")
	expectInOrder(t, c.script("text", "today's boards\n"), "to start a streak.", "1. Pump, given up at ")
	said := c.script("text pump", "menu\nscores\ncalendar\nstatistics\n")
	expectInOrder(t, said, "Played 0.\n", "Daily statistics.", "Pump: 1 played\n1. Close.")
}
