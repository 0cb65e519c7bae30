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
		{"a user with sudo", "1000", "apt-get sudo", 1, "sudo apt-get install " + packages + "\n"},
		{"CI with sudo", "1000", "apt-get sudo", 0, "sudo -n env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends " + packages + "\n"},
		{"Ubuntu with no Chrome", "0", "apt-get firefox ssh systemd-analyze", 1, "set CHROME=google-chrome.\n"},
		{"Ubuntu with no Firefox", "0", "apt-get google-chrome ssh systemd-analyze", 1, "set FIREFOX to its program.\n"},
		{"Ubuntu with both browsers", "0", "apt-get google-chrome firefox systemd-analyze", 0, "--no-install-recommends openssh-client\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			path := t.TempDir()
			outputs := map[string]string{"id": c.user, "uname": "Linux"}
			if strings.HasPrefix(c.name, "Ubuntu") {
				outputs["cat"] = "ID=ubuntu" // as /etc/os-release has it
			}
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
			if strings.HasPrefix(c.name, "CI") {
				cmd.Env = append(cmd.Env, "CI=true")
			}
			r := runCommand(t, cmd, "")
			if said := r.stdout + r.stderr; r.status != c.status || !strings.HasSuffix(said, c.want) || c.want == "" && said != "" {
				t.Errorf("status %d and %q; want %d and an ending of %q", r.status, said, c.status, c.want)
			}
		})
	}
}

func writeScript(t *testing.T, name, commands string) string {
	t.Helper()
	if err := os.WriteFile(name, []byte("#!/bin/sh\n"+commands+"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestABrowserThatIsASnapIsRefused(t *testing.T) {
	cmd := exec.Command("../scripts/need", "firefox")
	cmd.Env = append(os.Environ(), "FIREFOX="+writeScript(t, filepath.Join(t.TempDir(), "firefox"), "exec /snap/bin/firefox"))
	if r := runCommand(t, cmd, ""); r.status != 1 || !strings.Contains(r.stderr, "is a snap") {
		t.Errorf("got %+v", r)
	}
}

func TestOnlyGLibsCrashIsTriedAgain(t *testing.T) {
	for _, c := range []struct {
		goTest       string
		runs, status int
	}{
		{"exit 0", 1, 0},
		{"echo the score is wrong; exit 1", 1, 1},
		{"echo 'getauxval () failed: Interrupted system call'; exit 1", 2, 1},
	} {
		path := t.TempDir()
		writeScript(t, filepath.Join(path, "go"), "echo started; "+c.goTest)
		cmd := exec.Command("../scripts/webkit")
		cmd.Env = append(os.Environ(), "PATH="+path+":"+os.Getenv("PATH"))
		if r := runCommand(t, cmd, ""); r.status != c.status || strings.Count(r.stdout, "started") != c.runs {
			t.Errorf("%s: got %+v, want %d runs and status %d", c.goTest, r, c.runs, c.status)
		}
	}
}
