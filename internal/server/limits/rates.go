// Package limits keeps one visitor from taking more than their share of the server:
// how often they may ask, how many sockets they may open, and how much memory they may hold.
//
// Requests are counted by player where there is one. The guests at an address share one allowance.
package limits

import (
	"net/netip"
	"sync"
	"time"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/server/refusal"
	"arcade/internal/server/subnet"
)

// Config is what one player may do, or all the guests at one address.
type Config struct {
	Submissions  int // scores, imports, names and codes, in a minute
	Sockets      int // open at once from one address, whoever opens them
	RacesPerHour int
}

// Defaults suit a classroom of 40 behind one address, even if all of them are guests.
// Each can send three things a minute, and each pair can race every two minutes.
var Defaults = Config{Submissions: 120, Sockets: 96, RacesPerHour: 600}

const (
	// savesPerSubmission is how much more often a browser may store its game than send a score.
	savesPerSubmission = 4
	// WrongRaceCodes is how many codes that lead to no race may be tried in a minute.
	WrongRaceCodes = 60
	// WrongClubCodes is the same for clubs. The players at one address share five times as many, so a class can all mistype.
	WrongClubCodes = 30
	// Reads is how many reads are allowed in a minute. It lets 40 guests keep a live page open.
	Reads = 1800
	// bytesPerRead is how much of an answer counts as one more read.
	bytesPerRead = 32 << 10
)

// Rates counts the requests and sockets of every visitor.
type Rates struct {
	now      func() time.Time
	refusals *refusal.Reporter

	submissions, saves, reads, races, wrongCodes, wrongClubs *limiter

	mostSockets int
	mu          sync.Mutex
	sockets     subnet.Tally
}

// NewRates returns rates under which nobody has used anything yet.
func NewRates(config Config, now func() time.Time, refusals *refusal.Reporter) *Rates {
	return &Rates{
		now: now, refusals: refusals,
		submissions: newLimiter(config.Submissions, time.Minute),
		saves:       newLimiter(savesPerSubmission*config.Submissions, time.Minute),
		reads:       newLimiter(Reads, time.Minute),
		races:       newLimiter(config.RacesPerHour, time.Hour),
		wrongCodes:  newLimiter(WrongRaceCodes, time.Minute),
		wrongClubs:  newLimiter(WrongClubCodes, time.Minute),
		mostSockets: config.Sockets,
	}
}

// An Allowance is what one visitor has left.
type Allowance struct {
	From    string       // the address, for the log
	Network netip.Prefix // what the limits count by
	// Player is any text that tells one player from another. It is empty for a guest.
	Player string
	rates  *Rates
}

// For returns the allowance of the guests at an address, which may have a port.
func (r *Rates) For(from string) Allowance {
	return Allowance{From: from, Network: subnet.Of(from), rates: r}
}

// As returns the allowance of one player at the same address.
func (a Allowance) As(player string) Allowance {
	a.Player = player
	return a
}

func (a Allowance) sender() sender { return sender{a.Network, a.Player} }

// Admit counts a request that sends a record, a name or a code.
func (a Allowance) Admit() error {
	const what = "records, names and codes a minute"
	return a.admit(a.rates.submissions, what, what)
}

// AdmitSave counts a browser's request to read or write a saved game.
func (a Allowance) AdmitSave() error {
	const what = "requests for saved games a minute"
	return a.admit(a.rates.saves, what, what)
}

// AdmitRead counts a request that only reads.
func (a Allowance) AdmitRead() error {
	return a.admit(a.rates.reads, "read a minute", "reads a minute")
}

// CountAnswer counts a long answer as several reads, since it costs as much.
func (a Allowance) CountAnswer(bytes int) {
	if bytes >= bytesPerRead {
		a.rates.reads.charge(a.sender(), a.rates.now(), bytes/bytesPerRead)
	}
}

// AdmitRace counts a request to make a race.
func (a Allowance) AdmitRace() error { return a.admit(a.rates.races, "race an hour", "races an hour") }

// AdmitRaceCode refuses a visitor who has tried too many wrong race codes.
func (a Allowance) AdmitRaceCode() error {
	return a.check(a.rates.wrongCodes, "wrong race code a minute", "wrong race codes a minute")
}

// CountWrongRaceCode counts a code that led to no race.
func (a Allowance) CountWrongRaceCode() { a.rates.wrongCodes.take(a.sender(), a.rates.now()) }

// AdmitClubCode refuses a visitor who has tried too many wrong club codes.
func (a Allowance) AdmitClubCode() error {
	return a.check(a.rates.wrongClubs, "wrong club code a minute", "wrong club codes a minute")
}

// CountWrongClubCode counts a code that led to no club.
func (a Allowance) CountWrongClubCode() { a.rates.wrongClubs.take(a.sender(), a.rates.now()) }

func (a Allowance) admit(l *limiter, one, many string) error {
	empty, ok := l.take(a.sender(), a.rates.now())
	if !ok {
		return a.refuse(l, empty, one, many)
	}
	return nil
}

// check is admit without the counting.
func (a Allowance) check(l *limiter, one, many string) error {
	empty, ok := l.check(a.sender(), a.rates.now())
	if !ok {
		return a.refuse(l, empty, one, many)
	}
	return nil
}

func (a Allowance) refuse(l *limiter, empty draw, one, many string) error {
	whose := "from one network"
	switch {
	case empty.bucket.player != "":
		whose = "for one player"
	case empty.bucket.network == a.Network:
		whose = "from one address"
	}
	return a.rates.refusals.New(api.TooOften, "the limit is %s %s: wait a little", game.Count(empty.allowances*l.allowance, one, many), whose)
}

// OpenSocket counts a WebSocket against the address, until it is closed.
func (a Allowance) OpenSocket() (closed func(), err error) {
	r := a.rates
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.sockets.Fits(a.Network, 1, int64(r.mostSockets)) {
		return nil, r.refusals.New(api.TooMany, "the limit is %s from one address: close a window", game.Count(r.mostSockets, "live socket", "live sockets"))
	}
	r.sockets.Add(a.Network, 1)
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.sockets.Add(a.Network, -1)
	}, nil
}
