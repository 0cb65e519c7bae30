package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The machine is a PATH of scripts, each of which prints what it is given.
func TestMissingProgramsAreInstalledOrNamed(t *testing.T) {
	t.Parallel()
	const packages = "chromium firefox-esr openssh-client systemd"
	for _, c := range []struct {
		name, user, programs string
		status               int
		want                 string
	}{
		{"root on Debian", "0", "apt-get", 0, "apt-get install -y -qq --no-install-recommends " + packages + "\n"},
		{"a user on Debian", "1000", "apt-get", 1, "sudo apt-get install " + packages + "\n"},
		{"another system", "0", "", 1, "install command for: " + packages + "\n"},
		{"only one is missing", "1000", "apt-get google-chrome firefox systemd-analyze", 1, "sudo apt-get install openssh-client\n"},
		{"none is missing", "0", "apt-get chromium firefox-esr ssh systemd-analyze", 0, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			path := t.TempDir()
			outputs := map[string]string{"id": c.user, "uname": "Linux"}
			for program := range strings.FieldsSeq(c.programs) {
				outputs[program] = program + ` "$@"`
			}
			for program, output := range outputs {
				if err := os.WriteFile(filepath.Join(path, program), []byte("#!/bin/sh\necho "+output+"\n"), 0o755); err != nil {
					t.Fatal(err)
				}
			}
			cmd := exec.Command("../scripts/need", "chromium", "firefox", "ssh", "systemd-analyze")
			cmd.Env = []string{"PATH=" + path}
			r := runCommand(t, cmd, "")
			if said := r.stdout + r.stderr; r.status != c.status || !strings.HasSuffix(said, c.want) || c.want == "" && said != "" {
				t.Errorf("status %d and %q; want %d and an ending of %q", r.status, said, c.status, c.want)
			}
		})
	}
}
