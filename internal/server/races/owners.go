package races

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"slices"

	"arcade/internal/api/race"
)

// unknownName is shown for a player who is banned or whose name is not known.
const unknownName = "Somebody"

var errSeatDeleted = errors.New("your seat is gone, because its player was deleted or the race has expired")

// An Owner says whose a stored seat is now.
type Owner struct {
	Seat   int
	Player int64  // 0 for a guest
	Name   string // the one that the player has claimed, if any
	Banned bool
}

// followOwners brings the seats up to date with players who have been renamed,
// linked, banned or deleted. The caller must not hold the lock.
func (r *Race) followOwners(ctx context.Context) error {
	r.mu.Lock()
	stored := slices.DeleteFunc(slices.Clone(r.seats), func(s *seat) bool { return s.storedPhase == "" })
	r.mu.Unlock()
	owners, err := r.referee.Store.Owners(ctx, r.code)
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, s := range stored {
		i := slices.IndexFunc(owners, func(o Owner) bool { return o.Seat == s.id })
		if i < 0 {
			r.removeSeat(s, errSeatDeleted)
		} else if owners[i].Player != 0 {
			r.setOwner(s, owners[i])
		}
	}
	return nil
}

func (r *Race) setOwner(s *seat, owner Owner) {
	before := s.data.Name
	s.player = owner.Player
	if owner.Banned {
		owner.Name = unknownName
	}
	if owner.Name != "" {
		s.nameIsPlayers = true
		r.rename(s, owner.Name)
	}
	if s.data.Name != before {
		r.wakeAll()
	}
}

func digestOf(secret string) []byte {
	digest := sha256.Sum256([]byte(secret))
	return digest[:]
}

// seatOf returns the seat that a secret or a player has, or nil. Linking can leave a
// player with several. A game under way then comes first and a finished game second,
// so that nobody gets a second go. Among equals, the secret decides.
func (r *Race) seatOf(secret string, player int64) *seat {
	digest := digestOf(secret)
	for _, phase := range [...]race.Phase{race.Running, race.Finished, race.Waiting} {
		if s := r.find(func(s *seat) bool { return s.data.Phase == phase && bytes.Equal(s.data.Secret, digest) }); s != nil {
			return s
		}
		if s := r.find(func(s *seat) bool { return s.data.Phase == phase && player != 0 && s.player == player }); s != nil {
			return s
		}
	}
	return nil
}
