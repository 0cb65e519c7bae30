// Package certificate gets and renews the HTTPS certificate of a server's one domain, by ACME.
package certificate

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"

	"arcade/internal/server/datafolder"
)

// DefaultAuthority is the directory of Let's Encrypt.
const DefaultAuthority = autocert.DefaultACMEDirectory

// retryAfter stays within Let's Encrypt's limit of five failed validations an hour.
const retryAfter = 30 * time.Minute

// A Source has the certificate for one domain.
type Source struct {
	domain string
	acme   *autocert.Manager
}

// New returns a source that keeps its keys in a data folder. Each authority has a
// folder of its own, so a certificate from a staging authority is not served after a switch.
func New(domain string, authority *url.URL, data string) *Source {
	return &Source{domain, &autocert.Manager{
		Prompt: autocert.AcceptTOS,
		Cache:  autocert.DirCache(filepath.Join(data, datafolder.Certificates, authority.Hostname())),
		Client: &acme.Client{DirectoryURL: authority.String()},
		HostPolicy: func(_ context.Context, host string) error {
			if name := (&url.URL{Host: host}).Hostname(); !strings.EqualFold(name, domain) {
				return fmt.Errorf("this server is %s, not %q", domain, name)
			}
			return nil
		},
	}}
}

// TLSConfig serves the certificate, and answers the authority's TLS challenges.
func (s *Source) TLSConfig() *tls.Config { return s.acme.TLSConfig() }

// Redirect answers the authority's HTTP challenges, and sends every other request
// to the same path below the site's URL.
func (s *Source) Redirect(site string) http.Handler {
	return s.acme.HTTPHandler(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		http.Redirect(out, r, site+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusPermanentRedirect)
	}))
}

// Obtain loads or orders the certificate, so that the first visitor does not wait
// for it and the operator hears of a failure. Once it has one, renewal is automatic.
func (s *Source) Obtain(ctx context.Context, log *slog.Logger) {
	// The cipher suite asks for an ECDSA certificate, as every current browser does.
	hello := &tls.ClientHelloInfo{ServerName: s.domain, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
	for {
		certificate, err := s.acme.GetCertificate(hello)
		if ctx.Err() != nil {
			return
		}
		if err == nil {
			log.Info("certificate", "domain", s.domain, "expires", certificate.Leaf.NotAfter)
			return
		}
		log.Error("there is no certificate yet, so HTTPS does not work: run arcade doctor", "domain", s.domain, "error", err)
		select {
		case <-time.After(retryAfter):
		case <-ctx.Done():
			return
		}
	}
}
