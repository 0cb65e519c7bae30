package doctor

import (
	"context"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"arcade/internal/server/httpapi"
	"arcade/internal/server/operator"
	"arcade/internal/server/store"
)

// lookUp knows only the name on httptest's certificate, and puts it on loopback.
func lookUp(_ context.Context, host string) ([]string, error) {
	if host != "example.com" {
		return nil, &net.DNSError{Name: host, Err: "no such host"}
	}
	return []string{"127.0.0.1"}, nil
}

func expect(t *testing.T, d Doctor, patterns ...string) {
	t.Helper()
	d.LookupHost = lookUp
	report := ""
	for _, finding := range d.Examine(t.Context()) {
		report += finding.String() + "\n"
	}
	for _, pattern := range patterns {
		if !regexp.MustCompile(`(?m)^` + pattern).MatchString(report) {
			t.Errorf("there is no %s in\n%s", pattern, report)
		}
	}
}

// behind returns a doctor for a running server, whose public URL is answered by a handler.
func behind(t *testing.T, proxy http.Handler) Doctor {
	site := httptest.NewTLSServer(proxy)
	t.Cleanup(site.Close)
	roots := x509.NewCertPool()
	roots.AddCert(site.Certificate())
	url := fmt.Sprintf("https://example.com:%d/", site.Listener.Addr().(*net.TCPAddr).Port)
	return Doctor{Data: t.TempDir(), Running: true, Roots: roots, Setup: operator.Setup{Public: true, URL: url, ProbePath: "probe"}}
}

func TestTheDoctorSaysWhatAProxyGetsWrong(t *testing.T) {
	trusted := []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	forwarding := func(server http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			r.Header.Set("X-Forwarded-For", "192.0.2.7")
			server.ServeHTTP(w, r)
		})
	}
	expect(t, behind(t, forwarding(httpapi.Probe(trusted))), `ok +certificate`, `ok +proxy .*seen as 192.0.2.7`)
	expect(t, behind(t, forwarding(httpapi.Probe(nil))), `PROBLEM +proxy .*Add 127.0.0.1 to --trust-proxy`)
	expect(t, behind(t, httpapi.Probe(trusted)), `PROBLEM +proxy .*no X-Forwarded-For`)
	expect(t, behind(t, http.NotFoundHandler()), `PROBLEM +proxy .*does not lead to this server`)
}

func TestTheDoctorFindsABadNameCertificateOrSSHAddress(t *testing.T) {
	d := behind(t, httpapi.Probe(nil))
	d.Roots = x509.NewCertPool()
	expect(t, d, `PROBLEM +certificate .*unknown authority.*Renew`)

	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	d.Setup.SSH, d.Setup.HostKey = fmt.Sprint("example.com:", other.Listener.Addr().(*net.TCPAddr).Port), "SHA256:ours"
	d.Setup.URL = "https://misspelt.test/"
	expect(t, d, `PROBLEM +name +misspelt.test has no address.*A or AAAA`, `PROBLEM +site `, `PROBLEM +ssh +Another program`)
}

func TestTheDoctorFindsATakenPortAnUnknownAddressAndADamagedDatabase(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	d := Doctor{Data: t.TempDir(), Setup: operator.Setup{Public: true, Listeners: []operator.Listener{
		{Flag: "--http", Address: taken.Addr().String()}, {Flag: "--ssh", Address: "127.0.0.1:0"},
	}}}
	file := filepath.Join(d.Data, store.File)
	if err := os.WriteFile(file, []byte("damaged"), 0o600); err != nil {
		t.Fatal(err)
	}
	expect(t, d, `PROBLEM +ports .*another address with --http`, `ok +ports .*--ssh`, `PROBLEM +name .*--url`, `PROBLEM +name .*--ssh-host`,
		`- +server +No server is running`, `ok +disk`, `PROBLEM +database .*arcade restore`)
	expect(t, Doctor{Data: file, Running: true, Setup: operator.Setup{Backups: 7}}, `PROBLEM +disk .*--data`, `PROBLEM +backups`)
}
