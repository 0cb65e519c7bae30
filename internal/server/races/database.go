package races

import (
	"context"
	"time"

	"arcade/internal/server/refusal"
	"arcade/internal/server/store"
	"arcade/internal/server/subnet"
)

// A Database is the [Store] of a real server. Its errors are refusals.
type Database struct {
	DB       *store.DB
	Refusals *refusal.Reporter
}

// SaveRace is part of [Store].
func (d Database) SaveRace(ctx context.Context, from, code string, expires time.Time, data []byte) error {
	return d.Refusals.FromStore(d.DB.Client("", "", subnet.Of(from)).SaveRace(ctx, code, expires, data))
}

// LoadRace is part of [Store].
func (d Database) LoadRace(ctx context.Context, code string) ([]byte, error) {
	data, err := d.DB.Races().Get(ctx, code)
	return data, d.Refusals.FromStore(err)
}

// SaveSeat is part of [Store].
func (d Database) SaveSeat(ctx context.Context, from, code string, id int, player int64, data, game []byte) (bool, error) {
	kept, err := d.DB.Client("", "", subnet.Of(from)).SaveSeat(ctx, code, id, player, data, game)
	return kept, d.Refusals.FromStore(err)
}

// LoadSeat is part of [Store].
func (d Database) LoadSeat(ctx context.Context, code string, id int) ([]byte, error) {
	data, err := d.DB.Races().Seat(ctx, code, id)
	return data, d.Refusals.FromStore(err)
}

// LoadSeatGame is part of [Store].
func (d Database) LoadSeatGame(ctx context.Context, code string, id int) ([]byte, error) {
	data, err := d.DB.Races().SeatGame(ctx, code, id)
	return data, d.Refusals.FromStore(err)
}

// DeleteSeat is part of [Store].
func (d Database) DeleteSeat(ctx context.Context, code string, id int) error {
	return d.Refusals.FromStore(d.DB.Races().DeleteSeat(ctx, code, id))
}

// Owners is part of [Store].
func (d Database) Owners(ctx context.Context, code string) (owners []Owner, err error) {
	seats, err := d.DB.Races().Seats(ctx, code)
	for _, seat := range seats {
		owners = append(owners, Owner{Seat: seat.ID, Player: seat.Player, Name: seat.Name, Banned: seat.Banned})
	}
	return owners, d.Refusals.FromStore(err)
}
