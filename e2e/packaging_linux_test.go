package e2e

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// in runs a command in a folder. It must succeed.
func in(t *testing.T, dir, name string, args ...string) string {
	t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	r := runCommand(t, cmd, "")
	if r.status != 0 {
		t.Fatalf("%s %v: status %d\n%s%s", name, args, r.status, r.stdout, r.stderr)
	}
	return r.stdout + r.stderr
}

// freshClone copies the project's files, and nothing that was built from them.
func freshClone(t *testing.T) string {
	clone := t.TempDir()
	in(t, "..", "sh", "-c", `tar -c --anchored --exclude=./.git --exclude=./node_modules --exclude=./bin --exclude=./dist `+
		`--exclude=./data --exclude='./public/*' . | tar -x -C "$0"`, clone)
	return clone
}

// serveBare runs `arcade serve` in a folder, with no flags and no PATH to find Go on.
func serveBare(t *testing.T, program, dir string) *server {
	s := &server{t: t, cmd: exec.Command(program, "serve")}
	s.cmd.Dir, s.cmd.Env = dir, []string{"ARCADE_HTTP=127.0.0.1:0", "ARCADE_SSH=127.0.0.1:0"}
	s.start()
	return s
}

func (s *server) get(path string) string {
	s.t.Helper()
	response, err := http.Get(s.url + path)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		s.t.Fatalf("%s: %s, %v", path, response.Status, err)
	}
	return string(body)
}

func (s *server) hasEveryGame() {
	s.t.Helper()
	for _, id := range gameIDs(s.t) {
		module := regexp.MustCompile(`data-module="([^"]+)"`).FindStringSubmatch(s.get(id + "/play/"))[1]
		if !strings.HasPrefix(s.get(id+"/play/"+module), "\x00asm") {
			s.t.Errorf("%s has no module", id)
		}
		term := s.ssh(modernTerminal, id)
		term.see(`\S`)
		term.send(keyEsc)
		term.see(`> Resume`)
	}
}

func TestWhatIsInstalledOrUnpackedNeedsNoClone(t *testing.T) {
	t.Parallel()
	clone, root, unpacked := freshClone(t), t.TempDir(), t.TempDir()
	in(t, clone, "make", "install", "VERSION=1.2.3", "DESTDIR="+root, "PREFIX=/usr/local")
	// Without the release's settings, what Go has compiled for the other tests serves here too.
	in(t, clone, "make", "dist", "VERSION=1.2.3", "PLATFORMS=linux/"+runtime.GOARCH, "RELEASE_ENV=")
	name := "arcade-1.2.3-linux-" + runtime.GOARCH
	if checked := in(t, filepath.Join(clone, "dist"), "sha256sum", "--check", "SHA256SUMS"); checked != name+".tar.gz: OK\n" {
		t.Errorf("the checksums: %s", checked)
	}
	in(t, unpacked, "tar", "-xzf", filepath.Join(clone, "dist", name+".tar.gz"))
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}
	installed := filepath.Join(root, "usr/local/bin/arcade")

	t.Run("an archive serves from any folder, without Go", func(t *testing.T) {
		link := filepath.Join(t.TempDir(), "arcade")
		if err := os.Symlink(filepath.Join(unpacked, name, "arcade"), link); err != nil {
			t.Fatal(err)
		}
		if version := in(t, "/", link, "version"); !strings.HasPrefix(version, "arcade 1.2.3 ") {
			t.Errorf("the version is %q", version)
		}
		serveBare(t, link, t.TempDir()).hasEveryGame()
	})

	t.Run("the installed program serves its own site", func(t *testing.T) {
		serveBare(t, installed, t.TempDir()).hasEveryGame()
	})

	t.Run("the installed program builds a site, and prefers it", func(t *testing.T) {
		dir := t.TempDir()
		in(t, dir, installed, "build", "--compress=false", "--base-url", "https://built.example/")
		s := serveBare(t, installed, dir)
		s.hasEveryGame()
		if !strings.Contains(s.get(""), "https://built.example/") {
			t.Error("it serves another site")
		}
	})

	t.Run("the systemd unit is sound and confined", func(t *testing.T) {
		unit := filepath.Join(t.TempDir(), "arcade.service")
		text := strings.ReplaceAll(readFile(t, unpacked, name, "deploy", "arcade.service"), "=/usr/local/", "="+root+"/usr/local/")
		if err := os.WriteFile(unit, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		// A misspelt setting is only a warning.
		if said := in(t, "/", "systemd-analyze", "verify", unit); strings.Contains(said, "arcade.service") {
			t.Error(said)
		}
		in(t, "/", "systemd-analyze", "security", "--offline=true", "--threshold=20", unit) // of 100
		help := arcade(t, "", "serve", "--help")
		for _, variable := range regexp.MustCompile(`ARCADE_\w+`).FindAllString(text, -1) {
			if !strings.Contains(help, "[$"+variable+"]") {
				t.Errorf("the unit sets %s, which the server does not read", variable)
			}
		}
	})

	t.Run("nothing is left after make uninstall", func(t *testing.T) {
		if completion := readFile(t, root, "usr/local/share/bash-completion/completions/arcade"); !strings.Contains(completion, "__start_arcade") {
			t.Error("bash has no completion")
		}
		in(t, "..", "make", "uninstall", "DESTDIR="+root, "PREFIX=/usr/local")
		if left := in(t, root, "find", ".", "-type", "f"); left != "" {
			t.Error(left)
		}
	})
}
