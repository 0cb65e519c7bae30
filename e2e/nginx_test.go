//go:build nginx

package e2e

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"arcade/internal/poll"
)

// behindNginx starts nginx with the block that the hosting guide gives, and returns the site's URL.
func behindNginx(t *testing.T, s *server) string {
	block := regexp.MustCompile("(?s)```nginx\n(location /arcade/.*?)```").FindStringSubmatch(readFile(t, "../docs/hosting.md"))
	if block == nil {
		t.Fatal("the hosting guide has no block for nginx")
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	free.Close()
	dir, paths := t.TempDir(), ""
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		paths += kind + "_temp_path " + kind + ";\n"
	}
	config := fmt.Sprintf("daemon off; master_process off; pid pid; events {}\nhttp { access_log off;\n%s server { listen %s;\n%s} }",
		paths, free.Addr(), strings.Replace(block[1], "http://127.0.0.1:8080/", s.url, 1))
	if err := os.WriteFile(filepath.Join(dir, "nginx.conf"), []byte(config), 0o644); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("nginx", "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	cmd.Stderr = os.Stderr
	if cmd.Start() != nil {
		t.Fatal("there is no nginx: run make nginx, which installs it or says how to")
	}
	t.Cleanup(func() { cmd.Process.Signal(syscall.SIGTERM); cmd.Wait() })
	url := "http://" + free.Addr().String() + "/arcade/"
	if !poll.Until(patience, func() bool { r, err := http.Get(url + "healthz"); return err == nil && r.Body.Close() == nil }) {
		t.Fatal("nginx never answered")
	}
	return url
}

func TestARaceRunsThroughNginxUnderASubPath(t *testing.T) {
	t.Parallel()
	s, b := serve(t, "--trust-proxy", "127.0.0.1"), newTab(t)
	url := behindNginx(t, s)
	code := b.hostRace(url, "frac")
	b.until(fmt.Sprintf(`document.querySelector("dialog").innerText.includes(%q)`, url+"frac/play/#race="+code))
	term := s.ssh(modernTerminal, "race", code)
	term.see(`Waiting for Player`)
	b.click("Start")
	b.state("playing")
	b.press(" ")
	term.see(`Player leads`)
	b.endGame()
	term.send("q", "y")
	if rows := b.finalRows(); len(rows) != 2 || !strings.HasPrefix(rows[0], "1 Player ") || rows[1] != "2 Player 2 0" {
		t.Errorf("the standings are %q", rows)
	}
}
