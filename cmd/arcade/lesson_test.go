package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"arcade/internal/manual"
)

const lessonPage = "# Box\n\n```arcade\narcade record 1\ngame quix\nrules 1\nseed 42\noption speed slow\ncaption A box\nalt A field.\n" +
	"advice Draw.\ngoal score +10\nlimit 2 seconds\nsolution 0 up, 300 right, 600 down\n```\n"

func TestTheBuildNamesTheLineOfABadLesson(t *testing.T) {
	for change, want := range map[[2]string]string{
		{", 600 down", ""}:           "content/a.md:14: the solution fails this lesson after 2000 ms",
		{"score +10", "seconds = 1"}: "content/a.md:12: this lesson is passed by doing nothing",
		{"limit 2", "limit  two"}:    `content/a.md:13: write "limit N moves"`,
		{"goal", "gaol"}:             `content/a.md:14: a lesson needs the header "goal"`,
		{"# Box\n", lessonPage}:      `content/a.md:17: another lesson is named "a-box"`,
	} {
		page := strings.Replace(lessonPage, change[0], change[1], 1)
		library, err := manual.Open(fstest.MapFS{"a.md": {Data: []byte(page)}}, "content", games)
		if err == nil {
			_, err = library.Texts()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnAuthorTriesALesson(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.md")
	if err := os.WriteFile(file, []byte(lessonPage), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{nil, 0, "passed after 810 ms"},
		{[]string{"box", "--try", "0 left"}, 1, "a-box: failed after 2000 ms: The time ran out"},
		{[]string{"fuse"}, 1, `no lesson whose name contains "fuse"`},
	} {
		var out strings.Builder
		status := run(t.Context(), append([]string{"lesson", file}, c.args...), nil, &out, &out)
		if status != c.status || !strings.Contains(out.String(), c.want) {
			t.Errorf("%v: status %d and\n%s", c.args, status, &out)
		}
	}
}
