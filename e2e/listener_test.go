package e2e

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"arcade/internal/gametest/listener"
)

// listen plays in words through ssh with no terminal, and keeps all that was said.
func (s *server) listen(t *testing.T, args []string, transcript *strings.Builder) listener.Ask {
	const endMark = "END OF THE ANSWER"
	cmd := s.sshCommand([]string{"-T"}, args...)
	in, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	deadline := time.AfterFunc(2*time.Minute, func() { cmd.Process.Kill() })
	t.Cleanup(func() {
		defer deadline.Stop()
		in.Close()
		io.Copy(io.Discard, out)
		if err := cmd.Wait(); err != nil {
			t.Errorf("ssh: %v", err)
		}
	})
	lines := bufio.NewScanner(out)
	ask := func(line string) (answer string) {
		fmt.Fprintf(in, "%s\necho %s\n", line, endMark)
		for lines.Scan() {
			if lines.Text() == endMark {
				fmt.Fprintf(transcript, "> %s\n%s", line, answer)
				return answer
			}
			answer += lines.Text() + "\n"
		}
		t.Fatalf("ssh ended before it had answered %q:\n%s%s", line, transcript, answer)
		return ""
	}
	ask("") // passes over the greeting
	return ask
}

func TestEveryGameIsPlayedToItsGoalFromTextAlone(t *testing.T) {
	t.Parallel()
	s := serve(t)
	for _, p := range listener.Players {
		t.Run(p.Game, func(t *testing.T) {
			args := []string{"text", p.Game, "--seed", fmt.Sprint(p.Seed)}
			for _, option := range p.Options {
				args = append(args, "--set", option)
			}
			var transcript strings.Builder
			if last := p.Play(s.listen(t, args, &transcript)); !strings.Contains(last, p.Goal) {
				t.Errorf("the player never heard %q:\n%s", p.Goal, &transcript)
			}
			if strings.ContainsFunc(transcript.String(), func(r rune) bool { return r != '\n' && (r < ' ' || r > '~') }) {
				t.Errorf("something other than plain text was sent:\n%q", &transcript)
			}
		})
	}
}
