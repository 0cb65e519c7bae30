package record

import (
	"errors"
	"strings"
	"testing"
)

const clean = `arcade record 1
game quix
rules 1
seed 42
by autoplayer
option speed slow
colour mauve

0 up
300 move 1 -1
300 pause
900 end
`

func TestWritingUndoesReading(t *testing.T) {
	r, err := Parse(clean)
	if err != nil {
		t.Fatal(err)
	}
	if r.Game != "quix" || r.Seed != 42 || r.By != Autoplayer || r.End != 900 || r.Entries[1] != (Entry{300, "move 1 -1", 10}) {
		t.Errorf("read %+v", r)
	}
	if r.String() != clean {
		t.Errorf("wrote\n%s", r)
	}
}

func TestEditorsDoNoHarm(t *testing.T) {
	everyLine := func(ending string) string { return strings.ReplaceAll(clean, "\n", ending) }
	for name, text := range map[string]string{
		"byte-order mark":  "\ufeff" + clean,
		"CRLF":             everyLine("\r\n"),
		"CR":               everyLine("\r"),
		"trailing spaces":  everyLine(" \t\n"),
		"blank lines":      "\n" + everyLine("\n\n"),
		"no blank line":    strings.Replace(clean, "\n\n", "\n", 1),
		"comments":         "# a game\n" + everyLine(" # so\n# and so\n"),
		"tabs and spaces":  strings.ReplaceAll(clean, " ", "  \t"),
		"no final newline": strings.TrimSpace(clean),
		"Ctrl-Z":           clean + "\x1a",
	} {
		if r, err := Parse(text); err != nil || r.String() != clean {
			t.Errorf("%s: %v\n%s", name, err, r)
		}
	}
}

func TestDamageIsNamedWithItsLine(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{clean, "", "line 1: this is not an Arcade record"},
		{"arcade record 1", "\x89PNG", "line 1: this is not an Arcade record"},
		{"arcade", "\xff\xfea\x00", "line 1: this file is UTF-16"},
		{"seed 42\n", "", `line 8: the header "seed" is missing`},
		{"seed 42", "seed 4294967296", "line 4: seed must be 0 to 4294967295"},
		{"rules 1", "rules one", "line 3: rules must be a number"},
		{"by autoplayer", "game maze", `line 5: "game" was already given on line 2`},
		{"colour mauve", "option speed fast", `line 7: "option speed" was already given on line 6`},
		{"speed slow", "speed", "line 6: an option is"},
		{"0 up", "-5 up", `line 9: a move begins with its time in milliseconds, not "-5"`},
		{"300 pause", "pause", "line 11: a move begins with its time"},
		{"300 pause", "299 pause", "line 11: time goes back, from 300 to 299"},
		{"300 pause", "300", "line 11: a move must follow the time"},
		{"300 pause", "300 \x1b[2J", `line 11: "300 \x1b[2J" is not plain UTF-8 text`},
		{"900 end", "86400001 end", "line 12: a record holds at most 24 hours"},
		{"900 end", "99999999999999999999 end", "line 12: a record holds at most 24 hours"},
		{"900 end", "900 end\n900 up", `line 13: nothing may follow "end"`},
		{"900 end", strings.Repeat(" ", MaxBytes), "line 12: a record is at most 8 MB"},
	} {
		_, err := Parse(strings.Replace(clean, c.old, c.new, 1))
		if err == nil || !strings.HasPrefix(err.Error(), c.want) || errors.Is(err, ErrNewer) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestALaterFormatIsNotDamage(t *testing.T) {
	if _, err := Parse("arcade record 2\n\x00 anything at all"); !errors.Is(err, ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(clean)
	f.Add("\ufeffarcade record 1\r\ngame x\rrules 1 #\nseed 0\n\n5\tend\x1a")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := Parse(text)
		if err != nil {
			if fault, ok := errors.AsType[*Error](err); !ok || fault.Line < 1 || strings.ContainsFunc(err.Error(), isControl) {
				t.Fatalf("the error %q has no line, or is not plain text", err)
			}
			return
		}
		if again, err := Parse(r.String()); err != nil || again.String() != r.String() {
			t.Fatalf("%v: %q does not read back", err, r)
		}
	})
}
