package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// The limits of clubs.
const (
	MostMembers = 100
	MostClubs   = 20 // for one player
)

// The errors about clubs that a player may be shown.
var (
	ErrNoClub     = errors.New("no club has that code: it may be mistyped, or the club's owner may have replaced it")
	ErrNotMember  = errors.New("you are in no club with that code")
	ErrNoMember   = errors.New("the club has no such member")
	ErrNotOwner   = errors.New("only the club's owner can do that")
	ErrNeedsName  = errors.New("a club's members have names: choose yours first")
	ErrClubFull   = fmt.Errorf("the limit is %d members in a club, and this one is full", MostMembers)
	ErrManyClubs  = fmt.Errorf("the limit is %d clubs for one player: leave one first", MostClubs)
	ErrMergeClubs = fmt.Errorf("the limit is %d clubs for one player, and these two have more between them: leave some first", MostClubs)
)

// A Club is one that a player is in.
type Club struct {
	ID         int64
	Code, Name string
	Size       int  // without banned members
	Owned      bool // by that player
}

// shownMembers leaves out banned players, who are neither listed nor own a club.
const shownMembers = "members m JOIN players p ON p.id = m.player AND NOT p.banned"

func clubsWhere(q querier, where string, args ...any) ([]Club, error) {
	return list(q, func(c *Club) []any { return []any{&c.ID, &c.Code, &c.Name, &c.Size, &c.Owned} }, `
		SELECT c.id, c.code, c.name,
			(SELECT count(*) FROM `+shownMembers+` WHERE m.club = c.id),
			own.id IS (SELECT min(m.id) FROM `+shownMembers+` WHERE m.club = c.id)
		FROM members own JOIN clubs c ON c.id = own.club WHERE `+where+` ORDER BY own.id DESC`, args...)
}

// clubOf returns ErrNotMember whether or not the code is another club's, so that only joining can test a guess.
func clubOf(q querier, player int64, code string) (Club, error) {
	clubs, err := clubsWhere(q, "own.player = ? AND c.code = ?", player, code)
	if err == nil && len(clubs) == 0 {
		err = ErrNotMember
	}
	return append(clubs, Club{})[0], err
}

// Clubs is a database's clubs. A [Client] changes them.
type Clubs struct{ db *DB }

// Clubs returns the part of the database that holds clubs.
func (db *DB) Clubs() Clubs { return Clubs{db} }

// Of returns a player's clubs, the latest joined first.
func (cs Clubs) Of(ctx context.Context, player int64) ([]Club, error) {
	return clubsWhere(cs.db.readPublic(ctx), "own.player = ?", player)
}

// HasMember reports whether a player is in any club.
func (cs Clubs) HasMember(ctx context.Context, player int64) (bool, error) {
	return value[bool](cs.db.read(ctx), "SELECT EXISTS (SELECT 1 FROM members WHERE player = ?)", player)
}

// Find returns the one of a player's clubs that has a code.
func (cs Clubs) Find(ctx context.Context, player int64, code string) (Club, error) {
	return clubOf(cs.db.readPublic(ctx), player, code)
}

// AddClub makes a club, with the player as its only member.
func (c *Client) AddClub(ctx context.Context, code, name string, today int) error {
	return c.writeAsPlayer(ctx, func(tx *sql.Tx, player int64) error {
		club, err := value[int64](tx, "INSERT INTO clubs (code, name) VALUES (?, ?) RETURNING id", code, name)
		if err != nil {
			return err
		}
		return addMember(tx, club, player, today)
	})
}

// JoinClub makes the player a member, unless they are one already.
func (c *Client) JoinClub(ctx context.Context, code string, today int) error {
	return c.writeAsPlayer(ctx, func(tx *sql.Tx, player int64) error {
		club, err := value[int64](tx, "SELECT id FROM clubs WHERE code = ?", code)
		if err != nil {
			return err
		}
		if club == 0 {
			return ErrNoClub
		}
		return addMember(tx, club, player, today)
	})
}

func addMember(tx *sql.Tx, club, player int64, today int) error {
	var named, member bool
	var members, clubs int
	err := tx.QueryRow(`SELECT name != '',
			EXISTS (SELECT 1 FROM members WHERE club = ?1 AND player = ?2),
			(SELECT count(*) FROM `+shownMembers+` WHERE m.club = ?1),
			(SELECT count(*) FROM members WHERE player = ?2)
		FROM players WHERE id = ?2`, club, player).Scan(&named, &member, &members, &clubs)
	switch {
	case err != nil || member:
		return err
	case !named:
		return ErrNeedsName
	case members >= MostMembers:
		return ErrClubFull
	case clubs >= MostClubs:
		return ErrManyClubs
	}
	_, err = tx.Exec("INSERT INTO members (club, player, joined) VALUES (?, ?, ?)", club, player, today)
	return err
}

// LeaveClub ends the player's membership. A club is deleted with its last member.
func (c *Client) LeaveClub(ctx context.Context, code string) error {
	return c.writeAsPlayer(ctx, func(tx *sql.Tx, player int64) error {
		club, err := clubOf(tx, player, code)
		if err != nil {
			return err
		}
		_, err = tx.Exec("DELETE FROM members WHERE club = ? AND player = ?", club.ID, player)
		return err
	})
}

// RemoveMember ends another's membership of a club that the player owns.
func (c *Client) RemoveMember(ctx context.Context, code string, member int64) error {
	return c.writeAsOwner(ctx, code, func(tx *sql.Tx, club, owner int64) error {
		removed, err := exec(tx, "DELETE FROM members WHERE club = ? AND id = ? AND player != ?", club, member, owner)
		if err == nil && removed == 0 {
			return ErrNoMember
		}
		return err
	})
}

// ReplaceClubCode gives a new code to a club that the player owns.
func (c *Client) ReplaceClubCode(ctx context.Context, code, newCode string) error {
	return c.writeAsOwner(ctx, code, func(tx *sql.Tx, club, _ int64) error {
		_, err := tx.Exec("UPDATE clubs SET code = ? WHERE id = ?", newCode, club)
		return err
	})
}

func (c *Client) writeAsOwner(ctx context.Context, code string, change func(tx *sql.Tx, club, owner int64) error) error {
	return c.writeAsPlayer(ctx, func(tx *sql.Tx, player int64) error {
		club, err := clubOf(tx, player, code)
		if err != nil {
			return err
		}
		if !club.Owned {
			return ErrNotOwner
		}
		return change(tx, club.ID, player)
	})
}

// mergeClubs gives one player's memberships to another. Where both are members, the earlier membership stays.
func mergeClubs(tx *sql.Tx, from, to int64) error {
	_, err := tx.Exec(`
		DELETE FROM members WHERE player IN (?1, ?2) AND id NOT IN (SELECT min(id) FROM members WHERE player IN (?1, ?2) GROUP BY club);
		UPDATE members SET player = ?2 WHERE player = ?1`, from, to)
	if err != nil {
		return err
	}
	clubs, err := value[int](tx, "SELECT count(*) FROM members WHERE player = ?", to)
	if clubs > MostClubs {
		return ErrMergeClubs
	}
	return err
}
