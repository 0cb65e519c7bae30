package e2e

import (
	"context"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/pwa"
	"github.com/chromedp/chromedp"

	"arcade/internal/server/doctor"
	"arcade/internal/server/operator"
)

const domain = "arcade.test"

// A publicServer is `arcade serve --domain` on loopback. Its url is that of the redirect.
type publicServer struct {
	*server
	authority           *authority
	site                string
	httpPort, httpsPort int
}

func servePublic(t *testing.T, a *authority, data string) *publicServer {
	s := &publicServer{authority: a}
	s.server = serveWith(t, func(cmd *exec.Cmd) { cmd.Env = append(os.Environ(), "SSL_CERT_FILE="+a.trustFile) },
		"--domain", domain, "--acme-url", a.directory, "--https", "127.0.0.1:0", "--data", data)
	ports := regexp.MustCompile(`(?s)Site:  (https://` + domain + `:(\d+)/).*Redirect: http://127.0.0.1:(\d+)/`).FindStringSubmatch(s.banner)
	if ports == nil {
		t.Fatalf("the server printed\n%s", s.banner)
	}
	s.site = ports[1]
	s.httpsPort, _ = strconv.Atoi(ports[2])
	s.httpPort, _ = strconv.Atoi(ports[3])
	return s
}

// certificate returns what the server presents for a name, if the authority issued it for that name.
func (s *publicServer) certificate(name string) (*x509.Certificate, error) {
	conn, err := tls.DialWithDialer(&net.Dialer{Timeout: patience}, "tcp", fmt.Sprint("127.0.0.1:", s.httpsPort), &tls.Config{ServerName: name, RootCAs: s.authority.roots})
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	return conn.ConnectionState().PeerCertificates[0], nil
}

func TestADomainGetsOneCertificateWhichABackupKeeps(t *testing.T) {
	t.Parallel()
	a, data := newAuthority(t), t.TempDir()
	s := servePublic(t, a, data)
	a.validateAt(s.httpPort, s.httpsPort)
	issued, err := s.certificate(domain)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := s.certificate("other.test"); err == nil {
		t.Error("the server has a certificate for another name")
	}

	request, _ := http.NewRequest("GET", s.url+"quix/?a=b", nil)
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	if to := response.Header.Get("Location"); to != s.site+"quix/?a=b" {
		t.Errorf("plain HTTP answers %s, and leads to %q", response.Status, to)
	}

	setup, err := operator.Client{Data: data}.Setup(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	loopback := func(context.Context, string) ([]string, error) { return []string{"127.0.0.1"}, nil }
	report := fmt.Sprint(doctor.Doctor{Data: data, Setup: setup, Running: true, Roots: a.roots, LookupHost: loopback}.Examine(t.Context()))
	if !regexp.MustCompile(`ok +certificate .*ok +proxy .*ok +ssh .*ok +disk .*ok +database `).MatchString(report) {
		t.Errorf("the doctor says %s", report)
	}

	file, restored := filepath.Join(t.TempDir(), "backup.tar.gz"), t.TempDir()
	s.awaitFile(filepath.Join(data, "certificates", "127.0.0.1", domain))
	arcade(t, "", "backup", file, "--data", data)
	arcade(t, "", "restore", file, "--data", restored)
	kept, err := servePublic(t, a, restored).certificate(domain)
	if err != nil || !kept.Equal(issued) || a.orders.Load() != 1 {
		t.Errorf("after %d orders, the restored server has another certificate, or %v", a.orders.Load(), err)
	}
}

func TestChromiumInstallsTheAppAndRacesOpenSSHOverHTTPS(t *testing.T) {
	t.Parallel()
	a := newAuthority(t)
	s := servePublic(t, a, t.TempDir())
	a.validateAt(s.httpPort, s.httpsPort)
	issued, err := s.certificate(domain)
	if err != nil {
		t.Fatal(err)
	}
	// Chromium takes no further authority on its command line, so it is told to trust the key that was just verified.
	key, home := sha256.Sum256(issued.RawSubjectPublicKeyInfo), t.TempDir()
	b := newTab(t,
		chromedp.Flag("ignore-certificate-errors-spki-list", base64.StdEncoding.EncodeToString(key[:])),
		chromedp.Flag("host-resolver-rules", "MAP "+domain+" 127.0.0.1, MAP * ~NOTFOUND"),
		chromedp.Env("HOME="+home, "XDG_DATA_HOME="+home, "XDG_CONFIG_HOME="+home), // an installed app adds a launcher there
	)
	b.open(s.site)
	b.until(`document.documentElement.dataset.offline === "ready"`)
	b.until(fmt.Sprintf(`document.querySelector("[data-command]").textContent === "ssh -p %s %s"`, s.sshPort, domain))
	if _, err := chromedp.Call(b.ctx, pwa.Install, pwa.InstallParams{ManifestID: s.site, InstallURLOrBundleURL: s.site}); err != nil {
		t.Fatal(err)
	}
	if _, err := chromedp.Call(b.ctx, pwa.GetOsAppState, pwa.GetOsAppStateParams{ManifestID: s.site}); err != nil {
		t.Fatal("the app is not installed: ", err)
	}

	term, code := s.hostRaceAsTess()
	link, command := s.site+"frac/play/#race="+code, fmt.Sprintf("ssh -t -p %s %s race %s", s.sshPort, domain, code)
	term.see(regexp.QuoteMeta(link))
	b.open(link)
	b.answer("Player", "Continue")
	b.dialogSays(link)
	b.dialogSays(command)
	term.see(`Player`)
	term.send(keyEnter)
	b.state("playing")
	term.see(`\[Tess `)
	term.send(" ")
	b.until(`document.querySelector(".rivals").innerText.includes("Tess leads")`)
	b.endGame()
	term.send("q", "y")
	if rows := b.finalRows(); len(rows) != 2 || !strings.HasPrefix(rows[0], "1 Tess ") {
		t.Errorf("the standings are %q", rows)
	}
}
