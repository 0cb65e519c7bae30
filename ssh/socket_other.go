//go:build !linux

package ssh

import "net"

// newRawConn has nothing to offer where system calls go through a library.
func newRawConn(conn net.Conn, _ *batching) net.Conn { return conn }
