package ssh

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"testing"
	"time"
)

// socketPair returns the two ends of a TCP connection, both raw.
func socketPair(t *testing.T) (near, far net.Conn) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	near, err = net.Dial("tcp", listener.Addr().String())
	if err == nil {
		far, err = listener.Accept()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { near.Close(); far.Close() })
	return newRawConn(near, new(batching)), newRawConn(far, new(batching))
}

const moreThanASocketHolds = 32 << 20

func TestARawConnSendsALongWriteWhole(t *testing.T) {
	near, far := socketPair(t)
	sent := make([]byte, moreThanASocketHolds)
	rand.NewChaCha8([32]byte{}).Read(sent)
	go func() {
		defer near.Close()
		if n, err := near.Write(sent); n != len(sent) || err != nil {
			t.Errorf("wrote %d of %d: %v", n, len(sent), err)
		}
	}()
	if got, err := io.ReadAll(far); err != nil || !bytes.Equal(got, sent) {
		t.Errorf("read %d bytes, which are not the %d sent: %v", len(got), len(sent), err)
	}
}

func TestARawConnKeepsItsDeadlines(t *testing.T) {
	near, _ := socketPair(t)
	near.SetDeadline(time.Now().Add(50 * time.Millisecond))
	if n, err := near.Write(make([]byte, moreThanASocketHolds)); n >= moreThanASocketHolds || !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("wrote %d to a peer that does not read: %v", n, err)
	}
	if n, err := near.Read(make([]byte, 1)); n != 0 || !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("read %d from a silent peer: %v", n, err)
	}
}

func TestARawConnFailsOnceEitherEndIsClosed(t *testing.T) {
	near, far := socketPair(t)
	go near.Close()
	if _, err := near.Read(make([]byte, 1)); !errors.Is(err, net.ErrClosed) {
		t.Errorf("reading a closed socket: %v", err)
	}
	if _, err := far.Write(make([]byte, moreThanASocketHolds)); err == nil {
		t.Error("a write to a peer that has gone succeeded")
	}
}
