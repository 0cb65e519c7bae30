package doctor

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"arcade/internal/server/httpapi"
	"arcade/internal/server/operator"
)

// site asks for the server's probe by the public URL, as a visitor's browser would.
func (d Doctor) site(ctx context.Context) []Finding {
	if !d.Running || d.Setup.URL == "" {
		const why = "This needs a running server with --domain or --url."
		return []Finding{found(Unchecked, "certificate", why), found(Unchecked, "proxy", why)}
	}
	request, err := http.NewRequestWithContext(ctx, "GET", d.Setup.URL+d.Setup.ProbePath, nil)
	if err != nil {
		return []Finding{found(Problem, "site", "%s is not a URL. Correct --url.", d.Setup.URL)}
	}
	client := http.Client{
		Timeout:       patience,
		Transport:     &http.Transport{DialContext: d.dial, TLSClientConfig: &tls.Config{RootCAs: d.Roots}, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.Do(request)
	if err != nil {
		return []Finding{d.unreachable(errors.Unwrap(err))} // the wrapper only adds the probe's URL
	}
	defer response.Body.Close()
	return []Finding{d.certificate(response.TLS), d.proxy(response)}
}

func (d Doctor) unreachable(err error) Finding {
	failure, isNetwork := errors.AsType[*net.OpError](err)
	_, isName := errors.AsType[*net.DNSError](err)
	if isName || isNetwork && failure.Op == "dial" || !strings.HasPrefix(d.Setup.URL, "https:") {
		return found(Problem, "site", "%s does not answer (%v). Point its name at this machine, and open its port in the firewall.", d.Setup.URL, err)
	}
	return found(Problem, "certificate", "%s has no valid certificate (%v). %s", d.Setup.URL, err, d.certificateAdvice())
}

func (d Doctor) certificateAdvice() string {
	if d.Setup.Domain == "" {
		return "Renew or replace the proxy's certificate."
	}
	return "The authority must be able to reach this machine on port 443 or 80. The server's log has the authority's answer."
}

func (d Doctor) certificate(state *tls.ConnectionState) Finding {
	if state == nil {
		return found(Problem, "certificate", "%s is not HTTPS, so browsers cannot install the app. Use --domain, or give the proxy a certificate.", d.Setup.URL)
	}
	leaf := state.PeerCertificates[0]
	expires := leaf.NotAfter.UTC().Format(time.DateOnly)
	// ACME clients renew when about a third of a certificate's life, or 30 days, is left.
	if time.Until(leaf.NotAfter) < min(leaf.NotAfter.Sub(leaf.NotBefore)/6, 14*24*time.Hour) {
		return found(Problem, "certificate", "It expires on %s, and has not been renewed. %s", expires, d.certificateAdvice())
	}
	return found(Fine, "certificate", "It is valid until %s.", expires)
}

func (d Doctor) proxy(response *http.Response) Finding {
	if response.StatusCode == http.StatusUnauthorized {
		return found(Unchecked, "proxy", "%s asks for a password, so its headers cannot be checked.", d.Setup.URL)
	}
	var seen httpapi.Connection
	err := json.NewDecoder(response.Body).Decode(&seen)
	switch {
	case response.StatusCode != http.StatusOK || err != nil || !seen.Client.IsValid():
		return found(Problem, "proxy", "%s does not lead to this server (status %d). Check where the name points, and where the proxy sends requests.", d.Setup.URL, response.StatusCode)
	case seen.Ignored:
		return found(Problem, "proxy", "The proxy at %s is not trusted, so all visitors share its limits. Add %[1]s to --trust-proxy.", seen.Client)
	case seen.Believed:
		return found(Fine, "proxy", "The proxy passes visitors' addresses on. This machine is seen as %s.", seen.Client)
	case d.servesDirectly(response):
		return found(Fine, "proxy", "There is none. This machine is seen as %s.", seen.Client)
	}
	return found(Problem, "proxy", "The proxy sends no X-Forwarded-For, so all visitors share the limits of %s. Have the proxy set that header.", seen.Client)
}

// servesDirectly reports whether the public URL names one of the server's own listeners.
func (d Doctor) servesDirectly(response *http.Response) bool {
	port := response.Request.URL.Port()
	if port == "" {
		port = "80"
	}
	return d.Setup.Domain != "" || response.TLS == nil && slices.ContainsFunc(d.Setup.Listeners, func(l operator.Listener) bool {
		return l.Flag == "--http" && strings.HasSuffix(l.Address, ":"+port)
	})
}
