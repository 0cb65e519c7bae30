package world

import (
	"errors"
	"net/netip"
	"sync"
	"time"

	"arcade/internal/api/race"
	"arcade/internal/game"
	"arcade/internal/server/live"
)

// LiveLimits are what one address may do with live play.
type LiveLimits struct {
	Sockets      int // open at once
	RacesPerHour int
}

// DefaultLiveLimits suit a household or a classroom behind one address.
var DefaultLiveLimits = LiveLimits{Sockets: 32, RacesPerHour: 30}

// wrongCodes is how many codes that lead to no race an address may try in a minute.
const wrongCodes = 30

// liveUse is what each address is doing with live play.
type liveUse struct {
	limits         LiveLimits
	made, mistyped *limiter

	mu      sync.Mutex
	sockets map[netip.Prefix]int
}

// LimitLive sets the limits. It must be called before use, if at all.
func (w *World) LimitLive(limits LiveLimits) {
	w.live = &liveUse{
		limits: limits, sockets: map[netip.Prefix]int{},
		made: newLimiter(limits.RacesPerHour, time.Hour), mistyped: newLimiter(wrongCodes, time.Minute),
	}
}

func newRaces(w *World) *live.Races {
	return &live.Races{
		Games: w.Games, Store: raceStore{w}, Log: w.log, Now: func() time.Time { return w.Now() }, Name: w.racerName,
		MayCreate: func(from string) error {
			if !w.live.made.allow(Network(from), w.Now()) {
				return w.Refuse(TooOften, "the limit is %s an hour from one address: wait a little", game.Count(w.live.limits.RacesPerHour, "race", "races"))
			}
			return nil
		},
	}
}

type raceStore struct{ w *World }

func (s raceStore) SaveRace(from, code string, expires time.Time, data []byte) error {
	return s.w.Stored(s.w.DB.Client("", "", Network(from)).SaveRace(code, expires, data))
}

func (s raceStore) LoadRace(code string) ([]byte, error) {
	data, err := s.w.DB.Races().Get(code)
	return data, s.w.Stored(err)
}

func (s raceStore) SaveSeat(from, code string, id int, player int64, data []byte) (bool, error) {
	kept, err := s.w.DB.Client("", "", Network(from)).SaveSeat(code, id, player, data)
	return kept, s.w.Stored(err)
}

func (s raceStore) LoadSeat(code string, id int) ([]byte, error) {
	data, err := s.w.DB.Races().Seat(code, id)
	return data, s.w.Stored(err)
}

func (s raceStore) DeleteSeat(code string, id int) error {
	return s.w.Stored(s.w.DB.Races().DeleteSeat(code, id))
}

func (s raceStore) Owners(code string) (owners []live.Owner, err error) {
	seats, err := s.w.DB.Races().Seats(code)
	for _, seat := range seats {
		owners = append(owners, live.Owner{Seat: seat.ID, Player: seat.Player, Name: seat.Name, Banned: seat.Banned})
	}
	return owners, s.w.Stored(err)
}

// racerName keeps a guest from passing for the player who owns a name.
func (w *World) racerName(v live.Visitor, asked string) (string, error) {
	if v.Name != "" {
		return v.Name, nil
	}
	name, err := w.CheckName(asked)
	if err != nil {
		return "", err
	}
	if owner, _ := w.DB.Players().Owner(name); owner.ID != 0 {
		name += " (guest)"
	}
	return name, nil
}

// CreateRace makes a race, and returns its code.
func (v *Visitor) CreateRace(gameID string, options game.Values) (string, error) {
	g, err := v.w.Game(gameID)
	if err != nil {
		return "", err
	}
	code, err := v.w.Races.Create(v.From, g, race.Options(g, options))
	if err != nil && !errors.As(err, new(*Refusal)) {
		err = v.w.Refuse(Invalid, "%w", err)
	}
	return code, err
}

// Race returns how a race stands.
func (v *Visitor) Race(code string) (summary live.Summary, err error) {
	err = v.lookUpRace(func() error {
		summary, err = v.w.Races.Summary(code)
		return err
	})
	return summary, err
}

// ConnectRace connects to a race. Forgetful says that the visitor can keep nothing between connections.
func (v *Visitor) ConnectRace(code string, forgetful bool) (conn *live.Conn, err error) {
	p, err := v.Player()
	if err != nil {
		return nil, err
	}
	racer := live.Visitor{From: v.From, Player: p.ID, Name: p.Name}
	if v.device && p.ID == 0 {
		racer.Player, _ = v.db.Enrol() // if a new SSH key cannot be stored, it races as a guest
	}
	if forgetful {
		address, _ := v.db.Address() // without it, a dropped guest is only a newcomer
		racer.Guest = hashed(string(address) + v.Login)
	}
	err = v.lookUpRace(func() error {
		conn, err = v.w.Races.Connect(code, racer)
		return err
	})
	return conn, err
}

// IsRacing reports whether the visitor has a game under way in a race. The secret is that of their seat, if they have it.
func (v *Visitor) IsRacing(code, secret string) bool {
	p, err := v.Player()
	return err == nil && v.w.Races.Playing(code, secret, p.ID)
}

// lookUpRace makes guessing codes slow.
func (v *Visitor) lookUpRace(look func() error) error {
	w := v.w
	if w.live.mistyped.spent(v.network, w.Now()) {
		return w.Refuse(TooOften, "the limit is %d wrong race codes a minute from one address: wait a little", wrongCodes)
	}
	err := look()
	if errors.Is(err, live.ErrNoRace) {
		w.live.mistyped.allow(v.network, w.Now())
		return w.Refuse(Missing, "%w", err)
	}
	return err
}

// OpenSocket counts a live socket against the visitor's address, until it is closed.
func (v *Visitor) OpenSocket() (closed func(), err error) {
	use := v.w.live
	use.mu.Lock()
	defer use.mu.Unlock()
	if use.sockets[v.network] >= use.limits.Sockets {
		return nil, v.w.Refuse(TooMany, "the limit is %s from one address: close a window", game.Count(use.limits.Sockets, "live socket", "live sockets"))
	}
	use.sockets[v.network]++
	return func() {
		use.mu.Lock()
		defer use.mu.Unlock()
		use.sockets[v.network]--
		if use.sockets[v.network] == 0 {
			delete(use.sockets, v.network)
		}
	}, nil
}
