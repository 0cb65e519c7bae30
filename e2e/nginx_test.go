//go:build nginx

package e2e

import (
	"fmt"
	"io"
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

// behindNginx starts nginx with the block that the hosting guide gives.
func behindNginx(t *testing.T, s *server, address string) {
	block := regexp.MustCompile("(?s)```nginx\n(location /arcade/.*?)```").FindStringSubmatch(readFile(t, "../docs/hosting.md"))
	if block == nil {
		t.Fatal("the hosting guide has no block for nginx")
	}
	dir, paths := t.TempDir(), ""
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		paths += kind + "_temp_path " + kind + ";\n"
	}
	config := fmt.Sprintf("daemon off; master_process off; pid pid; events {}\nhttp { access_log off;\n%s server { listen %s;\n%s} }",
		paths, address, strings.Replace(block[1], "http://127.0.0.1:8080/", s.url, 1))
	if err := os.WriteFile(filepath.Join(dir, "nginx.conf"), []byte(config), 0o644); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("nginx", "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	cmd.Stderr = os.Stderr
	if cmd.Start() != nil {
		t.Fatal("there is no nginx: run make nginx, which installs it or says how to")
	}
	t.Cleanup(func() { cmd.Process.Signal(syscall.SIGTERM); cmd.Wait() })
	url := "http://" + address + "/arcade/"
	if !poll.Until(patience, func() bool { r, err := http.Get(url + "healthz"); return err == nil && r.Body.Close() == nil }) {
		t.Fatal("nginx never answered")
	}
}

func freeAddress(t *testing.T) string {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer free.Close()
	return free.Addr().String()
}

// Under HTTP/3 a request has no Host header, and names its host in another way. So does this one.
func TestNginxPassesOnARequestWithoutAHostHeader(t *testing.T) {
	t.Parallel()
	address := freeAddress(t)
	behindNginx(t, serve(t), address)
	conn, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	fmt.Fprint(conn, "GET http://arcade.test/arcade/healthz HTTP/1.0\r\n\r\n")
	if answer, _ := io.ReadAll(conn); !strings.HasPrefix(string(answer), "HTTP/1.1 200 ") {
		t.Errorf("nginx answers:\n%s", answer)
	}
}

func TestARaceRunsThroughNginxUnderASubPath(t *testing.T) {
	t.Parallel()
	address := freeAddress(t)
	url := "http://" + address + "/arcade/"
	s, b := serve(t, "--trust-proxy", "127.0.0.1", "--url", url), newTab(t)
	behindNginx(t, s, address)
	code := b.hostRace(url, "frac")
	b.until(fmt.Sprintf(`document.querySelector("dialog").innerText.includes(%q)`, url+"frac/play/#race="+code))
	term := s.ssh(modernTerminal, "race", code)
	term.giveName("Player")
	term.see(`Waiting for Player`)
	b.click("Start")
	b.state("playing")
	b.press(" ")
	term.see(`Player [1-9]\d*  \[Player 2 `) // the leader comes first
	b.endGame()
	term.send("q", "y")
	if rows := b.finalRows(); len(rows) != 2 || !strings.HasPrefix(rows[0], "1 Player ") || rows[1] != "2 Player 2 0" {
		t.Errorf("the standings are %q", rows)
	}
}
