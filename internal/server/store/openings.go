package store

import (
	"context"
	"strings"

	"arcade/internal/record"
	"arcade/internal/server/fairplay"
)

const (
	// headBytes is how much of a record is read to compare it: about 2,000 moves.
	headBytes = 32 << 10
	// mostAlike bounds the work of one comparison. Few games share an opening, unless its moves are forced.
	mostAlike = 200
)

// An Alike is an entry whose game opens as another game does.
type Alike struct {
	Name    string
	Claimed bool
	Digest  []byte
	Moves   fairplay.Moves // its first 2,000 or so
	// These compare its sender with the client that asks.
	SamePlayer, SameAddress bool
}

// OpenedAlike returns the IDs of the best entries that have a [fairplay.Opening], the oldest first.
func (ss Scores) OpenedAlike(ctx context.Context, opening []byte) ([]int64, error) {
	return list(ss.db.read(ctx), oneColumn[int64],
		"SELECT id FROM (SELECT id FROM scores WHERE opening = ? ORDER BY merit DESC LIMIT ?) ORDER BY id", opening, mostAlike)
}

// Alike returns an entry to compare a game with. It has no moves if the entry has gone.
func (c *Client) Alike(ctx context.Context, id int64) (Alike, error) {
	address, err := c.Address(ctx)
	if err != nil {
		return Alike{}, err
	}
	var head string
	found, err := list(c.db.read(ctx), func(a *Alike) []any {
		return []any{&a.Name, &a.Claimed, &a.Digest, &head, &a.SamePlayer, &a.SameAddress}
	}, `SELECT name, player IS NOT NULL, digest, substr(text, 1, ?), coalesce(player = `+playerOfDevice+`, false), address IS ?
		FROM scores JOIN records ON records.score = id WHERE id = ?`, headBytes, c.credential, address, id)
	if len(found) == 0 {
		return Alike{}, err
	}
	found[0].Moves = fairplay.MovesOf(parseHead(head).Entries)
	return found[0], err
}

// parseHead parses the whole lines among a record's first bytes. It is empty for a text that is no record.
func parseHead(text string) *record.Record {
	head := text[:min(len(text), headBytes)]
	r, err := record.Parse(head[:strings.LastIndexByte(head, '\n')+1])
	if err != nil {
		return &record.Record{}
	}
	return r
}

func openingOf(text string) []byte {
	r := parseHead(text)
	return fairplay.Opening(r.Game, r.Seed, fairplay.MovesOf(r.Entries))
}
