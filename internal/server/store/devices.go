package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"arcade/internal/client/player"
	"arcade/internal/game"
)

const mostDevices = 32

// The errors about devices that a player may be shown.
var (
	ErrNoCode     = errors.New("no player has that code: it may be mistyped, used already, or over ten minutes old")
	ErrOwnCode    = errors.New("that code came from this device: enter it on the other one")
	ErrNoDevice   = errors.New("you have no such device")
	ErrLastDevice = errors.New("that is your only device: link another first, or delete the player")
)

// A Device is an SSH key or a browser.
type Device struct {
	ID      int64
	Label   string
	Seen    string // the day of its last visit
	Current bool   // it is the one that asks
}

// Devices returns a player's devices, oldest first.
func (ps Players) Devices(ctx context.Context, player int64) ([]Device, error) {
	return devices(ps.db.read(ctx), player, "")
}

// Devices returns the devices of the client's player.
func (c *Client) Devices(ctx context.Context) ([]Device, error) {
	p, err := c.Player(ctx)
	if err != nil {
		return nil, err
	}
	return devices(c.db.read(ctx), p.ID, c.credential)
}

func devices(q querier, player int64, current string) ([]Device, error) {
	return list(q, func(d *Device) []any { return []any{&d.ID, &d.Label, &d.Seen, &d.Current} },
		"SELECT id, label, seen, credential = ? FROM devices WHERE player = ? ORDER BY id", current, player)
}

// AddLink lets one other device join the player by a code, for a while.
func (c *Client) AddLink(ctx context.Context, code string, life time.Duration) error {
	return c.writeAsPlayer(ctx, func(tx *sql.Tx, _ int64) error {
		_, err := tx.Exec("INSERT INTO links SELECT ?, id, ? FROM devices WHERE credential = ?", code, c.db.Now().Add(life).Unix(), c.credential)
		return err
	})
}

// Link uses a code up, and joins the device to the player that it came from.
// It returns what [player.Absorb] set aside.
func (c *Client) Link(ctx context.Context, code string, games []*game.Game) (setAside []string, err error) {
	// Outside the quotas, which must not make a merge drop anything. It adds one device at most.
	err = c.db.write(ctx, func(tx *sql.Tx) error {
		var to int64
		var own bool
		err := tx.QueryRow(`
			SELECT player, credential = ? FROM links JOIN devices ON device = devices.id JOIN players ON player = players.id
			WHERE code = ? AND expires > ? AND NOT banned`, c.credential, code, c.db.Now().Unix()).Scan(&to, &own)
		switch {
		case errors.Is(err, sql.ErrNoRows):
			return ErrNoCode
		case err != nil:
			return err
		case own:
			return ErrOwnCode
		}
		if _, err := tx.Exec("DELETE FROM links WHERE code = ?", code); err != nil {
			return err
		}
		left, err := c.join(tx, to)
		if err != nil || left.ID == 0 {
			return err
		}
		setAside, err = merge(tx, left, to, games)
		return err
	})
	return setAside, err
}

// join moves the device to a player. It returns its old player, if they are left with none.
func (c *Client) join(tx *sql.Tx, to int64) (left Player, err error) {
	from, err := c.player(tx)
	if err != nil || from.ID == to {
		return left, err
	}
	const count = "SELECT count(*) FROM devices WHERE player = ?"
	switch n, err := value[int](tx, count, to); {
	case err != nil:
		return left, err
	case n >= mostDevices:
		return left, QuotaError(fmt.Sprintf("the limit is %d devices for one player: drop one first", mostDevices))
	case from.ID == 0:
		return left, c.addDevice(tx, to)
	}
	// Its own codes were for the old player.
	if _, err := tx.Exec(`
		DELETE FROM links WHERE device = (SELECT id FROM devices WHERE credential = ?1);
		UPDATE devices SET player = ?2 WHERE credential = ?1`, c.credential, to); err != nil {
		return left, err
	}
	if others, err := value[int](tx, count, from.ID); err != nil || others > 0 {
		return left, err
	}
	return from, nil
}

// merge gives one player's items, results, clubs, entries and seats to another, and deletes the first player.
// If the second player has no name, they take the first player's.
func merge(tx *sql.Tx, from Player, to int64, games []*game.Game) (setAside []string, err error) {
	ids, err := list(tx, oneColumn[string], "SELECT DISTINCT game FROM items WHERE player = ?", from.ID)
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		rows, err := list(tx, func(row *[2]string) []any { return []any{&row[0], &row[1]} }, "SELECT item, text FROM items WHERE player = ? AND game = ?", from.ID, id)
		if err != nil {
			return nil, err
		}
		items := map[string]string{}
		for _, row := range rows {
			items[row[0]] = row[1]
		}
		clashed, err := player.Absorb(cmp.Or(game.Find(games, id), &game.Game{ID: id}), txItems{tx, to, id}, items)
		if err != nil {
			return nil, err
		}
		setAside = append(setAside, clashed...)
	}
	if err := mergeResults(tx, from.ID, to); err != nil {
		return nil, err
	}
	if err := mergeClubs(tx, from.ID, to); err != nil {
		return nil, err
	}
	if _, err := tx.Exec(`
		UPDATE scores SET player = ?2 WHERE player = ?1;
		UPDATE seats SET player = ?2 WHERE player = ?1;
		UPDATE players SET watchable = watchable AND ?3, banned = banned OR ?4 WHERE id = ?2;
		DELETE FROM players WHERE id = ?1`, from.ID, to, from.Watchable, from.Banned); err != nil {
		return nil, err
	}
	name, err := value[string](tx, "SELECT name FROM players WHERE id = ?", to)
	if name == "" {
		name = from.Name
	}
	if err != nil || name == "" {
		return setAside, err
	}
	return setAside, setName(tx, to, name)
}

// Inherit gives the device what was kept under another credential that it has
// proved, and drops that one.
func (c *Client) Inherit(ctx context.Context, former string, games []*game.Game) error {
	if id, err := value[int64](c.db.read(ctx), "SELECT id FROM devices WHERE credential = ?", former); id == 0 {
		return err
	}
	return c.writeAsPlayerWith(ctx, c.db.write, func(tx *sql.Tx, to int64) error {
		from, err := playerWhere(tx, "id = "+playerOfDevice, former)
		if err != nil || from.ID == 0 {
			return err
		}
		_, err = merge(tx, from, to, games)
		return err
	})
}

// Unlink drops one of the player's devices, named by its ID or its key's fingerprint.
func (c *Client) Unlink(ctx context.Context, device string) error {
	return c.writeAsPlayer(ctx, func(tx *sql.Tx, player int64) error {
		if n, err := exec(tx, "DELETE FROM devices WHERE player = ?1 AND (CAST(id AS TEXT) = ?2 OR credential = ?2)", player, device); err != nil {
			return err
		} else if n == 0 {
			return ErrNoDevice
		}
		left, err := devices(tx, player, "")
		if err == nil && len(left) == 0 {
			return ErrLastDevice
		}
		return err
	})
}
