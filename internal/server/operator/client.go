// Package operator carries the operator's commands to a running server.
//
// The server listens on a loopback port, and writes that port and a random token
// to a file in its data folder. So whoever can read the data folder can command it.
package operator

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"arcade/internal/server/datafolder"
)

// ErrNotRunning is the error of a command for a data folder that no server is using.
var ErrNotRunning = errors.New("no server is running")

// control is the content of [datafolder.Control].
type control struct{ Address, Token string }

// Setup is how a server is set up to be reached.
type Setup struct {
	Listeners []Listener
	Domain    string // for which it gets its own certificate, if any
	URL       string // of the site, for the public, or empty if that is not known
	SSH       string // HOST:PORT for the public, or empty if that is not known
	Public    bool   // it can be reached from other machines
	Backups   int    // how many daily backups are kept

	// These are known only while it runs.
	HostKey   string // its fingerprint
	ProbePath string // below URL, where only this server answers with an [httpapi.Connection]
}

// A Listener is an address that a server listens on, and the flag that sets it.
type Listener struct{ Flag, Address string }

// A Visit is a line of the answer to [Client.Who].
type Visit struct {
	ID                       int
	Player, Via, From, Doing string
	Since                    time.Time
}

// A Client commands the server that is using a data folder.
type Client struct{ Data string }

// Setup returns how the server is set up.
func (c Client) Setup(ctx context.Context) (Setup, error) { return call[Setup](ctx, c, "setup", "") }

// Who returns the open terminals and WebSockets.
func (c Client) Who(ctx context.Context) ([]Visit, error) { return call[[]Visit](ctx, c, "who", "") }

// Kick ends the visit with an ID, or else all of a player's. It returns how many it ended.
func (c Client) Kick(ctx context.Context, whom string) (int, error) {
	return call[int](ctx, c, "kick", whom)
}

// Announce shows a line to everybody, and returns how many terminals are showing it.
func (c Client) Announce(ctx context.Context, line string) (int, error) {
	return call[int](ctx, c, "announce", line)
}

// Message returns the message of the day.
func (c Client) Message(ctx context.Context) (string, error) {
	return call[string](ctx, c, "message", "")
}

// SetMessage replaces the message of the day, for this run and later ones.
func (c Client) SetMessage(ctx context.Context, line string) (string, error) {
	return call[string](ctx, c, "set-message", line)
}

// ResetMessage goes back to the message that the server was started with, and returns it.
func (c Client) ResetMessage(ctx context.Context) (string, error) {
	return call[string](ctx, c, "reset-message", "")
}

func call[T any](ctx context.Context, c Client, command, argument string) (answer T, err error) {
	notRunning := fmt.Errorf("%w on the data folder %s: name the server's folder with --data or ARCADE_DATA", ErrNotRunning, c.Data)
	file := filepath.Join(c.Data, datafolder.Control)
	text, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return answer, notRunning
	} else if err != nil {
		return answer, fmt.Errorf("%w; run this as the server's user, or with sudo", err)
	}
	var to control
	if err := json.Unmarshal(text, &to); err != nil {
		return answer, fmt.Errorf("%s: %w", file, err)
	}
	request, err := http.NewRequestWithContext(ctx, "POST", "http://"+to.Address+"/"+command, strings.NewReader(argument))
	if err != nil {
		return answer, fmt.Errorf("%s: %w", file, err)
	}
	request.Header.Set("Authorization", "Bearer "+to.Token)
	request.Close = true
	response, err := (&http.Client{Timeout: 30 * time.Second}).Do(request)
	if os.IsTimeout(err) {
		return answer, fmt.Errorf("the server on the data folder %s does not answer, so it may be suspended or overloaded: %w", c.Data, err)
	} else if err != nil { // a server that crashed has left the file behind
		return answer, notRunning
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
		err = json.NewDecoder(response.Body).Decode(&answer)
		return answer, err
	case http.StatusUnprocessableEntity:
		why, _ := io.ReadAll(response.Body)
		return answer, errors.New(string(bytes.TrimSpace(why)))
	}
	return answer, notRunning // something else has that port now
}
