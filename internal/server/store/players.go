package store

import (
	"context"
	"database/sql"
	"errors"
	"strconv"
	"strings"

	"arcade/internal/server/names"
)

// The errors about players that one may be shown.
var (
	ErrTaken    = errors.New("that name, or one that looks like it, belongs to another player")
	ErrBanned   = errors.New("this player has been banned")
	ErrDropped  = errors.New("this device no longer belongs to a player")
	ErrNoPlayer = errors.New("there is no such player")
)

// A Player is a name and some devices. One for whom nothing is kept has the ID 0.
type Player struct {
	ID        int64
	Name      string // empty until they choose one
	LostName  string // one that they could not keep
	Watchable bool
	Banned    bool
}

const playerColumns = "id, name, lost_name, watchable, banned"

func (p *Player) columns() []any { return []any{&p.ID, &p.Name, &p.LostName, &p.Watchable, &p.Banned} }

func playersWhere(q querier, where string, args ...any) ([]Player, error) {
	return list(q, (*Player).columns, "SELECT "+playerColumns+" FROM players WHERE "+where+" ORDER BY id", args...)
}

// playerWhere returns the first that matches, or a newcomer.
func playerWhere(q querier, where string, args ...any) (Player, error) {
	players, err := playersWhere(q, where, args...)
	return append(players, Player{Watchable: true})[0], err
}

func ownerOf(q querier, name string, except int64) (Player, error) {
	keys := names.Keys(name)
	return playerWhere(q, "id IN (SELECT player FROM name_keys WHERE key IN (?, ?)) AND id != ?", keys[0], keys[len(keys)-1], except)
}

// Players is everybody whom a database knows. A player changes their own row through a [Client].
type Players struct{ db *DB }

// Players returns the part of the database that holds players.
func (db *DB) Players() Players { return Players{db} }

// Get returns the player with an ID. If there is none, the result has the ID 0.
func (ps Players) Get(ctx context.Context, id int64) (Player, error) {
	return playerWhere(ps.db.read(ctx), "id = ?", id)
}

// Owner returns the player who has claimed a name. If there is none, the result has the ID 0.
func (ps Players) Owner(ctx context.Context, name string) (Player, error) {
	return ownerOf(ps.db.read(ctx), name, 0)
}

// Find returns the player with a name or a look-alike of it, or with an ID written as #7.
func (ps Players) Find(ctx context.Context, who string) (p Player, err error) {
	if number, isID := strings.CutPrefix(who, "#"); isID {
		id, _ := strconv.ParseInt(number, 10, 64)
		p, err = ps.Get(ctx, id)
	} else {
		p, err = ps.named(ctx, who)
	}
	if err == nil && p.ID == 0 {
		err = ErrNoPlayer
	}
	return p, err
}

// named prefers the player with exactly that name to the owner of a look-alike.
func (ps Players) named(ctx context.Context, name string) (Player, error) {
	p, err := playerWhere(ps.db.read(ctx), "name = ? AND name != ''", name)
	if err != nil || p.ID != 0 {
		return p, err
	}
	return ps.Owner(ctx, name)
}

// Shown returns the player whose page has a name or a look-alike of it. A banned player has no page.
func (ps Players) Shown(ctx context.Context, name string) (Player, error) {
	p, err := ownerOf(ps.db.readPublic(ctx), name, 0)
	if err == nil && (p.ID == 0 || p.Banned) {
		return Player{}, ErrNoPlayer
	}
	return p, err
}

// A Summary is a player, with how much is kept for them.
type Summary struct {
	Player
	Devices, Entries int
	Bytes            int64  // in their items
	Seen             string // the day of their last visit
}

// All returns every player, oldest first.
func (ps Players) All(ctx context.Context) ([]Summary, error) {
	return list(ps.db.read(ctx), func(s *Summary) []any { return append(s.columns(), &s.Devices, &s.Entries, &s.Bytes, &s.Seen) }, `
		SELECT `+playerColumns+`,
			(SELECT count(*) FROM devices WHERE player = p.id),
			(SELECT count(*) FROM scores WHERE player = p.id),
			(SELECT coalesce(sum(length(text)), 0) FROM items WHERE player = p.id),
			(SELECT max(seen) FROM devices WHERE player = p.id)
		FROM players p ORDER BY id`)
}

// Rename gives a player, and their entries, a name that [names.Clean] has passed.
func (ps Players) Rename(ctx context.Context, id int64, name string) error {
	return ps.db.write(ctx, func(tx *sql.Tx) error { return setName(tx, id, name) })
}

func setName(tx *sql.Tx, id int64, name string) error {
	if other, err := ownerOf(tx, name, id); err != nil {
		return err
	} else if other.ID != 0 {
		return ErrTaken
	}
	keys := names.Keys(name)
	_, err := tx.Exec(`
		DELETE FROM name_keys WHERE player = ?1;
		UPDATE players SET name = ?2, lost_name = '' WHERE id = ?1;
		UPDATE scores SET name = ?2 WHERE player = ?1;
		INSERT OR IGNORE INTO name_keys VALUES (?3, ?1), (?4, ?1)`, id, name, keys[0], keys[len(keys)-1])
	return err
}

// SetBanned bans a player or lets them back. A banned one keeps their name and
// all that is stored, but their entries are hidden.
func (ps Players) SetBanned(ctx context.Context, id int64, banned bool) error {
	return ps.db.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE players SET banned = ? WHERE id = ?", banned, id)
		return err
	})
}

// Forget deletes a player with their devices, items, results, entries and seats in races.
func (ps Players) Forget(ctx context.Context, id int64) error {
	return ps.db.erase(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec("DELETE FROM players WHERE id = ?", id)
		return err
	})
}

// Revision returns a number that changes whenever a player or their devices do.
func (ps Players) Revision(ctx context.Context) (int64, error) {
	return value[int64](ps.db.read(ctx), "SELECT revision FROM server")
}
