package operator

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"

	"arcade/internal/atomicfile"
	"arcade/internal/server"
	"arcade/internal/server/datafolder"
	"arcade/internal/server/presence"
)

// Commands is the server's side of a [Client].
type Commands struct {
	Server *server.Server
	Data   string
	Setup  Setup
	// DefaultMessage is the message of the day until the operator sets another.
	DefaultMessage string
}

// Publish returns the handler for a loopback listener, and tells clients where
// to find it until withdraw is called.
func (c *Commands) Publish(at net.Addr) (handler http.Handler, withdraw func(), err error) {
	own := control{at.String(), rand.Text()}
	text, _ := json.Marshal(own) // two strings cannot fail
	file := filepath.Join(c.Data, datafolder.Control)
	if err := atomicfile.Write(file, text, 0o600); err != nil {
		return nil, nil, err
	}
	return http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+own.Token)) != 1 {
			http.Error(out, "this port is for the operator's commands", http.StatusForbidden)
			return
		}
		c.answer(out, r)
	}), func() { os.Remove(file) }, nil
}

func (c *Commands) answer(out http.ResponseWriter, r *http.Request) {
	var answer any
	argument, err := io.ReadAll(r.Body)
	if err == nil {
		answer, err = c.run(r.Context(), r.URL.Path, string(argument))
	}
	if err != nil {
		http.Error(out, err.Error(), http.StatusUnprocessableEntity)
		return
	}
	json.NewEncoder(out).Encode(answer)
}

func (c *Commands) run(ctx context.Context, command, argument string) (any, error) {
	switch command {
	case "/setup":
		return c.Setup, nil
	case "/who":
		return c.who(ctx), nil
	case "/kick":
		return c.kick(ctx, argument)
	case "/announce":
		return c.announce(argument)
	case "/message":
		return c.Server.Notices.Message(), nil
	case "/set-message":
		return c.setMessage(argument)
	case "/reset-message":
		return c.resetMessage()
	}
	return nil, errors.New("the running server does not know this command: restart it, so that it is the same release")
}

func (c *Commands) who(ctx context.Context) (all []Visit) {
	for _, v := range c.Server.Visits.List() {
		all = append(all, Visit{v.ID, server.PlayerLabel(ctx, v.Device), v.Via, v.From, v.Doing, v.Since})
	}
	return all
}

func (c *Commands) kick(ctx context.Context, whom string) (kicked int, err error) {
	visits, err := c.visitsOf(ctx, whom)
	if err != nil {
		return 0, fmt.Errorf("%q: %w; see arcade who", whom, err)
	}
	for _, v := range visits {
		c.Server.Log.Info("kick", "player", server.PlayerLabel(ctx, v.Device), "from", v.From)
		v.Stop(presence.ErrKicked)
	}
	return len(visits), nil
}

// visitsOf takes a number for a visit's ID, and anything else for a player.
func (c *Commands) visitsOf(ctx context.Context, whom string) (found []presence.Visit, err error) {
	matches := func(v presence.Visit) bool { return strconv.Itoa(v.ID) == whom }
	if _, notANumber := strconv.Atoi(whom); notANumber != nil {
		wanted, err := c.Server.DB.Players().Find(ctx, whom)
		if err != nil {
			return nil, err
		}
		matches = func(v presence.Visit) bool {
			p, _ := v.Device.Player(ctx) // a banned player comes with an error, and with their ID
			return p.ID == wanted.ID
		}
	}
	for _, v := range c.Server.Visits.List() {
		if matches(v) {
			found = append(found, v)
		}
	}
	if found == nil {
		return nil, errors.New("nobody like that is connected")
	}
	return found, nil
}

func (c *Commands) announce(text string) (terminals int, err error) {
	line, err := presence.CleanLine(text)
	if err != nil {
		return 0, err
	}
	if line == "" {
		return 0, errors.New("there is nothing to announce")
	}
	c.Server.Log.Info("announcement", "text", line)
	return c.Server.Notices.Announce(line, c.Server.Now()), nil
}

func (c *Commands) messageFile() string { return filepath.Join(c.Data, datafolder.Message) }

// LoadMessage shows the message of the day that the operator last set, or else the default.
func (c *Commands) LoadMessage() error {
	text, err := os.ReadFile(c.messageFile())
	if errors.Is(err, fs.ErrNotExist) {
		text = []byte(c.DefaultMessage)
	} else if err != nil {
		return err
	}
	line, err := presence.CleanLine(string(text))
	if err != nil {
		return fmt.Errorf("%s: %w", c.messageFile(), err)
	}
	c.Server.Notices.SetMessage(line)
	return nil
}

func (c *Commands) setMessage(text string) (string, error) {
	line, err := presence.CleanLine(text)
	if err != nil {
		return "", err
	}
	if err := atomicfile.Write(c.messageFile(), []byte(line+"\n"), 0o600); err != nil {
		return "", err
	}
	return line, c.LoadMessage()
}

func (c *Commands) resetMessage() (string, error) {
	if err := os.RemoveAll(c.messageFile()); err != nil {
		return "", err
	}
	return c.DefaultMessage, c.LoadMessage()
}
