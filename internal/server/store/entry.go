package store

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"strings"

	"arcade/internal/record"
	"arcade/internal/server/subnet"
)

// These count within one division of one table.
const (
	// kept is more than are shown, to take the place of any that the operator removes.
	kept    = 100
	mostOwn = 3 // for a player
	// mostOfGuest is for the guests at an address who give one name.
	mostOfGuest = 10
	// mostGuests is for all the guests at an address, and fits a classroom of 40.
	mostGuests = 40 * mostOwn
	// mostCounted is how many of an address's entries count towards pushing others out.
	mostCounted = 10
	// examined is how many of the best entries are looked at for any to push out. A table
	// can hold an entry of every named player, and a write must not take that long.
	examined = 5 * kept
)

// The reasons that a score is refused.
var (
	ErrRepeated  = errors.New("that game is already in the table")
	ErrCopied    = errors.New("that is a copy of a game that somebody else has already sent")
	ErrRemoved   = errors.New("that game was removed from the table by the operator")
	ErrOutranked = errors.New("that game is valid, but not good enough for the table")
)

// An Entry is a score on its way into a table.
type Entry struct {
	Score
	// ByTime says that the least key is best. Witnessed scores are then a division of their own.
	ByTime bool
	Digest []byte // the same for all records of one game
	Record string // as a match writes it
}

// AddScore enters a score, and fills in its ID and place. If the client's player
// has a name, the entry is theirs and bears it. Otherwise it is a guest's.
func (c *Client) AddScore(ctx context.Context, e *Entry) error {
	division, merit, moves := firstDivision, e.Key, movesDigest(e.Record)
	if e.ByTime {
		merit = -e.Key
		if !e.Witnessed {
			division = unwitnessedTimes
		}
	}
	opening := openingOf(e.Record)
	return c.writeSynced(ctx, func(tx *sql.Tx) error {
		from, err := c.sender(tx, e)
		if err == nil {
			err = checkNew(tx, e, moves, from)
		}
		if err != nil {
			return err
		}
		e.ID, err = value[int64](tx, "INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
			e.Game, e.Table, division, merit, e.Name, e.Key, e.Score.Score, e.Millis, e.Detail, e.Witnessed, e.Date, e.Digest, from.player, from.address, moves, from.site, opening)
		if err != nil {
			return err
		}
		e.Place, err = makeWay(tx, e, division, from)
		if err != nil {
			return err
		}
		_, err = tx.Exec("INSERT INTO records VALUES (?, ?)", e.ID, e.Record)
		return err
	})
}

// A sender is a player, or else the guests of an address.
type sender struct {
	player  sql.Null[int64]
	address []byte
	site    []byte // nil unless the address lies in an IPv6 /48
}

// sender also puts a player's name to their entry.
func (c *Client) sender(tx *sql.Tx, e *Entry) (from sender, err error) {
	p, err := c.player(tx)
	if err != nil {
		return from, err
	}
	e.Claimed = p.Name != ""
	if e.Claimed {
		e.Name, from.player = p.Name, sql.Null[int64]{V: p.ID, Valid: true}
	} else if owner, _ := ownerOf(tx, e.Name, 0); owner.Banned {
		return from, ErrBanned
	}
	from.address, err = hashOf(tx, c.from)
	if site, ok := subnet.Site(c.from); ok && err == nil {
		from.site, err = hashOf(tx, site)
	}
	return from, err
}

// Address returns a keyed hash of the client's address, which is all that may be stored of one.
func (c *Client) Address(ctx context.Context) ([]byte, error) {
	return hashOf(c.db.read(ctx), c.from)
}

func hashOf(q querier, network netip.Prefix) ([]byte, error) {
	key, err := value[[]byte](q, "SELECT address_key FROM server")
	mac := hmac.New(sha256.New, key)
	io.WriteString(mac, network.String())
	return mac.Sum(nil)[:16], err
}

// checkNew refuses a game that a table has or had, and a guest's second entry on a daily board.
func checkNew(tx *sql.Tx, e *Entry, moves []byte, from sender) error {
	var repeated, removed, retried bool
	err := tx.QueryRow(`SELECT
		EXISTS (SELECT 1 FROM scores WHERE digest = ?3),
		EXISTS (SELECT 1 FROM removed WHERE moves = ?4),
		?1 IS NULL AND ?6 GLOB 'daily-*' AND EXISTS (SELECT 1 FROM scores WHERE game = ?5 AND tab = ?6 AND address = ?2 AND name = ?7)`,
		from.player, from.address, e.Digest, moves, e.Game, e.Table, e.Name).Scan(&repeated, &removed, &retried)
	switch {
	case repeated:
		return ErrRepeated
	case removed:
		return ErrRemoved
	case retried:
		return ErrPractice
	}
	return err
}

// makeWay deletes what a new entry pushes out, and returns its place.
//
// First goes the sender's own worst. If the guests of an address have too many, those
// with the most entries lose one. Then goes whatever has a full table above
// it, but towards that an address counts for only a few entries, and a /48 for
// eight times as many. So one visitor cannot empty a table, however many players they make.
// A named player's best entry is never deleted, so that it returns when cheats are removed.
func makeWay(tx *sql.Tx, e *Entry, division int, from sender) (place int, err error) {
	const rivals = "FROM scores WHERE game = ?3 AND tab = ?4 AND division = ?5 AND " + visible
	const inOrder = "ORDER BY merit DESC, id"
	most, whose := mostOfGuest, "one guest"
	if e.Claimed {
		most, whose = mostOwn, "one player"
	}
	args := []any{from.player, from.address, e.Game, e.Table, division, e.ID, most, mostCounted, kept, e.Name, mostGuests, subnet.PerSite * mostCounted, examined}
	const guests = "FROM scores INDEXED BY scores_by_guest WHERE player IS NULL AND address = ?2 AND game = ?3 AND tab = ?4 AND division = ?5"
	const ofPlayer = "FROM scores INDEXED BY scores_by_player WHERE game = ?3 AND tab = ?4 AND division = ?5 AND player = "
	own := guests + " AND name = ?10"
	if e.Claimed {
		own = ofPlayer + "?1"
	}
	for _, step := range []struct {
		losers  string
		refusal error
	}{
		{"SELECT id " + own + " " + inOrder + " LIMIT -1 OFFSET ?7",
			fmt.Errorf("%w, which keeps the best %d of %s", ErrOutranked, most, whose)},
		{"SELECT id " + guests + " ORDER BY row_number() OVER (PARTITION BY name " + inOrder + "), merit DESC, id LIMIT -1 OFFSET ?11",
			fmt.Errorf("%w, which keeps the best %d of the guests of one address", ErrOutranked, mostGuests)},
		{`SELECT id FROM (
			SELECT id, player, sum(counts) OVER (` + inOrder + `) - counts AS above FROM (
				SELECT id, merit, player, (address IS NULL OR row_number() OVER (PARTITION BY address ` + inOrder + `) <= ?8)
					AND (site IS NULL OR row_number() OVER (PARTITION BY site ` + inOrder + `) <= ?12) AS counts
				FROM scores WHERE id IN (SELECT * FROM (SELECT id ` + rivals + " " + inOrder + ` LIMIT ?13) UNION SELECT id ` + own + `))) low
			WHERE above >= ?9 AND (player IS NULL OR id != (SELECT id ` + ofPlayer + "low.player " + inOrder + " LIMIT 1))", ErrOutranked},
	} {
		if _, err := tx.Exec("DELETE FROM scores WHERE id IN ("+step.losers+")", args...); err != nil {
			return 0, err
		}
		stays, err := value[bool](tx, "SELECT true FROM scores WHERE id = ?", e.ID)
		if err != nil {
			return 0, err
		} else if !stays {
			return 0, step.refusal
		}
	}
	return value[int](tx, "SELECT "+placeOfS+" FROM scores s WHERE id = ?1", e.ID, -1)
}

// movesDigest is the same for two records of one board and the same moves, whatever their times.
func movesDigest(text string) []byte {
	h := sha256.New()
	board, moves, _ := strings.Cut(text, "\n\n")
	io.WriteString(h, board)
	for line := range strings.Lines(moves) {
		if _, move, _ := strings.Cut(line, " "); move != string(record.Pause)+"\n" && move != "end\n" {
			io.WriteString(h, move)
		}
	}
	return h.Sum(nil)
}
