package doctor

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/url"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"

	"arcade/internal/server/operator"
)

// patience is how long one check waits for the network.
const patience = 15 * time.Second

// PortAdvice says what to do when a server cannot listen at an address.
func PortAdvice(l operator.Listener, err error) string {
	choose := fmt.Sprintf("choose another address with %s, or turn it off with %[1]s off", l.Flag)
	if l.Flag == "--https" {
		choose = "choose another address with --https, or leave HTTPS to a proxy and use --url"
	}
	switch {
	case errors.Is(err, fs.ErrPermission):
		return "a port below 1024 needs root or the systemd unit: use one of those, " + choose
	case l.Flag == "--ssh" && strings.HasSuffix(l.Address, ":22"):
		return "the machine's own sshd probably has port 22: move sshd to another port, " + choose
	}
	return choose
}

func (d Doctor) ports() (findings []Finding) {
	for _, l := range d.Setup.Listeners {
		if d.Running {
			findings = append(findings, found(Fine, "ports", "The server listens on %s (%s).", l.Address, l.Flag))
			continue
		}
		listener, err := net.Listen("tcp", l.Address)
		if err != nil {
			findings = append(findings, found(Problem, "ports", "The server could not start (%v); %s.", err, PortAdvice(l, err)))
			continue
		}
		listener.Close()
		findings = append(findings, found(Fine, "ports", "%s is free for %s.", l.Address, l.Flag))
	}
	return findings
}

func (d Doctor) listensFor(flag string) bool {
	return slices.ContainsFunc(d.Setup.Listeners, func(l operator.Listener) bool { return l.Flag == flag })
}

func (d Doctor) names(ctx context.Context) (findings []Finding) {
	if !d.Setup.Public {
		return []Finding{found(Unchecked, "name", "Only this machine can reach the server. To open it to the public, set --domain.")}
	}
	var hosts []string
	if site, err := url.Parse(d.Setup.URL); err == nil && site.Host != "" {
		hosts = append(hosts, site.Hostname())
	} else if d.listensFor("--http") {
		findings = append(findings, found(Problem, "name", "The server does not know the site's public address. Set --domain, or --url behind a proxy."))
	}
	if host, _, err := net.SplitHostPort(d.Setup.SSH); err == nil {
		hosts = append(hosts, host)
	} else if d.listensFor("--ssh") {
		findings = append(findings, found(Problem, "name", "The server does not know the public address of SSH. Set --domain or --ssh-host."))
	}
	for _, host := range slices.Compact(hosts) {
		findings = append(findings, d.name(ctx, host))
	}
	return findings
}

func (d Doctor) name(ctx context.Context, host string) Finding {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	addresses, err := d.LookupHost(ctx, host)
	if err != nil {
		return found(Problem, "name", "%s has no address (%v). Add an A or AAAA record for it that points at this machine.", host, err)
	}
	if !slices.ContainsFunc(addresses, func(address string) bool { return !net.ParseIP(address).IsLoopback() }) {
		return found(Unchecked, "name", "On this machine, %s leads to loopback. Check from another machine that it has a public address.", host)
	}
	return found(Fine, "name", "%s leads to %s.", host, strings.Join(addresses, " and "))
}

// dial connects to the first of a host's addresses that answers.
func (d Doctor) dial(ctx context.Context, network, address string) (conn net.Conn, err error) {
	host, port, _ := net.SplitHostPort(address)
	addresses, err := d.LookupHost(ctx, host)
	for _, ip := range addresses {
		conn, err = (&net.Dialer{Timeout: patience / 3}).DialContext(ctx, network, net.JoinHostPort(ip, port))
		if err == nil {
			break
		}
	}
	return conn, err
}

// ssh checks that the public address leads to this server, by its host key.
func (d Doctor) ssh(ctx context.Context) Finding {
	conn, err := d.dial(ctx, "tcp", d.Setup.SSH)
	if err != nil {
		return found(Problem, "ssh", "%s does not answer (%v). Open that port in the firewall, or correct --ssh-host.", d.Setup.SSH, err)
	}
	defer conn.Close()
	conn.SetDeadline(time.Now().Add(patience))
	var fingerprint string
	ssh.NewClientConn(conn, d.Setup.SSH, &ssh.ClientConfig{HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
		fingerprint = ssh.FingerprintSHA256(key)
		return errors.New("the key is all that is wanted, so do not log in")
	}})
	if fingerprint != d.Setup.HostKey {
		return found(Problem, "ssh", "Another program answers at %s, perhaps the machine's own sshd. Give the arcade's port with --ssh-host HOST:PORT.", d.Setup.SSH)
	}
	return found(Fine, "ssh", "%s leads to this server.", d.Setup.SSH)
}
