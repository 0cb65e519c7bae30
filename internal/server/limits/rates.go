// Package limits keeps one address from taking more than its share of the server:
// how often it may ask, how many sockets it may open, and how much memory it may hold.
package limits

import (
	"net/netip"
	"sync"
	"time"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/server/refusal"
)

// Config is what one address may do.
type Config struct {
	Submissions  int // scores, imports, names and codes, in a minute
	Sockets      int // open at once
	RacesPerHour int
}

// Defaults suit a household or a classroom behind one address.
var Defaults = Config{Submissions: 30, Sockets: 32, RacesPerHour: 30}

const (
	// savesPerSubmission is how much more often a browser may store its game than send a score.
	savesPerSubmission = 4
	// wrongRaceCodes is how many codes that lead to no race an address may try in a minute.
	wrongRaceCodes = 30
)

// Rates counts the requests and sockets of every address.
type Rates struct {
	now      func() time.Time
	refusals *refusal.Reporter

	submissions, saves, races, wrongCodes *limiter

	mostSockets int
	mu          sync.Mutex
	sockets     map[netip.Prefix]int
}

// NewRates returns rates under which no address has used anything yet.
func NewRates(config Config, now func() time.Time, refusals *refusal.Reporter) *Rates {
	return &Rates{
		now: now, refusals: refusals,
		submissions: newLimiter(config.Submissions, time.Minute),
		saves:       newLimiter(savesPerSubmission*config.Submissions, time.Minute),
		races:       newLimiter(config.RacesPerHour, time.Hour),
		wrongCodes:  newLimiter(wrongRaceCodes, time.Minute),
		mostSockets: config.Sockets, sockets: map[netip.Prefix]int{},
	}
}

// An Allowance is what one address has left.
type Allowance struct {
	From    string       // the address, for the log
	Network netip.Prefix // what the limits count by
	rates   *Rates
}

// For returns the allowance of an address, which may have a port.
func (r *Rates) For(from string) Allowance { return Allowance{from, Network(from), r} }

// Admit counts a request that sends a record, a name or a code.
func (a Allowance) Admit() error { return a.admit(a.rates.submissions, "records, names and codes") }

// AdmitSave counts a browser's request to read or write a saved game.
func (a Allowance) AdmitSave() error { return a.admit(a.rates.saves, "requests for saved games") }

func (a Allowance) admit(l *limiter, what string) error {
	if !l.allow(a.Network, a.rates.now()) {
		return a.rates.refusals.New(api.TooOften, "the limit is %d %s a minute from one address: wait a little", l.allowance, what)
	}
	return nil
}

// AdmitRace counts a request to make a race.
func (a Allowance) AdmitRace() error {
	r := a.rates
	if !r.races.allow(a.Network, r.now()) {
		return r.refusals.New(api.TooOften, "the limit is %s an hour from one address: wait a little", game.Count(r.races.allowance, "race", "races"))
	}
	return nil
}

// AdmitRaceCode refuses an address that has tried too many wrong race codes.
func (a Allowance) AdmitRaceCode() error {
	if a.rates.wrongCodes.spent(a.Network, a.rates.now()) {
		return a.rates.refusals.New(api.TooOften, "the limit is %d wrong race codes a minute from one address: wait a little", wrongRaceCodes)
	}
	return nil
}

// CountWrongRaceCode counts a code that led to no race.
func (a Allowance) CountWrongRaceCode() { a.rates.wrongCodes.allow(a.Network, a.rates.now()) }

// OpenSocket counts a WebSocket against the address, until it is closed.
func (a Allowance) OpenSocket() (closed func(), err error) {
	r := a.rates
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.sockets[a.Network] >= r.mostSockets {
		return nil, r.refusals.New(api.TooMany, "the limit is %s from one address: close a window", game.Count(r.mostSockets, "live socket", "live sockets"))
	}
	r.sockets[a.Network]++
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.sockets[a.Network]--
		if r.sockets[a.Network] == 0 {
			delete(r.sockets, a.Network)
		}
	}, nil
}
