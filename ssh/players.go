package ssh

import (
	"errors"
	"fmt"
	"io"
	"strings"

	gossh "golang.org/x/crypto/ssh"

	"arcade/internal/cabinet"
	"arcade/internal/game"
	"arcade/internal/player"
	"arcade/internal/store"
	"arcade/internal/world"
	"arcade/ssh/tui"
)

// key returns the fingerprint of the key that the visitor proved, or "". It
// must come from the session: the authentication handler also sees keys that
// were only offered.
func (v *session) key() string {
	if key := v.PublicKey(); key != nil {
		return gossh.FingerprintSHA256(key)
	}
	return ""
}

// identify gives a visit its player and their storage.
func (v *session) identify(visit *tui.Visit) {
	visit.Player.Watchable = true
	visit.Storage = func(*game.Game) player.Storage { return player.Memory{} }
	visit.Note = "You have no SSH key, so nothing is kept after you disconnect."
	db, key := v.World.DB, v.key()
	if key == "" {
		return
	}
	known, err := db.Player(key)
	if err != nil {
		v.Log.Error("the database failed", "error", err)
		visit.Note = "The server's database has a fault, so nothing is kept."
		return
	}
	visit.Player = tui.Player{Name: known.Name, Watchable: known.Watchable, Save: func(name string, watchable bool) error {
		return db.SavePlayer(store.Player{Key: key, Name: name, Watchable: watchable})
	}}
	visit.Storage = func(g *game.Game) player.Storage { return db.Items(key, g.ID) }
	visit.Note = "Your games, keys and scores are kept under your SSH key."
	if db.ReadOnly() {
		visit.Note = "The server cannot write to its disk, so nothing new is kept."
	}
}

var errNoKey = errors.New("nothing is kept for a visitor without a key: make one with ssh-keygen, and connect again")

func (v *session) export(args []string) error {
	const usage = "export GAME [--code]"
	g, err := v.gameIn(args, 2, usage)
	switch {
	case err != nil:
		return err
	case len(args) == 2 && args[1] != "--code":
		return usageError{errors.New("the command is: " + usage)}
	case v.key() == "":
		return errNoKey
	}
	var text string
	v.World.Throttle(func() { text, err = player.Export(g, v.World.DB.Items(v.key(), g.ID)) })
	if err == nil && len(args) == 2 {
		text, err = v.World.Deposit(v.Context(), v.RemoteAddr().String(), strings.NewReader(text))
		text += "\n"
	}
	if err == nil {
		_, err = io.WriteString(v.out, text)
	}
	return err
}

func (v *session) importGame(args []string) error {
	var source io.Reader = v.Session
	from := v.RemoteAddr().String()
	switch {
	case len(args) > 1 || len(args) == 0 && v.pty != nil:
		return usageError{errors.New("the command is: import CODE, or without a terminal: import < FILE")}
	case v.key() == "":
		return errNoKey
	case len(args) == 1:
		text, err := v.World.Collect(from, args[0])
		if err != nil {
			return err
		}
		source = strings.NewReader(text)
	}
	defer v.hangUpAfter(v.Limits.Idle).Stop() // on a record that never ends
	m, err := v.World.Check(v.Context(), from, source)
	if err != nil {
		return err
	}
	var notice string
	v.World.Throttle(func() { notice, err = player.Install(m, v.World.DB.Items(v.key(), m.Game.ID)) })
	if err == nil {
		_, err = fmt.Fprintln(v.out, strings.TrimSpace("Your game of "+m.Game.Title+" is saved, at "+m.Now().String()+". "+notice))
	}
	return err
}

func (v *session) scores(args []string) error {
	g, err := v.gameIn(args, 2, "scores GAME [TABLE]")
	if err != nil {
		return err
	}
	ladder, scores, err := v.World.Table(g.ID, strings.Join(args[1:], ""))
	if err != nil {
		return err
	}
	var text []string
	for _, table := range cabinet.WorldTables(ladder, world.Standings(scores)) {
		text = append(text, tui.PlainTable(table))
	}
	if text == nil {
		text = []string{"Nobody is in this table yet.\n"}
	}
	_, err = io.WriteString(v.out, strings.Join(text, "\n"))
	return err
}
