package main

import (
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"strings"

	"arcade/build"
	"arcade/ssh/tui"
)

// addresses returns how people reach this server: as the site says if it has an
// address, and otherwise at its own ports if those are only for this machine.
func (s *service) addresses(sshListener net.Listener) (at tui.Addresses) {
	if data, err := os.ReadFile(filepath.Join(s.public, build.AddressesFile)); err == nil {
		json.Unmarshal(data, &at) // an invitation still has its code
	}
	if host, port := reachable(sshListener); at.Site == "" && net.ParseIP(host).IsLoopback() {
		return tui.Addresses{Site: s.siteURL, SSH: "-p " + port + " " + host}
	}
	if strings.Contains(at.SSH, "localhost") {
		at.SSH = ""
	}
	return at
}
