package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"arcade/build"
	"arcade/internal/server"
)

// readNetworkFlags only reads flags. It starts no server, and so asks no authority for anything.
func readNetworkFlags(arguments string) (*networkFlags, error) {
	var network networkFlags
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	network.register(flags)
	if err := flags.Parse(strings.Fields(strings.Replace(arguments, "--domain", "--acme-url https://127.0.0.1:14000/dir --domain", 1))); err != nil {
		return nil, err
	}
	return &network, network.check(flags)
}

func TestInvitationsHavePublicAddressesAndNeverLoopbackOnes(t *testing.T) {
	const builtForHere = `{"site": "http://localhost:8080/", "ssh": "-p 2222 127.0.0.1"}`
	const builtForAll = `{"site": "https://built.example/", "ssh": "built.example"}`
	for _, c := range []struct{ flags, built, site, ssh string }{
		{"", "", "http://127.0.0.1:8080/", "-p 2222 127.0.0.1"},
		{"--metrics :9090 --ssh off", "", "http://127.0.0.1:8080/", ""},
		{"--ssh :22", "", "", ""},
		{"--ssh :22", builtForHere, "", ""},
		{"--http :8080", builtForHere, "", ""},
		{"--trust-proxy 127.0.0.1", builtForHere, "", ""},
		{"--ssh :22", builtForAll, "https://built.example/", "built.example"},
		{"--url https://example.org/arcade", builtForHere, "https://example.org/arcade/", ""},
		{"--ssh-host example.org", builtForHere, "", "-p 2222 example.org"},
		{"--url https://example.org --ssh-host play.example.org:22", builtForAll, "https://example.org/", "play.example.org"},
		{"--domain Arcade.Example", builtForAll, "https://arcade.example/", "arcade.example"},
		{"--domain arcade.example --ssh off", builtForAll, "https://arcade.example/", ""},
		{"--domain arcade.example --https :8443 --ssh :2222", "", "https://arcade.example:8443/", "-p 2222 arcade.example"},
		{"--domain arcade.example --mapped-ports --http :8080 --ssh :2222", "", "https://arcade.example/", "arcade.example"},
	} {
		site := t.TempDir()
		file := filepath.Join(site, build.AddressesFile)
		os.MkdirAll(filepath.Dir(file), 0o700)
		if err := os.WriteFile(file, []byte(c.built), 0o600); err != nil {
			t.Fatal(err)
		}
		network, err := readNetworkFlags(c.flags)
		if err != nil {
			t.Fatal(c.flags, err)
		}
		if got := invitations(network.setup(network.listeners()), site); got != (server.Addresses{Site: c.site, SSH: c.ssh}) {
			t.Errorf("%s with the site %s: got %+v, want %q and %q", c.flags, c.built, got, c.site, c.ssh)
		}
	}
}

func TestADomainTakesThePublicPorts(t *testing.T) {
	for flags, want := range map[string]string{
		"--domain arcade.example":                ":443 :80 :22",
		"--domain arcade.example --http off":     ":443 off :22",
		"--domain arcade.example --mapped-ports": ":8443 :8080 :2222",
		"--mapped-ports":                         "off 127.0.0.1:8080 127.0.0.1:2222",
	} {
		n, err := readNetworkFlags(flags)
		if got := n.https + " " + n.http + " " + n.ssh; err != nil || got != want {
			t.Errorf("%s: got %s, %v; want %s", flags, got, err, want)
		}
	}
}

func TestWrongAddressesAreRefusedByName(t *testing.T) {
	for flags, want := range map[string]string{
		"--domain https://arcade.example":       "--domain is one name",
		"--domain localhost":                    "--domain is one name",
		"--domain 192.0.2.1":                    "--domain is one name",
		"--domain *.example":                    "--domain is one name",
		"--domain a.example --acme-url nowhere": "--acme-url is the URL",
		"--domain a.example --https off":        "use --url",
		"--https :443":                          "need --domain",
		"--url example.org":                     "--url is the site's address",
		"--url https://example.org/#top":        "--url is the site's address",
		"--ssh-host -oProxyCommand=x":           "--ssh-host is HOST",
		"--ssh-host example.org:ssh":            "--ssh-host is HOST",
	} {
		if _, err := readNetworkFlags(flags); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", flags, err, want)
		}
	}
}
