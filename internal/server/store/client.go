package store

import (
	"context"
	"database/sql"
	"net/netip"
	"sync/atomic"
)

// A Client is the database as one device at one address uses it. It finds its
// player anew for each call, so a link or a ban takes effect at once.
//
// A device becomes a player's when something is first stored for it. If it is
// then dropped, this client stores nothing more.
type Client struct {
	db                *DB
	credential, label string
	from              netip.Prefix
	known             atomic.Bool // the device has been seen to have a player
}

// Client returns the client for a device's credential, which is empty for a
// guest. The label is what its owner will know it by.
func (db *DB) Client(credential, label string, from netip.Prefix) *Client {
	return &Client{db: db, credential: credential, label: label, from: from}
}

func (c *Client) write(ctx context.Context, change func(*sql.Tx) error) error {
	return c.db.writeWithinQuota(ctx, c.from, forAnything, c.db.write, change)
}

// writeSave is write for a player's items, which may use the room that is reserved for them.
func (c *Client) writeSave(ctx context.Context, change func(*sql.Tx) error) error {
	return c.db.writeWithinQuota(ctx, c.from, forSave, c.db.write, change)
}

// writeSynced is write for a change that must also outlast a power cut.
func (c *Client) writeSynced(ctx context.Context, change func(*sql.Tx) error) error {
	return c.db.writeWithinQuota(ctx, c.from, forAnything, c.db.writeSynced, change)
}

const playerOfDevice = "(SELECT player FROM devices WHERE credential = ?)"

// Player returns the device's player, or [ErrBanned] or [ErrDropped].
func (c *Client) Player(ctx context.Context) (Player, error) { return c.player(c.db.read(ctx)) }

func (c *Client) player(q querier) (Player, error) {
	known := c.known.Load() // before the query, which may overlap the device's first write
	p, err := playerWhere(q, "id = "+playerOfDevice, c.credential)
	switch {
	case err != nil:
	case p.Banned:
		err = ErrBanned
	case p.ID != 0:
		c.known.Store(true)
	case known:
		err = ErrDropped
	}
	return p, err
}

// writeAsPlayer is write for a change to the device's player, who is made if need be.
func (c *Client) writeAsPlayer(ctx context.Context, change func(tx *sql.Tx, player int64) error) error {
	return c.writeAsPlayerWith(ctx, c.write, change)
}

func (c *Client) writeAsPlayerWith(ctx context.Context, write writeFunc, change func(tx *sql.Tx, player int64) error) error {
	err := write(ctx, func(tx *sql.Tx) error {
		p, err := c.player(tx)
		if err == nil && p.ID == 0 {
			p.ID, err = value[int64](tx, "INSERT INTO players DEFAULT VALUES RETURNING id")
			if err == nil {
				err = c.addDevice(tx, p.ID)
			}
		}
		if err != nil {
			return err
		}
		return change(tx, p.ID)
	})
	if err == nil {
		c.known.Store(true)
	}
	return err
}

func (c *Client) addDevice(tx *sql.Tx, player int64) error {
	_, err := tx.Exec("INSERT INTO devices VALUES (NULL, ?, ?, ?, ?)", player, c.credential, c.label, c.db.today())
	return err
}

// NoteVisit keeps today as the day on which the device was last seen.
func (c *Client) NoteVisit(ctx context.Context) error {
	seen, err := value[string](c.db.read(ctx), "SELECT seen FROM devices WHERE credential = ?", c.credential)
	if seen == "" || seen == c.db.today() {
		return err
	}
	return c.db.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE devices SET seen = ? WHERE credential = ?", c.db.today(), c.credential)
		return err
	})
}

// Claim gives the player a name that [names.Clean] has passed.
func (c *Client) Claim(ctx context.Context, name string) error {
	return c.writeAsPlayer(ctx, func(tx *sql.Tx, player int64) error { return setName(tx, player, name) })
}

// SetWatchable stores whether others may watch the player's games.
func (c *Client) SetWatchable(ctx context.Context, watchable bool) error {
	return c.writeAsPlayer(ctx, func(tx *sql.Tx, player int64) error {
		_, err := tx.Exec("UPDATE players SET watchable = ? WHERE id = ?", watchable, player)
		return err
	})
}
