//go:build !linux

package ssh

import "net"

// quieten has nothing to offer where system calls go through a library.
func quieten(conn net.Conn) net.Conn { return conn }
