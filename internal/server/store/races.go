package store

import (
	"context"
	"database/sql"
	"time"
)

// SaveRace adds or replaces a race, and leaves its seats as they are.
func (c *Client) SaveRace(ctx context.Context, code string, expires time.Time, data []byte) error {
	return c.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec("INSERT INTO races VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET text = excluded.text", code, expires.Unix(), data)
		return err
	})
}

// SaveSeat adds or replaces a seat. The player is 0 for a guest. A seat that has a
// player keeps that player, since linking may have changed it after the caller looked.
// Nothing is stored if the race or the player has been deleted, and kept is then false.
// If game is nil, the seat's game stays as it was.
func (c *Client) SaveSeat(ctx context.Context, code string, id int, player int64, data, game []byte) (kept bool, err error) {
	err = c.write(ctx, func(tx *sql.Tx) error {
		rows, err := exec(tx, `
			UPDATE seats SET text = ?4, player = coalesce(player, (SELECT id FROM players WHERE id = ?3))
			WHERE race = ?1 AND id = ?2`, code, id, player, data)
		if err == nil && rows == 0 {
			rows, err = exec(tx, `
				INSERT INTO seats SELECT code, ?2, nullif(?3, 0), ?4 FROM races
				WHERE code = ?1 AND (?3 = 0 OR ?3 IN (SELECT id FROM players))`, code, id, player, data)
		}
		kept = rows > 0
		if err == nil && kept && game != nil {
			_, err = tx.Exec("INSERT INTO seat_games VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET text = excluded.text", code, id, game)
		}
		return err
	})
	return kept, err
}

// Enrol makes a player for the device if it has none, and returns the player's ID.
func (c *Client) Enrol(ctx context.Context) (id int64, err error) {
	err = c.writeAsPlayer(ctx, func(_ *sql.Tx, player int64) error {
		id = player
		return nil
	})
	if err != nil {
		return 0, err
	}
	return id, nil
}

// Races is the races in a database. The writes that count against a visitor's quota are methods of [Client].
type Races struct{ db *DB }

// Races returns the part of the database that holds races.
func (db *DB) Races() Races { return Races{db} }

// Get returns the race with a code, or nil.
func (rs Races) Get(ctx context.Context, code string) ([]byte, error) {
	return value[[]byte](rs.db.read(ctx), "SELECT text FROM races WHERE code = ?", code)
}

// Seat returns what SaveSeat stored, or nil.
func (rs Races) Seat(ctx context.Context, code string, id int) ([]byte, error) {
	return value[[]byte](rs.db.read(ctx), "SELECT text FROM seats WHERE race = ? AND id = ?", code, id)
}

// SeatGame returns the game that SaveSeat stored, or nil.
func (rs Races) SeatGame(ctx context.Context, code string, id int) ([]byte, error) {
	return value[[]byte](rs.db.read(ctx), "SELECT text FROM seat_games WHERE race = ? AND id = ?", code, id)
}

// DeleteSeat deletes a seat, if it is there.
func (rs Races) DeleteSeat(ctx context.Context, code string, id int) error {
	return rs.db.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec("DELETE FROM seats WHERE race = ? AND id = ?", code, id)
		return err
	})
}

// A SeatInfo says where a seat is and whose it is.
type SeatInfo struct {
	Race   string
	ID     int
	Size   int    // of its game, in bytes
	Player int64  // 0 for a guest
	Name   string // the one that the player has claimed, if any
	Banned bool
}

// Seats lists a race's seats in the order in which they were taken.
func (rs Races) Seats(ctx context.Context, code string) ([]SeatInfo, error) {
	return rs.seatsWhere(ctx, "race = ?", code)
}

// SeatsOf lists a player's seats in all races.
func (rs Races) SeatsOf(ctx context.Context, player int64) ([]SeatInfo, error) {
	return rs.seatsWhere(ctx, "player = ?", player)
}

func (rs Races) seatsWhere(ctx context.Context, where string, args ...any) ([]SeatInfo, error) {
	columns := func(s *SeatInfo) []any { return []any{&s.Race, &s.ID, &s.Size, &s.Player, &s.Name, &s.Banned} }
	return list(rs.db.read(ctx), columns, `
		SELECT race, seats.id, coalesce(length(seat_games.text), 0), coalesce(player, 0), coalesce(name, ''), coalesce(banned, 0)
		FROM seats LEFT JOIN seat_games USING (race, id) LEFT JOIN players ON player = players.id WHERE `+where+` ORDER BY race, seats.id`, args...)
}
