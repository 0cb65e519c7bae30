package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// dosDocument is in CP437, as a bulletin board would have had it.
const dosDocument = "\x1b[1;36m\xc9\xcd\xcd\xcd\xcd\xcd\xcd\xcd\xbb\r\n\xba Q   X \xba\r\n\xc8\xcd\xcd\xcd\xcd\xcd\xcd\xcd\xbc\x1b[0m\r\n\r\n" +
	"HOW TO LEAVE\r\n\r\nPress <Esc> at the caf\x82 (*BLUSH*) and say xyzzy ~twice~ to R&D [sic](1).\r\n\r\n" +
	"# 640 x 250\r\n= 16 colours\r\n\x1a"

func writeFile(t testing.TB, name, text string) string {
	t.Helper()
	os.MkdirAll(filepath.Dir(name), 0o755)
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return name
}

func copyOfContent(t testing.TB) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "content")
	if err := os.CopyFS(dir, os.DirFS("../content")); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestImportedPageIsBesideTheManualEverywhere(t *testing.T) {
	t.Parallel()
	content, public := copyOfContent(t), t.TempDir()
	original := writeFile(t, filepath.Join(t.TempDir(), "QUIX.DOC"), dosDocument)
	arcade(t, "", "import", original, "--encoding", "cp437", "--game", "quix", "--out", filepath.Join(content, "quix", "original.md"))
	arcade(t, "", "build", "--content", content, "--out", public, "--compress=false")
	check := func(where, text string) {
		t.Helper()
		for _, want := range []string{"║ Q   X ║", "Press <Esc> at the café (*BLUSH*) and say xyzzy ~twice~ to R&D [sic](1).", "# 640 x 250\n", "= 16 colours"} {
			if !strings.Contains(text, want) {
				t.Errorf("%s there is no %q in\n%s", where, want, text)
			}
		}
	}

	s := serve(t, "--public", public)
	manual := s.sshCommand(nil, "manual", "quix")
	manual.Env = append(os.Environ(), "LANG=en_GB.UTF-8")
	text := runCommand(t, manual, "").stdout
	check("over SSH", text)
	if ours := strings.Index(text, "sparx"); ours < 0 || ours > strings.Index(text, "THE ORIGINAL QUIX.DOC") {
		t.Errorf("over SSH the original does not follow our manual:\n%s", text)
	}

	b := newTab(t)
	b.open(s.url)
	b.until(`document.documentElement.dataset.offline === "ready"`)
	s.stop()
	b.open(s.url + "quix/")
	b.click("Quix: the original QUIX.DOC")
	b.until(`location.pathname === "/quix/original/" && document.readyState === "complete"`)
	check("offline", eval[string](b, `document.querySelector("article").innerText`))

	b.open(s.url)
	b.press("/")
	b.until(`document.activeElement.type === "search"`)
	b.press("x", "y", "z", "z", "y")
	b.until(`document.querySelector("dialog.search li a")?.href.endsWith("/quix/original/#how-to-leave")`)
}

func TestImportReportsAndRefuses(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"QUIX.DOC": dosDocument, "kept.md": "kept", "stale.md": "stale", "koi.txt": "\xcd\xc9\xd2",
		"QUIX.EXE": "MZ" + strings.Repeat("\x00\x01\x90\x00", 99), "big.txt": strings.Repeat("a", 8<<20+1),
	} {
		writeFile(t, filepath.Join(dir, name), text)
	}
	for _, c := range []struct {
		args           string
		status         int
		stdout, stderr string
	}{
		{"QUIX.DOC --out kept.md --force", 1, "", "QUIX.DOC: line 1 is not UTF-8 text"},
		{"QUIX.DOC --encoding cp437", 0, "## HOW TO LEAVE", ""},
		{"QUIX.DOC --encoding cp437", 0, "", "QUIX.DOC:1: dropped an ANSI escape code, here and 1 more\nQUIX.DOC:11: dropped Ctrl-Z"},
		{"koi.txt", 1, "", "--encoding cp437         reads it as \"═╔╥\"\n  --encoding windows-1252  reads it as \"ÍÉÒ\"\n"},
		{"QUIX.DOC --encoding cp437 --title Xyzzy", 0, `title: "Xyzzy"`, ""},
		{"- --verbatim --lines 1-1", 0, "```text\nFrom a pipe.\n```", ""},
		{"QUIX.DOC --encoding cp437 --lines 90-", 1, "", "no text in those lines"},
		{"QUIX.DOC --encoding cp437 --lines 9-3", 2, "", `not "9-3"`},
		{"-", 0, "From a pipe.", ""},
		{"--encoding koi8-r koi.txt", 0, "мир", ""},
		{"QUIX.DOC --encoding cp437 --game quix --out elsewhere/a.md", 0, "", "it has to be in content/quix/"},
		{"QUIX.DOC --encoding cp437 --out stale.md --force", 0, "", "Wrote stale.md"},
		{"QUIX.DOC --encoding cp437 --out kept.md", 1, "", "kept.md exists: add --force"},
		{"QUIX.DOC --encoding cp437 --out ./QUIX.DOC --force", 1, "", "is the original"},
		{"QUIX.DOC --encoding cp437 --out . --force", 1, "", "is not a plain file"},
		{"QUIX.EXE --out kept.md --force", 1, "", "QUIX.EXE: this is a binary file"},
		{"big.txt", 1, "", "big.txt: the file is over the limit of 8 MB"},
		{"absent.txt", 1, "", "absent.txt"},
		{"QUIX.DOC --encoding cp437 --game pong", 2, "", `unknown game "pong"`},
		{"QUIX.DOC --encoding klingon", 2, "", `unknown encoding "klingon"`},
	} {
		cmd := exec.Command(binary(t), strings.Fields("import "+c.args)...)
		cmd.Dir = dir
		if r := runCommand(t, cmd, "From a pipe."); r.status != c.status || !strings.Contains(r.stdout, c.stdout) || !strings.Contains(r.stderr, c.stderr) {
			t.Errorf("import %s: got %+v, want %+v", c.args, r, c)
		}
	}
	for name, want := range map[string]string{"kept.md": "kept", "QUIX.DOC": dosDocument, "stale.md": "---\ntitle: "} {
		if got, _ := os.ReadFile(filepath.Join(dir, name)); !strings.HasPrefix(string(got), want) {
			t.Errorf("%s now holds %q", name, got)
		}
	}
}
