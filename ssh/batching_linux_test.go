package ssh

import (
	"bytes"
	"io"
	"net"
	"testing"

	"golang.org/x/sys/unix"
)

// segmentsSent returns how many TCP segments with data a socket has sent.
func segmentsSent(t *testing.T, conn net.Conn) (n int) {
	raw, _ := conn.(rawConn).Conn.(*net.TCPConn).SyscallConn()
	raw.Control(func(fd uintptr) {
		info, err := unix.GetsockoptTCPInfo(int(fd), unix.IPPROTO_TCP, unix.TCP_INFO)
		if err != nil {
			t.Fatal(err)
		}
		n = int(info.Data_segs_out)
	})
	return n
}

func TestOnlyShortAnswersAmongPicturesWait(t *testing.T) {
	const packets = 5
	short, long := bytes.Repeat([]byte("s"), 36), bytes.Repeat([]byte("l"), longestAnswer+1)
	for _, c := range []struct {
		name                    string
		pictures, ended, output bool
		packet                  []byte
		waits                   bool
	}{
		{name: "an answer among pictures", pictures: true, packet: short, waits: true},
		{name: "a short frame", pictures: true, output: true, packet: short},
		{name: "a packet that renews the keys", pictures: true, packet: long},
		{name: "an answer among words", packet: short},
		{name: "an answer after the pictures", pictures: true, ended: true, packet: short},
	} {
		near, far := socketPair(t)
		batching, w := near.(rawConn).batching, io.Writer(near)
		if c.pictures {
			if end := batching.showPictures(); c.ended {
				end()
			}
		}
		if c.output {
			w = promptWriter{near, batching}
		}
		for range packets {
			w.Write(c.packet)
		}
		if sent := segmentsSent(t, near); sent < packets != c.waits {
			t.Errorf("%s: %d packets went in %d segments", c.name, packets, sent)
		}
		// What waits comes by itself in the end.
		got := make([]byte, packets*len(c.packet))
		if _, err := io.ReadFull(far, got); err != nil || !bytes.Equal(got, bytes.Repeat(c.packet, packets)) {
			t.Errorf("%s: read %q: %v", c.name, got, err)
		}
	}
}
