package ssh

import (
	"io"
	"net"
	"os"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A rawConn reads and writes without telling the scheduler. An ordinary
// system call wakes the runtime's monitor thread in case it blocks, and for
// packets as small as a key or a frame that is much of the server's work:
// BenchmarkSSHRawConn in e2e measures it.
// These calls never block: the waiting is done by the poller, deadlines and all.
type rawConn struct {
	net.Conn
	reading, writing *rawCall
	batching         *batching
}

func newRawConn(conn net.Conn, batching *batching) net.Conn {
	if tcp, ok := conn.(*net.TCPConn); ok {
		if raw, err := tcp.SyscallConn(); err == nil {
			return rawConn{conn, newRawCall(raw.Read, unix.SYS_RECVFROM, "read"), newRawCall(raw.Write, unix.SYS_SENDTO, "write"), batching}
		}
	}
	return conn
}

func (s rawConn) Read(p []byte) (int, error) {
	n, err := s.reading.transfer(p, 0)
	if n == 0 && err == nil && len(p) > 0 {
		err = io.EOF
	}
	return n, err
}

func (s rawConn) Write(p []byte) (sent int, err error) {
	flags := uintptr(unix.MSG_NOSIGNAL)
	if s.batching.mayWait(p) {
		flags |= unix.MSG_MORE // the kernel keeps the packet until the next one that may not wait, or for about 200 ms
	}
	for n := 0; sent < len(p) && err == nil; sent += n {
		n, err = s.writing.transfer(p[sent:], flags)
	}
	return sent, err
}

// A rawCall is one direction of a socket. It keeps its arguments and results, so that a packet allocates nothing.
type rawCall struct {
	whenReady func(func(fd uintptr) bool) error
	name      string
	attempt   func(fd uintptr) (done bool)

	mu    sync.Mutex // for the rest
	data  []byte
	flags uintptr
	n     uintptr
	errno syscall.Errno
}

func newRawCall(whenReady func(func(fd uintptr) bool) error, number uintptr, name string) *rawCall {
	c := &rawCall{whenReady: whenReady, name: name}
	c.attempt = func(fd uintptr) bool {
		for c.errno = syscall.EINTR; c.errno == syscall.EINTR; {
			c.n, _, c.errno = syscall.RawSyscall6(number, fd, uintptr(unsafe.Pointer(unsafe.SliceData(c.data))), uintptr(len(c.data)), c.flags, 0, 0)
		}
		return c.errno != syscall.EAGAIN
	}
	return c
}

// transfer makes one read or write, as soon as the socket is ready for it.
func (c *rawCall) transfer(p []byte, flags uintptr) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.data, c.flags = p, flags
	err := c.whenReady(c.attempt)
	c.data = nil
	switch {
	case err != nil:
		return 0, err
	case c.errno != 0:
		return 0, os.NewSyscallError(c.name, c.errno)
	}
	return int(c.n), nil
}
