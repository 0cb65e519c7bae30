package races

import (
	"context"
	"sync"
	"time"

	"arcade/internal/api/race"
	"arcade/internal/game"
)

// lastRooms has the open room that was last made for each game. Its maker may not have
// connected yet, and two people who ask at the same moment must still meet.
type lastRooms struct {
	mu    sync.Mutex
	codes map[*game.Game]string
}

func (l *lastRooms) get(g *game.Game) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.codes[g]
}

// replace makes a room the game's last, unless another visitor has replaced the old one first.
// It returns the room that is now the last.
func (l *lastRooms) replace(g *game.Game, old, code string) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.codes == nil {
		l.codes = map[*game.Game]string{}
	}
	if l.codes[g] == old {
		l.codes[g] = code
	}
	return l.codes[g]
}

// FindOpen returns the code of the game's open room that has waited longest, or else of an empty one.
// If two visitors make a room at the same moment, both go to the first.
func (ref *Referee) FindOpen(ctx context.Context, by Racer, g *game.Game) (string, error) {
	for _, room := range ref.OpenRooms() {
		if room.Game == g.ID {
			return room.Code, nil
		}
	}
	last := ref.lastRooms.get(g)
	if last != "" && ref.satisfies(ctx, last, (*Race).takesAnybody) {
		return last, nil
	}
	code, err := ref.create(ctx, by, g, nil, true)
	if err != nil {
		return "", err
	}
	return ref.lastRooms.replace(g, last, code), nil
}

// isOpenRoom reports whether the race is open, and has not begun.
func (r *Race) isOpenRoom() bool { return r.data.Open && !r.data.Begun }

func (r *Race) takesAnybody() bool { return r.isOpenRoom() && len(r.present()) < race.MostAtOnce }

// present returns the names of those who are connected, in the order in which they joined.
func (r *Race) present() (names []string) {
	for _, s := range r.seats {
		if s.conn != nil {
			names = append(names, s.data.Name)
		}
	}
	return names
}

// startIfGathered starts an open room once it has had two people or more for [race.GatherTime].
func (r *Race) startIfGathered() {
	switch now := r.referee.Now(); {
	case !r.isOpenRoom() || len(r.present()) < 2:
		r.gatherUntil = time.Time{}
	case r.gatherUntil.IsZero():
		r.gatherUntil = now.Add(duration(race.GatherTime))
	case !now.Before(r.gatherUntil):
		r.gatherUntil = time.Time{}
		r.countDown(r.host())
	}
}
