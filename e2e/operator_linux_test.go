package e2e

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/coder/websocket"
	"golang.org/x/sys/unix"

	"arcade/internal/poll"
)

func (s *server) awaitFile(pattern string) {
	s.t.Helper()
	if !poll.Until(patience, func() bool { found, _ := filepath.Glob(pattern); return found != nil }) {
		s.t.Fatalf("the server never wrote %s", pattern)
	}
}

// operate runs an operator's command with ARCADE_DATA set, and checks its status and what it prints.
func operate(t *testing.T, data string, status int, pattern string, args ...string) []string {
	t.Helper()
	cmd := exec.Command(binary(t), args...)
	cmd.Env = append(os.Environ(), "ARCADE_DATA="+data)
	r := runCommand(t, cmd, "")
	match := regexp.MustCompile(pattern).FindStringSubmatch(r.stdout + r.stderr)
	if r.status != status || match == nil {
		t.Fatalf("arcade %v: got %+v, want status %d and %s", args, r, status, pattern)
	}
	return match
}

func TestTheOperatorLooksAfterARunningServer(t *testing.T) {
	t.Parallel()
	data, lostKey := t.TempDir(), newKey(t)
	s := serve(t, "--data", data, "--motd", "From the flag")
	s.ask(lostKey, "", "name", "Ann")
	ann, guest := s.sshAs(lostKey, "quix"), s.ssh(modernTerminal)
	ann.see(`\S`)
	guest.see(`From the flag`)
	s.cmd.Process.Signal(syscall.SIGHUP)

	operate(t, data, 0, `ssh +127.0.0.1:\d+ +\w+ +#1 Ann +"quix"`, "who")
	operate(t, data, 0, `Announced in 2 terminals`, "announce", "Back in five")
	ann.see(`Announcement: Back in five`)
	guest.see(`Announcement: Back in five`)
	operate(t, data, 1, `plain text`, "announce", "\x1b[2J")
	operate(t, data, 0, `no message of the day`, "motd", "")
	operate(t, data, 0, `Frac night`, "motd", "Frac night")
	guest.see(`Frac night`)
	if about := s.get("api/about.json"); !strings.Contains(about, `"message":"Back in five Frac night"`) {
		t.Errorf("browsers are told %s", about)
	}

	operate(t, data, 1, `no such player`, "kick", "Eve")
	operate(t, data, 0, `Ended 1 visit`, "kick", "ann")
	ann.see(`the operator has disconnected you`)
	ann.exit()
	visit := operate(t, data, 0, `^VISIT.*\n(\d+) .* guest .*\n$`, "who")[1]
	operate(t, data, 0, `Ended 1 visit`, "kick", visit)
	guest.see(`the operator has disconnected you`)

	code, newOne := operate(t, data, 0, `^(\S+)\n`, "players", "link", "Ann")[1], newKey(t)
	if r := s.ask(newOne, "", "link", code); !strings.Contains(r.stdout, "You are Ann") {
		t.Errorf("the operator's code gives %+v", r)
	}
	if r := s.ask(newOne, "", "forget", "--yes"); !strings.Contains(r.stdout, "daily backups for about 7 days") {
		t.Errorf("a player who leaves is told %+v", r)
	}
	s.awaitFile(filepath.Join(data, "backups", "arcade-*.tar.gz"))
	operate(t, data, 0, `(?s)ok +ports.*ok +disk.*ok +database.*ok +backups`, "doctor")

	s.stop()
	for _, command := range []string{"quix", `"forget ..."`} {
		if !regexp.MustCompile(`msg=visit .*player="#1 Ann" .*command=` + command).MatchString(s.log.String()) {
			t.Errorf("the log does not name who ran %s:\n%s", command, &s.log)
		}
	}
	operate(t, data, 1, `no server is running`, "who")
	serve(t, "--data", data, "--motd", "From the flag")
	operate(t, data, 0, `^Frac night\n$`, "motd")
	operate(t, data, 0, `^From the flag\n$`, "motd", "--reset")
}

func TestABrowsersSocketIsListedAndToldWhyItIsKicked(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s := serve(t, "--data", data)
	s.ssh(modernTerminal, "mines").see(`\S`)
	var id []string
	if !poll.Until(patience, func() bool {
		id = regexp.MustCompile(`"id":"(\w+)"`).FindStringSubmatch(s.get("api/live"))
		return id != nil
	}) {
		t.Fatal("the game is not listed")
	}
	socket, _, err := websocket.Dial(t.Context(), s.url+"api/live/"+id[1]+"/socket", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer socket.CloseNow()
	socket.SetReadLimit(-1)
	_, message, err := socket.Read(t.Context())
	operate(t, data, 0, `Ended 1 visit`, "kick", operate(t, data, 0, `(\d+) +browser .*"watch"`, "who")[1])
	for err == nil && !strings.Contains(string(message), "The operator has disconnected you") {
		_, message, err = socket.Read(t.Context())
	}
	if err != nil {
		t.Errorf("the socket ended without a reason: %v", err)
	}
}

func TestHealthFailsWhileTheDatabaseCannotBeWritten(t *testing.T) {
	t.Parallel()
	s := serve(t)
	var usual unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		largestFile uint64
		status      int
	}{{usual.Cur, http.StatusOK}, {0, http.StatusServiceUnavailable}, {usual.Cur, http.StatusOK}} {
		if err := unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: step.largestFile, Max: usual.Max}, nil); err != nil {
			t.Fatal(err)
		}
		if !poll.Until(patience, func() bool {
			response, err := http.Get(s.url + "healthz")
			return err == nil && response.Body.Close() == nil && response.StatusCode == step.status
		}) {
			t.Fatalf("with files limited to %d bytes, healthz never answers %d", step.largestFile, step.status)
		}
	}
}

func TestABackupMadeUnderLoadIsRestoredWithEverythingInIt(t *testing.T) {
	t.Parallel()
	data, restored, key := t.TempDir(), t.TempDir(), newKey(t)
	s := serve(t, "--data", data, "--max-submissions", "100000", "--max-new-players", "100000")
	s.ask(key, "", "name", "Ann")
	s.ask(key, tenPoints, "import")
	s.submit("Bob", 1)
	operate(t, data, 0, ``, "motd", "Frac night")
	before := s.ask(key, "", "export", "quix").stdout

	// Each writer claims names in order, so any consistent copy has an unbroken run of each writer's.
	const writers, mostClaims = 4, 2000
	var claimed [writers]atomic.Int32
	var backedUp atomic.Bool
	var load sync.WaitGroup
	for w := range writers {
		load.Go(func() {
			for n := 1; n <= mostClaims && !backedUp.Load(); n++ {
				response, err := http.Post(s.url+"api/players?name="+loadName(w, n), "", nil)
				if err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusCreated {
					t.Errorf("during the backup, %s got %v, %v", loadName(w, n), response, err)
					return
				}
				claimed[w].Add(1)
			}
		})
	}
	defer load.Wait()
	defer backedUp.Store(true)
	poll.Until(patience, func() bool { return claimed[0].Load() >= 10 })
	var promised [writers]int32
	for w := range writers {
		promised[w] = claimed[w].Load()
	}
	file := filepath.Join(t.TempDir(), "backup.tar.gz")
	operate(t, data, 0, ``, "backup", file)
	backedUp.Store(true)

	operate(t, data, 1, `stop that server`, "restore", file)
	operate(t, restored, 0, `Restored`, "restore", file)
	players := operate(t, restored, 0, `(?s).*`, "players", "list")[0]
	for w := range writers {
		for n := range max(int(promised[w]), strings.Count(players, " "+loadName(w, 0)[:2])) {
			if !strings.Contains(players, " "+loadName(w, n+1)+"\n") {
				t.Fatalf("the backup lacks %s", loadName(w, n+1))
			}
		}
	}
	again := serve(t, "--data", restored)
	_, hostKey, _ := strings.Cut(s.banner, "host key")
	if after := again.ask(key, "", "export", "quix").stdout; after != before || !strings.Contains(after, "200 down") {
		t.Errorf("Ann's game was\n%s\nand is\n%s", before, after)
	}
	if promised[0] < 10 || len(again.table("quix")) != 1 || !strings.HasSuffix(again.banner, hostKey) || !strings.Contains(again.get("api/about.json"), "Frac night") {
		t.Errorf("after %v claims, the restored server has the table %v and the banner\n%s", promised, again.table("quix"), again.banner)
	}
}

// loadName spells a number in letters that form no word, and that look like no others.
func loadName(writer, n int) string {
	const letters = "bdghjqvwxz"
	return "Q" + strings.Map(func(digit rune) rune { return rune(letters[digit-'0']) }, fmt.Sprintf("%d%04d", writer, n))
}
