package store

import (
	"database/sql"
	"errors"
)

// A Player is someone who has proved an SSH key.
type Player struct {
	Key       string // its fingerprint
	Name      string // empty until they choose one
	Watchable bool
}

// Player returns the player with a key, who need not have been seen before.
func (db *DB) Player(key string) (Player, error) {
	p := Player{Key: key, Watchable: true}
	err := db.readers.QueryRow("SELECT name, watchable FROM players WHERE key = ?", key).Scan(&p.Name, &p.Watchable)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return p, err
}

// SavePlayer stores a player's name and wish.
func (db *DB) SavePlayer(p Player) error {
	return db.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("INSERT OR REPLACE INTO players VALUES (?, ?, ?)", p.Key, p.Name, p.Watchable)
		return err
	})
}

// Items is a [player.Storage]: what one player has of one game.
type Items struct {
	db           *DB
	player, game string
}

// Items returns a player's storage for a game.
func (db *DB) Items(key, game string) Items { return Items{db, key, game} }

// Load returns an item, or "" if there is none.
func (s Items) Load(item string) (text string, err error) {
	err = s.db.readers.QueryRow("SELECT text FROM items WHERE player = ? AND game = ? AND item = ?", s.player, s.game, item).Scan(&text)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return text, err
}

// Store replaces an item, or removes it if the text is empty.
func (s Items) Store(item, text string) error {
	return s.db.writeWithinQuota(func(tx *sql.Tx) (err error) {
		if text == "" {
			_, err = tx.Exec("DELETE FROM items WHERE player = ? AND game = ? AND item = ?", s.player, s.game, item)
		} else {
			_, err = tx.Exec("INSERT INTO items VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET text = excluded.text", s.player, s.game, item, []byte(text))
		}
		return err
	})
}
