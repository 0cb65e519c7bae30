package store

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"arcade/internal/server/names"
)

// migrations are applied in the order of their names. The database's
// user_version counts those that it has had. A released one is never edited.
//
//go:embed migrations/*.sql
var migrations embed.FS

var scripts, _ = fs.Glob(migrations, "migrations/*.sql")

// afterScript has the parts of migrations that need Go.
var afterScript = map[string]func(*sql.Tx) error{
	"migrations/002-players.sql": migratePlayers,
	"migrations/006-results.sql": migrateOpenings,
}

func migrate(tx *sql.Tx) error {
	version, err := value[int](tx, "PRAGMA user_version")
	if err != nil {
		return err
	}
	if version > len(scripts) {
		return fmt.Errorf("its format %d is from a newer release: update Arcade, or restore a backup", version)
	}
	for _, name := range scripts[version:] {
		script, _ := migrations.ReadFile(name)
		_, err = tx.Exec(string(script))
		if err == nil && afterScript[name] != nil {
			err = afterScript[name](tx)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	// Even when nothing has changed: it finds out whether writing works.
	_, err = tx.Exec(fmt.Sprintf("PRAGMA user_version = %d", len(scripts)))
	return err
}

// migratePlayers gives each name to the first row that had it, and each entry its digest of moves.
func migratePlayers(tx *sql.Tx) error {
	players, err := playersWhere(tx, "lost_name != ''")
	if err != nil {
		return err
	}
	for _, p := range players {
		if name, unfit := names.Clean(p.LostName); unfit == nil {
			if err := setName(tx, p.ID, name); err != nil && !errors.Is(err, ErrTaken) {
				return err
			}
		}
	}
	return fillFromRecords(tx, "moves", movesDigest)
}

// migrateOpenings gives each entry its opening.
func migrateOpenings(tx *sql.Tx) error { return fillFromRecords(tx, "opening", openingOf) }

// fillFromRecords sets a column of every entry to a digest of that entry's record.
func fillFromRecords(tx *sql.Tx, column string, digest func(record string) []byte) error {
	ids, err := list(tx, oneColumn[int64], "SELECT id FROM scores")
	if err != nil {
		return err
	}
	for _, id := range ids {
		record, err := value[string](tx, recordQuery, id)
		if err == nil {
			_, err = tx.Exec("UPDATE scores SET "+column+" = ? WHERE id = ?", digest(record), id)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
