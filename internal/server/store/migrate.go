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
	ids, err := list(tx, oneColumn[int64], "SELECT id FROM scores")
	for i := 0; i < len(ids) && err == nil; i++ {
		var record string
		record, err = value[string](tx, recordQuery, ids[i])
		if err == nil {
			_, err = tx.Exec("UPDATE scores SET moves = ? WHERE id = ?", movesDigest(record), ids[i])
		}
	}
	return err
}
