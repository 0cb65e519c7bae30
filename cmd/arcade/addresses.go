package main

import (
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"strings"

	"arcade/build"
	"arcade/internal/server"
)

// addresses returns how people reach this server: as the site says if it has an
// address, and otherwise at its own ports if those are only for this machine.
// A listener is nil if its server is off.
func (s *service) addresses(httpListener, sshListener net.Listener) (at server.Addresses) {
	if data, err := os.ReadFile(filepath.Join(s.public, build.AddressesFile)); err == nil {
		json.Unmarshal(data, &at) // an invitation still has its code
	}
	if sshListener == nil || strings.Contains(at.SSH, "localhost") {
		at.SSH = ""
	}
	if at.Site != "" {
		return at
	}
	if host, port, ok := onLoopback(httpListener); ok {
		at.Site = "http://" + net.JoinHostPort(host, port) + "/"
	}
	if host, port, ok := onLoopback(sshListener); ok {
		at.SSH = "-p " + port + " " + host
	}
	return at
}

func onLoopback(listener net.Listener) (host, port string, ok bool) {
	if listener != nil {
		host, port = reachable(listener)
	}
	return host, port, net.ParseIP(host).IsLoopback()
}
