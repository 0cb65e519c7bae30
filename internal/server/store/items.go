package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"arcade/internal/client/player"
)

// Items is a [player.Storage]: what one player has of one game.
type Items struct {
	ctx  context.Context // kept here because the methods of a storage take none
	c    *Client
	game string
}

// Items returns the storage of the client's player for a game.
func (c *Client) Items(ctx context.Context, game string) Items { return Items{ctx, c, game} }

// An ItemInfo is an item without its text.
type ItemInfo struct {
	Game, Name string
	Size       int
}

// AllItems lists the player's items, in order of game.
func (c *Client) AllItems(ctx context.Context) ([]ItemInfo, error) {
	return list(c.db.read(ctx), func(i *ItemInfo) []any { return []any{&i.Game, &i.Name, &i.Size} },
		"SELECT game, item, length(text) FROM items WHERE player = "+playerOfDevice+" ORDER BY game, item", c.credential)
}

const loadQuery = "SELECT text FROM items WHERE player = " + playerOfDevice + " AND game = ? AND item = ?"

// Load returns an item, or "" if there is none.
func (s Items) Load(item string) (text string, err error) {
	err = s.c.db.saves.load.QueryRowContext(s.ctx, s.c.credential, s.game, item).Scan(&text)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return text, err
}

const resaveStatement = "UPDATE items SET text = ? WHERE player = " + playerOfDevice + " AND game = ? AND item = ? AND text = ?" +
	" AND NOT (SELECT banned FROM players WHERE id = items.player)"

// Swap replaces an item if it still holds old, and reports whether it did. An empty text removes the item.
func (s Items) Swap(item, old, text string) (bool, error) {
	if old != "" && text != "" && !strings.Contains(item, player.AsideInfix) {
		// Nearly every write is a game in play being saved again, which takes one statement.
		var changed int64
		err := s.c.writeSave(s.ctx, func(tx *sql.Tx) error {
			result, err := tx.Stmt(s.c.db.saves.resave).Exec([]byte(text), s.c.credential, s.game, item, []byte(old))
			if err == nil {
				changed, err = result.RowsAffected()
			}
			return err
		})
		if changed > 0 || err != nil {
			return err == nil, err
		}
	}
	err := s.replace(item, old, text)
	if errors.Is(err, player.ErrStale) {
		return false, nil
	}
	return err == nil, err
}

func (s Items) replace(item, old, text string) error {
	write, isAside := s.c.writeSave, strings.Contains(item, player.AsideInfix)
	if isAside && old != "" {
		// Deleting one moves another into its place, which for a moment takes more room.
		write = func(ctx context.Context, change func(*sql.Tx) error) error {
			return s.c.db.writeCounted(ctx, s.c.from, noQuotas, forSave, s.c.db.write, change)
		}
	}
	return s.c.writeAsPlayerWith(s.ctx, write, func(tx *sql.Tx, id int64) error {
		items := txItems{tx, id, s.game}
		stored, err := items.Load(item)
		switch {
		case err != nil:
		case old != stored:
			err = player.ErrStale
		case isAside && stored == "" && text != "":
			err = items.checkAside(len(text), s.c.db.Quotas.Aside)
		}
		if err != nil {
			return err
		}
		return items.write(item, text)
	})
}

// Update makes several changes to the items in one transaction, so that all or
// none of them are stored. Every other write waits for it, so change must be
// quick. It is called a second time if the database was full and room has been made.
func (s Items) Update(change func(player.Storage) error) error {
	return s.c.writeAsPlayerWith(s.ctx, s.c.writeSave, func(tx *sql.Tx, id int64) error { return change(txItems{tx, id, s.game}) })
}

// txItems is a [player.Storage] within a transaction.
type txItems struct {
	tx     *sql.Tx
	player int64
	game   string
}

func (s txItems) Load(item string) (string, error) {
	return value[string](s.tx, "SELECT text FROM items WHERE player = ? AND game = ? AND item = ?", s.player, s.game, item)
}

func (s txItems) Swap(item, old, text string) (bool, error) {
	stored, err := s.Load(item)
	if err != nil || stored != old {
		return false, err
	}
	err = s.write(item, text)
	return err == nil, err
}

func (s txItems) write(item, text string) (err error) {
	if text == "" {
		_, err = s.tx.Exec("DELETE FROM items WHERE player = ? AND game = ? AND item = ?", s.player, s.game, item)
	} else {
		_, err = s.tx.Exec("INSERT INTO items VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET text = excluded.text", s.player, s.game, item, []byte(text))
	}
	return err
}

// checkAside returns an error unless the player may set so many more bytes aside, in all games together.
func (s txItems) checkAside(more int, quota int64) error {
	held, err := value[int64](s.tx, "SELECT coalesce(sum(length(text)), 0) FROM items WHERE player = ? AND instr(item, ?)", s.player, player.AsideInfix)
	if err == nil && held+int64(more) > quota {
		return QuotaError(fmt.Sprintf("the limit is %d MB set aside for one player: delete something that was set aside", quota>>20))
	}
	return err
}
