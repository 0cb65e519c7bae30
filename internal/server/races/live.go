package races

import (
	"cmp"
	"maps"
	"slices"

	"arcade/internal/api"
	"arcade/internal/api/race"
)

// mostListed is how many races, and how many open rooms, the live list shows.
const mostListed = 100

// A listing is what anybody may know of a race.
type listing struct {
	race    api.LiveRace
	playing bool          // somebody is connected to a game that is under way
	room    *api.OpenRoom // nil unless somebody is waiting for anybody
}

// listed never waits for a busy race. Such a race is shown as it last was, or with a zero listing.
func (r *Race) listed() listing {
	if r.mu.TryLock() {
		defer r.mu.Unlock()
		now := listing{race: api.LiveRace{RaceSummary: r.lockedSummary(), ID: r.liveID, Title: r.game.Title, ByTime: r.game.ByTime()}}
		now.playing = r.find(func(s *seat) bool { return s.conn != nil && s.shownPhase() == race.Running }) != nil
		if waiting := r.present(); r.takesAnybody() && waiting != nil {
			now.room = &api.OpenRoom{Game: r.game.ID, Title: r.game.Title, Code: r.code, Players: waiting}
		}
		r.listing.Store(&now)
	}
	return *cmp.Or(r.listing.Load(), &listing{})
}

// racesWhere returns the loaded races that match, the oldest first. It calls matches under the referee's lock.
func (ref *Referee) racesWhere(matches func(*Race) bool) []*Race {
	ref.mu.Lock()
	found := slices.DeleteFunc(slices.Collect(maps.Values(ref.byCode)), func(r *Race) bool { return !r.ready.Load() || !matches(r) })
	ref.mu.Unlock()
	slices.SortFunc(found, func(a, b *Race) int { return cmp.Or(a.data.Made.Compare(b.data.Made), cmp.Compare(a.code, b.code)) })
	return found
}

// Running returns the oldest of the races in which somebody is playing, the oldest first.
func (ref *Referee) Running() []api.LiveRace {
	running := []api.LiveRace{}
	for _, r := range ref.racesWhere(func(r *Race) bool { return r.holders > 0 }) {
		if len(running) == mostListed {
			break
		}
		if now := r.listed(); now.playing {
			running = append(running, now.race)
		}
	}
	return running
}

// OpenRooms returns the open rooms in which somebody is waiting and a seat is free, the oldest first.
func (ref *Referee) OpenRooms() []api.OpenRoom {
	rooms := []api.OpenRoom{}
	for _, r := range ref.racesWhere(func(r *Race) bool { return r.holders > 0 && r.data.Open }) {
		if now := r.listed(); now.room != nil && len(rooms) < mostListed {
			rooms = append(rooms, *now.room)
		}
	}
	return rooms
}

// LiveRace returns the race that Running listed with an ID. It finds a finished race too, until that leaves memory.
func (ref *Referee) LiveRace(id string) (api.LiveRace, bool) {
	found := ref.racesWhere(func(r *Race) bool { return r.liveID == id })
	if len(found) == 0 {
		return api.LiveRace{}, false
	}
	return found[0].listed().race, true
}
