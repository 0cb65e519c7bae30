package e2e

import (
	"context"
	"reflect"
	"time"
	"unsafe"
)

// chaff stands in for OpenSSH 9.5 and later, which hide the timing of keys among pings that come
// every 20 ms and are each answered. Go's client cannot ping, so it sends a request that needs an answer.
//
// OpenSSH does not wait for the answers. SendRequest does, and so would send less to a server that
// answered later. That is why this calls the library's own unexported function.
func (v *visitor) chaff(ctx context.Context) {
	type globalRequest struct {
		Name      string `sshtype:"80"`
		WantReply bool
	}
	mux := reflect.ValueOf(v.client.Conn).Elem().FieldByName("mux").UnsafePointer()
	every(ctx, 20*time.Millisecond, func() { sendMessage(mux, globalRequest{"chaff", true}) })
}

//go:linkname sendMessage golang.org/x/crypto/ssh.(*mux).sendMessage
func sendMessage(mux unsafe.Pointer, message any) error
