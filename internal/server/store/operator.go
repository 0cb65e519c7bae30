package store

import (
	"context"
	"database/sql"
	"time"
)

// AddLink lets one device join a player by a code, for a while. It is for the
// operator, on behalf of a player who has no device left to make a code on.
func (ps Players) AddLink(ctx context.Context, player int64, code string, life time.Duration) error {
	return ps.db.write(ctx, func(tx *sql.Tx) error {
		added, err := exec(tx, "INSERT INTO links SELECT ?, id, ? FROM devices WHERE player = ? ORDER BY id LIMIT 1",
			code, ps.db.Now().Add(life).Unix(), player)
		if err == nil && added == 0 {
			return ErrNoPlayer
		}
		return err
	})
}

// Count returns how many players there are, with or without a name.
func (ps Players) Count(ctx context.Context) (int, error) {
	return value[int](ps.db.read(ctx), "SELECT count(*) FROM players")
}

// CountSeenToday returns how many players have visited on this UTC day.
func (ps Players) CountSeenToday(ctx context.Context) (int, error) {
	return value[int](ps.db.read(ctx), "SELECT count(DISTINCT player) FROM devices WHERE seen = ?", ps.db.today())
}
