package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"arcade/build"
	"arcade/internal/server"
	"arcade/internal/server/operator"
)

// siteURL returns a value of --url in its usual form, which ends in a slash.
func siteURL(text string) (string, error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || strings.ContainsAny(text, "?#") {
		return "", fmt.Errorf("--url is the site's address, such as https://example.org/arcade/, not %q", text)
	}
	return strings.TrimSuffix(u.String(), "/") + "/", nil
}

var hostName = regexp.MustCompile(`^(?i)[a-z0-9]([a-z0-9.-]*[a-z0-9])?$`)

// splitSSHHost reads a value of --ssh-host. The port is empty if it has none.
func splitSSHHost(text string) (host, port string, err error) {
	host, port, err = net.SplitHostPort(text)
	if err != nil {
		host = text
	}
	_, notAPort := netip.ParseAddrPort("0.0.0.0:" + port)
	if !hostName.MatchString(host) && net.ParseIP(host) == nil || port != "" && notAPort != nil {
		return "", "", errors.New("--ssh-host is HOST or HOST:PORT, such as arcade.example.org")
	}
	return host, port, nil
}

// setup returns how a server with these flags is reached, given the addresses that it listens on.
func (n *networkFlags) setup(listeners []operator.Listener) operator.Setup {
	setup := operator.Setup{Listeners: listeners, Domain: n.domain, URL: n.url}
	// publicPort is the port on which the public reaches a listener.
	publicPort := func(flag, standard string) string {
		_, port, _ := net.SplitHostPort(addressOf(listeners, flag))
		if n.mappedPorts {
			return standard
		}
		return port
	}
	if setup.URL == "" && n.domain != "" {
		setup.URL = "https://" + strings.TrimSuffix(n.domain+":"+publicPort("--https", "443"), ":443") + "/"
	}
	host, port := n.domain, ""
	if n.sshHost != "" {
		host, port, _ = splitSSHHost(n.sshHost) // it has been checked
	}
	if port == "" {
		port = publicPort("--ssh", "22")
	}
	if host != "" && addressOf(listeners, "--ssh") != "" {
		setup.SSH = net.JoinHostPort(host, port)
	}
	setup.Public = setup.URL != "" || setup.SSH != "" || len(n.proxies) > 0 || slices.ContainsFunc(listeners, func(l operator.Listener) bool {
		host, _, _ := net.SplitHostPort(l.Address)
		return l.Flag != "--metrics" && !isLoopback(host)
	})
	return setup
}

// addressOf returns where a flag's server listens, or "" if it is off.
func addressOf(listeners []operator.Listener, flag string) string {
	for _, l := range listeners {
		if l.Flag == flag {
			return l.Address
		}
	}
	return ""
}

// invitations returns the addresses that a server hands out. They come from its
// flags, or else from the site that was built in a folder. Only a server that no
// other machine can reach falls back on loopback addresses.
func invitations(setup operator.Setup, siteDir string) server.Addresses {
	var at server.Addresses
	if data, err := os.ReadFile(filepath.Join(siteDir, build.AddressesFile)); err == nil {
		json.Unmarshal(data, &at) // without them, an invitation still has its code
	}
	httpAddress, sshAddress := addressOf(setup.Listeners, "--http"), addressOf(setup.Listeners, "--ssh")
	if sshAddress == "" || build.IsLocalSSH(at.SSH) {
		at.SSH = ""
	}
	if site, err := url.Parse(at.Site); err != nil || setup.Public && isLoopback(site.Hostname()) {
		at.Site = ""
	}
	if setup.URL != "" {
		at.Site = setup.URL
	}
	if setup.SSH != "" {
		at.SSH = sshArguments(setup.SSH)
	}
	if setup.Public || at.Site != "" {
		return at
	}
	if httpAddress != "" {
		at.Site = "http://" + httpAddress + "/"
	}
	if sshAddress != "" {
		at.SSH = sshArguments(sshAddress)
	}
	return at
}

// sshArguments returns what follows "ssh" in a command that reaches HOST:PORT.
func sshArguments(address string) string {
	host, port, _ := net.SplitHostPort(address)
	if port == "22" {
		return host
	}
	return "-p " + port + " " + host
}

func isLoopback(host string) bool {
	return strings.HasSuffix("."+strings.ToLower(host), ".localhost") || net.ParseIP(host).IsLoopback()
}

// fromHere returns an address at which this machine can reach a listener's.
func fromHere(address string) string {
	host, port, _ := net.SplitHostPort(address)
	if net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return net.JoinHostPort(host, port)
}
