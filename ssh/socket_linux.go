package ssh

import (
	"io"
	"net"
	"os"
	"syscall"
	"unsafe"
)

// A rawConn reads and writes without telling the scheduler. An ordinary
// system call wakes the runtime's monitor thread in case it blocks, and for
// packets as small as a key or a frame that is much of the server's work:
// BenchmarkSSHRawConn in e2e measures it.
// These calls never block: the waiting is done by the poller, deadlines and all.
type rawConn struct {
	net.Conn
	raw syscall.RawConn
}

func newRawConn(conn net.Conn) net.Conn {
	if tcp, ok := conn.(*net.TCPConn); ok {
		if raw, err := tcp.SyscallConn(); err == nil {
			return rawConn{conn, raw}
		}
	}
	return conn
}

func (s rawConn) Read(p []byte) (int, error) {
	n, err := transfer(s.raw.Read, syscall.SYS_READ, "read", p)
	if n == 0 && err == nil && len(p) > 0 {
		err = io.EOF
	}
	return n, err
}

func (s rawConn) Write(p []byte) (sent int, err error) {
	for n := 0; sent < len(p) && err == nil; sent += n {
		n, err = transfer(s.raw.Write, syscall.SYS_WRITE, "write", p[sent:])
	}
	return sent, err
}

// transfer makes one read or write, as soon as the socket is ready for it.
func transfer(whenReady func(func(fd uintptr) bool) error, call uintptr, name string, p []byte) (int, error) {
	var n uintptr
	var errno syscall.Errno
	err := whenReady(func(fd uintptr) bool {
		for errno = syscall.EINTR; errno == syscall.EINTR; {
			n, _, errno = syscall.RawSyscall(call, fd, uintptr(unsafe.Pointer(unsafe.SliceData(p))), uintptr(len(p)))
		}
		return errno != syscall.EAGAIN
	})
	switch {
	case err != nil:
		return 0, err
	case errno != 0:
		return 0, os.NewSyscallError(name, errno)
	}
	return int(n), nil
}
