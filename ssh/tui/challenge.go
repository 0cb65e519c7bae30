package tui

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"io"
	"strings"

	"arcade/internal/game"
)

// challenger returns a game's way to hand out a ghost, or nil if there is no site to link to.
//
// The link holds the whole game, and is too long to be read off a dialog. It goes
// to the clipboard, and since not every terminal allows that, is printed at the end.
func (l *launcher) challenger(g *game.Game) func(ghost, sentence string) {
	a := l.app
	if a.config.Addresses.Site == "" {
		return nil
	}
	return func(ghost, sentence string) {
		a.output.challenge = sentence + "\n" + a.config.Addresses.Site + g.ID + "/play/#ghost=" + pack(ghost)
		if a.config.Words {
			a.dialogs.Inform("Share", a.output.challenge)
			return
		}
		a.output.clipboard = a.output.challenge
		a.dialogs.Inform("Share", "A link to race this game is on your clipboard, if your terminal allows that. "+
			"It is also printed when you leave the arcade.")
	}
}

// shareText hands out a text as challenger does a link, with the arcade's address if it has one.
func (l *launcher) shareText(text string) {
	a := l.app
	a.output.challenge = strings.TrimSpace(text + "\n" + a.config.Addresses.Site)
	if a.config.Words {
		a.dialogs.Inform("Share", a.output.challenge)
		return
	}
	a.output.clipboard = a.output.challenge
	a.dialogs.Inform("Share", "Your results are on your clipboard, if your terminal allows that. They are also printed when you leave the arcade.")
}

// pack writes a record as links have it: raw deflate in URL-safe base 64.
func pack(record string) string {
	var deflated bytes.Buffer
	w, _ := flate.NewWriter(&deflated, flate.DefaultCompression) // fails only for an unknown level
	io.WriteString(w, record)
	w.Close()
	return base64.RawURLEncoding.EncodeToString(deflated.Bytes())
}
