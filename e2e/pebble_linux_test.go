package e2e

import (
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
)

// An authority is Pebble, the test server of Let's Encrypt, on loopback.
type authority struct {
	directory string         // its URL
	trustFile string         // has the certificate of that URL
	roots     *x509.CertPool // for the certificates that it issues
	orders    atomic.Int32

	// validateAt gives it the ports on which to check challenges. Requests wait until then.
	validateAt func(httpPort, httpsPort int)
}

func newAuthority(t *testing.T) *authority {
	// Pebble takes these only from the environment, and a parallel test cannot use t.Setenv.
	os.Setenv("PEBBLE_VA_NOSLEEP", "1")
	os.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	quiet, store := log.New(io.Discard, "", 0), db.NewMemoryStore()
	issuer := ca.New(quiet, store, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {}})
	a := &authority{trustFile: filepath.Join(t.TempDir(), "pebble.pem"), roots: x509.NewCertPool()}
	a.roots.AddCert(issuer.GetRootCert(0).Cert)

	var pebble http.Handler
	ready := make(chan struct{})
	a.validateAt = func(httpPort, httpsPort int) {
		validator := va.New(quiet, httpPort, httpsPort, false, loopbackResolver(t), store)
		front := wfe.New(quiet, store, validator, issuer, []string{"pebble.test"}, false, false, 1, 1)
		pebble = front.Handler()
		close(ready)
	}
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-ready:
		case <-r.Context().Done():
			return
		}
		if r.URL.Path == "/order-plz" {
			a.orders.Add(1)
		}
		pebble.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	a.directory = server.URL + wfe.DirectoryPath
	if err := os.WriteFile(a.trustFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	return a
}

// loopbackResolver returns the address of a DNS server for which every name is 127.0.0.1.
func loopbackResolver(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	go dns.ActivateAndServe(listener, nil, dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
		reply := new(dns.Msg).SetReply(query)
		if question := query.Question[0]; question.Qtype == dns.TypeA {
			reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: question.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
		}
		w.WriteMsg(reply)
	}))
	return listener.Addr().String()
}
