package main

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/net/idna"

	"arcade/internal/server/certificate"
	"arcade/internal/server/operator"
)

// off, as an address, disables a server.
const off = "off"

// networkFlags say where a server listens, and how the public reaches it.
type networkFlags struct {
	domain, acmeURL           string
	http, https, ssh, metrics string
	url, sshHost              string
	mappedPorts               bool
	trusted                   []string

	// These are set by check.
	authority *url.URL
	proxies   []netip.Prefix
}

func (n *networkFlags) register(f *pflag.FlagSet) {
	f.StringVar(&n.domain, "domain", "", "serve the public at `NAME`: HTTPS on port 443, a redirect on 80 and SSH on 22")
	f.StringVar(&n.acmeURL, "acme-url", certificate.DefaultAuthority, "with --domain, get the certificate from the ACME directory at `URL`")
	f.StringVar(&n.https, "https", ":443", "with --domain, serve the site at `ADDR`")
	f.StringVar(&n.http, "http", "127.0.0.1:8080", "serve the site, or with --domain the redirect, at `ADDR`, or off")
	f.StringVar(&n.ssh, "ssh", "127.0.0.1:2222", "serve SSH at `ADDR`, or off")
	f.StringVar(&n.metrics, "metrics", off, "serve /metrics for Prometheus at `ADDR`")
	f.StringVar(&n.url, "url", "", "the `URL` at which the public reaches the site, for invitations")
	f.StringVar(&n.sshHost, "ssh-host", "", "the `HOST` or HOST:PORT at which the public reaches SSH")
	f.BoolVar(&n.mappedPorts, "mapped-ports", false, "the public's ports 443, 80 and 22 are forwarded to 8443, 8080 and 2222, as for a container")
	f.StringSliceVar(&n.trusted, "trust-proxy", nil, "believe X-Forwarded-For from the proxies in `CIDR`; may be repeated")
}

// check completes the flags once they have been read.
func (n *networkFlags) check(f *pflag.FlagSet) (err error) {
	if err := n.checkDomain(f); err != nil {
		return err
	}
	for _, l := range n.listeners() {
		if _, _, err := net.SplitHostPort(l.Address); err != nil {
			return fmt.Errorf("an address is HOST:PORT, :PORT or off, not %q", l.Address)
		}
	}
	if !n.servesSite() && n.ssh == off {
		return errors.New("with both --http and --ssh off there is nothing to serve")
	}
	if n.url != "" {
		n.url, err = siteURL(n.url)
	}
	if err == nil && n.sshHost != "" {
		_, _, err = splitSSHHost(n.sshHost)
	}
	if err == nil {
		n.proxies, err = parseProxies(n.trusted)
	}
	return err
}

func (n *networkFlags) checkDomain(f *pflag.FlagSet) error {
	if n.domain == "" {
		if f.Changed("https") || f.Changed("acme-url") {
			return errors.New("--https and --acme-url need --domain, which is the name on the certificate")
		}
		n.https = off
		return nil
	}
	name, err := idna.Lookup.ToASCII(strings.TrimSuffix(n.domain, "."))
	if err != nil || !hostName.MatchString(name) || !strings.Contains(name, ".") || net.ParseIP(name) != nil {
		return fmt.Errorf("--domain is one name in the DNS, such as arcade.example.org, not %q", n.domain)
	}
	n.domain = name
	n.authority, err = url.Parse(n.acmeURL)
	if err != nil || n.authority.Scheme != "https" && n.authority.Scheme != "http" || n.authority.Hostname() == "" {
		return fmt.Errorf("--acme-url is the URL of an ACME directory, not %q", n.acmeURL)
	}
	if n.https == off {
		return errors.New("--domain serves HTTPS itself: behind a proxy, use --url and --ssh-host instead")
	}

	defaults := map[string]string{"https": ":443", "http": ":80", "ssh": ":22"}
	if n.mappedPorts {
		defaults = map[string]string{"https": ":8443", "http": ":8080", "ssh": ":2222"}
	}
	for flag, address := range map[string]*string{"https": &n.https, "http": &n.http, "ssh": &n.ssh} {
		if !f.Changed(flag) {
			*address = defaults[flag]
		}
	}
	return nil
}

func parseProxies(texts []string) (networks []netip.Prefix, _ error) {
	for _, text := range texts {
		network, err := netip.ParsePrefix(strings.TrimSpace(text))
		if address, addrErr := netip.ParseAddr(strings.TrimSpace(text)); addrErr == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("--trust-proxy takes an address or a network, such as 127.0.0.1/32, not %q", text)
		}
		networks = append(networks, network)
	}
	return networks, nil
}

func (n *networkFlags) servesSite() bool { return n.http != off || n.https != off }

// listeners returns the servers that are not off.
func (n *networkFlags) listeners() []operator.Listener {
	return slices.DeleteFunc([]operator.Listener{
		{Flag: "--https", Address: n.https},
		{Flag: "--http", Address: n.http},
		{Flag: "--metrics", Address: n.metrics},
		{Flag: "--ssh", Address: n.ssh},
	}, func(l operator.Listener) bool { return l.Address == off })
}
