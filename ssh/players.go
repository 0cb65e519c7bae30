package ssh

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	gossh "golang.org/x/crypto/ssh"

	"arcade/internal/client/menu"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/server"
	"arcade/internal/server/accounts"
	"arcade/internal/server/store"
	"arcade/ssh/tui"
	"arcade/ssh/tui/form"
)

// admit finds out who the visitor is. The key must come from the session: the
// authentication handler also sees keys that were only offered.
func (v *session) admit() (*server.Visitor, error) {
	from := v.channel.RemoteAddr().String()
	switch key := v.channel.PublicKey().(type) {
	case nil:
		return v.config.Arcade.Guest(from), nil
	case *gossh.Certificate: // which is renewed, while the key inside stays
		return v.config.Arcade.WithKey(v.ctx, from, gossh.FingerprintSHA256(key.Key), gossh.FingerprintSHA256(key))
	default:
		return v.config.Arcade.WithKey(v.ctx, from, gossh.FingerprintSHA256(key), "")
	}
}

// identify gives a visit its player and their storage.
func (v *session) identify(visit *tui.Config) {
	visit.Visitor, visit.Player.Watchable = v.visitor, true
	visit.Storage = func(g *game.Game) player.Storage { return v.visitor.Saves.Storage(v.ctx, g.ID) }
	if v.visitor.Device.IsGuest() {
		visit.Note = "You have no SSH key, so nothing is kept after you disconnect."
		return
	}
	known, err := v.visitor.Device.Player(v.ctx)
	if err != nil {
		visit.Note = "The server's database has a fault, so nothing is kept."
		return
	}
	account, _ := v.visitor.Device.Account() // which any device has
	visit.Player = tui.Player{Name: known.Name, LostName: known.LostName != "", Watchable: known.Watchable, Save: func(name string, watchable bool) error {
		if name != "" {
			if err := account.Claim(context.WithoutCancel(v.ctx), name); err != nil {
				return err
			}
		}
		return account.SetWatchable(context.WithoutCancel(v.ctx), watchable)
	}}
	visit.Preferences = v.visitor.Saves.Storage(v.ctx, "terminal")
	visit.Note = "Your games, keys and scores are kept under your SSH key."
}

// follow tells a visit of changes to its player, and stops it once they are banned or its key is dropped.
func (v *session) follow(p *tui.Player, stop func(error)) {
	if v.visitor.Device.IsGuest() {
		return
	}
	changes, last := make(chan tui.Player, 1), *p // it holds the latest
	p.Changes = changes
	v.visitor.Device.Watch(v.ctx, func(now store.Player, err error) {
		if err != nil {
			stop(err)
		} else if now.Name != last.Name || now.Watchable != last.Watchable {
			last.Name, last.Watchable = now.Name, now.Watchable
			select {
			case <-changes:
			default:
			}
			changes <- last
		}
	})
}

var errNoKey = errors.New("nothing is kept for a visitor without a key: make one with ssh-keygen, and connect again")

func (v *session) account() (accounts.Account, error) {
	if v.visitor.Device.IsGuest() {
		return accounts.Account{}, errNoKey
	}
	return v.visitor.Device.Account()
}

func (v *session) export(args []string) error {
	const usage = "export GAME [--code], or export --all"
	if len(args) == 1 && args[0] == "--all" {
		return v.exportAll()
	}
	g, err := v.gameIn(args, 2, usage)
	if err != nil {
		return err
	} else if len(args) == 2 && args[1] != "--code" {
		return usageError{errors.New("the command is: " + usage)}
	}
	if _, err := v.account(); err != nil {
		return err
	}
	text, err := v.visitor.Saves.Export(v.ctx, g)
	if err == nil && len(args) == 2 {
		text, err = v.visitor.Transfers.Deposit(v.ctx, strings.NewReader(text))
		text += "\n"
	}
	if err == nil {
		_, err = io.WriteString(v.out, text)
	}
	return err
}

func (v *session) exportAll() error {
	if _, err := v.account(); err != nil {
		return err
	}
	write, err := v.visitor.Export.Prepare(v.ctx)
	if err != nil {
		return err
	}
	return write(v.out)
}

func (v *session) importGame(args []string) error {
	if len(args) > 1 || len(args) == 0 && v.pty != nil {
		return usageError{errors.New("the command is: import CODE, or without a terminal: import < FILE")}
	}
	if _, err := v.account(); err != nil {
		return err
	}
	var source io.Reader = v.channel
	if len(args) == 1 {
		text, err := v.visitor.Transfers.Collect(v.ctx, args[0])
		if err != nil {
			return err
		}
		source = strings.NewReader(text)
	}
	defer v.hangUpAfter(v.config.Limits.Idle).Stop() // on a record that never ends
	m, notice, err := v.visitor.Saves.Import(v.ctx, source)
	if err == nil {
		_, err = fmt.Fprintln(v.out, strings.TrimSpace("Your game of "+m.Game.Title+" is saved, at "+m.Now().String()+". "+notice))
	}
	return err
}

func (v *session) scores(args []string) error {
	withIDs := slices.Contains(args, "--ids")
	args = slices.DeleteFunc(args, func(arg string) bool { return arg == "--ids" })
	g, err := v.gameIn(args, 2, "scores GAME [TABLE] [--ids]")
	if err != nil {
		return err
	}
	ladder, scores, err := v.config.Arcade.Scores.Table(v.ctx, g.ID, strings.Join(args[1:], ""))
	if err != nil {
		return err
	}
	var text []string
	tables := menu.WorldTables(ladder, scores)
	if withIDs && tables != nil {
		ids := game.Table{Title: ladder.Title, Headings: []string{"ID", "Name", "Result", "Date"}}
		for _, s := range scores {
			ids.Rows = append(ids.Rows, []string{strconv.FormatInt(s.ID, 10), s.ShownName(), ladder.KeyText(s.Key), s.Date})
		}
		tables = []game.Table{ids}
	}
	for _, table := range tables {
		text = append(text, form.PlainTable(table))
	}
	if text == nil {
		text = []string{"Nobody is in this table yet.\n"}
	}
	_, err = io.WriteString(v.out, strings.Join(text, "\n"))
	return err
}
