package accounts

import (
	"errors"
	"io/fs"
	"log/slog"
	"os"

	"arcade/internal/api"
	"arcade/internal/charset"
	"arcade/internal/server/names"
	"arcade/internal/server/refusal"
)

// Names decides which names may be shown to others on this server.
type Names struct {
	// BlockList names the file of words that no name may contain. It need not exist.
	BlockList string
	Refusals  *refusal.Reporter
	Log       *slog.Logger
}

// Check returns a typed name as it may be shown to others.
func (n Names) Check(typed string) (string, error) {
	name, err := names.Clean(typed)
	if err != nil {
		return "", n.Refusals.New(api.Invalid, "%w", err)
	}
	blocked, err := os.ReadFile(n.BlockList) // each time, so that an edit needs no restart
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		n.Log.Warn("the list of blocked names was not read", "error", err)
	}
	if _, err := charset.Text(blocked); err != nil { // its other lines still count
		n.Log.Warn("part of the list of blocked names was not read", "error", err)
	}
	if names.Abusive(name, charset.Decode(blocked)) {
		return "", n.Refusals.New(api.Invalid, "that name is not allowed here: please choose another")
	}
	return name, nil
}
