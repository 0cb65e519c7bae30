package e2e

import (
	"context"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// refusesToServe starts a server that must stop at once with a message. The
// shell command runs first, in the same process.
func refusesToServe(t *testing.T, data, shell string, as *syscall.Credential, message string) {
	t.Helper()
	program := binary(t)
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, "sh", "-c", shell+` && exec "$@"`, "sh", program, "serve", "--http", "off", "--ssh", "127.0.0.1:0", "--data", data)
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: as}
	r := runCommand(t, cmd, "")
	if r.status != 1 || r.stdout != "" || !strings.Contains(r.stderr, message) || !strings.Contains(r.stderr, data) {
		t.Errorf("got %+v, want status 1 and %q", r, message)
	}
}

func TestASecondServerOnADataFolderIsRefused(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	first := serve(t, "--data", data)
	refusesToServe(t, data, "true", nil, "another server is using the data folder")
	if status := first.submit("Ann", 1); status != http.StatusCreated {
		t.Fatalf("the first server answers a score with status %d", status)
	}

	arcade(t, "", "players", "list", "--data", data)
	arcade(t, "", "prune", "--yes", "--data", data)
	arcade(t, "", "backup", filepath.Join(t.TempDir(), "backup.tar.gz"), "--data", data)
	if listed := arcade(t, "", "scores", "list", "--data", data); !strings.Contains(listed, " Ann\n") {
		t.Errorf("beside the server, the scores are\n%s", listed)
	}

	first.cmd.Process.Kill()
	first.stop()
	if table := serve(t, "--data", data).table("quix"); len(table) != 1 {
		t.Errorf("after a crash, the next server has the table %v", table)
	}
}

func TestAServerDoesNotStartOnAFullOrReadOnlyDataFolder(t *testing.T) {
	t.Parallel()
	const advice = "free some space, check the folder's permissions"
	const fullDisk = "ulimit -f 0" // no file can grow
	data := filepath.Join(scratch, "read-only")
	refusesToServe(t, data, fullDisk, nil, advice)
	s := serve(t, "--data", data)
	s.submit("Ann", 1)
	s.stop()

	refusesToServe(t, data, fullDisk, nil, advice)
	s = serve(t, "--data", data)
	if status := s.submit("Bob", 2); status != http.StatusCreated || len(s.table("quix")) != 2 {
		t.Errorf("with room again, a score gets status %d, and the table is %v", status, s.table("quix"))
	}
	s.stop()

	t.Cleanup(func() { os.Chmod(data, 0o700) })
	if r := runCommand(t, exec.Command("chmod", "-R", "a=rX", data), ""); r.status != 0 || os.Chmod(scratch, 0o755) != nil {
		t.Fatal(r.stderr)
	}
	var user *syscall.Credential
	if os.Geteuid() == 0 { // permissions do not stop root
		const nobody = 65534
		user = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	refusesToServe(t, data, "true", user, advice)
}
