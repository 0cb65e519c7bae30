package live

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io"
	"slices"
	"strconv"

	"golang.org/x/time/rate"

	"arcade/internal/game"
	"arcade/internal/race"
)

// A racer may send so many messages a second, which is above a held key's rate.
const messageRate, messageBurst = 100, 300

// A Visitor is whoever is at the other end of a connection.
type Visitor struct {
	From string // their address
	// Name is the one that they have claimed, if any, and Player is then their ID.
	Name   string
	Player int64
	// Guest is set for somebody who has nowhere to keep a seat's secret, as over SSH
	// without a key. It is a keyed hash of their address, which with their name stands
	// in for the secret while their game runs.
	Guest string
}

// A Conn is one visitor's connection to a race, over any transport. One goroutine
// calls Receive, and another Next.
//
// Nothing is queued for a reader that stalls: Next works out what is new to it.
type Conn struct {
	visitor Visitor
	race    *Race
	limiter *rate.Limiter
	news    chan struct{}

	// The rest is guarded by the race's lock.
	seat     *seat
	replies  []string // at most one of each verb
	refusal  error    // or io.EOF, once the connection is over
	closed   bool
	told     race.Verb // Count or Go, once that has been sent
	state    string    // as last sent
	watching *seat
	fedMoves int // of the watched game, or -1
	fedTime  game.Millis
}

// Connect returns a connection to the race with that code. It must be closed.
func (rs *Races) Connect(code string, visitor Visitor) (*Conn, error) {
	r, err := rs.hold(code)
	if err != nil {
		return nil, err
	}
	return &Conn{visitor: visitor, race: r, limiter: rate.NewLimiter(messageRate, messageBurst), news: make(chan struct{}, 1)}, nil
}

// Close ends the connection. The seat is kept.
func (c *Conn) Close() {
	r := c.race
	r.mu.Lock()
	closed := c.closed
	c.closed = true
	c.hangUp(io.EOF)
	r.mu.Unlock()
	if !closed {
		r.races.release(r)
	}
}

// hangUp leaves the seat, and has Next end with the reason.
func (c *Conn) hangUp(why error) {
	if c.refusal == nil {
		c.refusal = why
	}
	if s := c.seat; s != nil && s.conn == c {
		s.conn, s.Seen = nil, c.race.races.Now()
		c.race.changed(c.visitor.From)
	}
	c.wake()
}

func (c *Conn) wake() {
	select {
	case c.news <- struct{}{}:
	default:
	}
}

func (c *Conn) reply(verb race.Verb, body string, args ...string) {
	c.replies = slices.DeleteFunc(c.replies, func(queued string) bool { m, _ := race.Parse(queued); return m.Verb == verb })
	c.replies = append(c.replies, race.Say(verb, body, args...))
}

// Receive takes a message from the visitor. One that breaks the rules ends the connection.
func (c *Conn) Receive(text string) {
	c.race.mu.Lock()
	defer c.race.mu.Unlock()
	defer c.wake()
	defer func() {
		if fault := recover(); fault != nil {
			c.race.races.Log.Error("a move in a race made its game panic", "from", c.visitor.From, "panic", fault)
			c.hangUp(errors.New("that move cannot be replayed"))
		}
	}()
	if c.refusal != nil {
		return
	}
	c.race.expire()
	m, err := race.Parse(text)
	switch {
	case !c.limiter.AllowN(c.race.races.Now(), 1):
		err = errors.New("too many messages: the limit is " + strconv.Itoa(messageRate) + " a second")
	case err != nil:
	case m.Verb == race.Ping:
		c.reply(race.Pong, "")
	case (m.Verb == race.Join) != (c.seat == nil):
		err = errors.New("a connection joins once, before all else")
	case m.Verb == race.Join:
		err = c.join(m.Args[0], m.Args[1], m.Args[2], m.Body)
	case m.Verb == race.Moves:
		err = c.play(m.Int(0), m.Body)
	default:
		if err := c.request(m); err != nil {
			c.reply(race.Notice, game.Sentence(err))
		}
	}
	if err != nil {
		c.hangUp(err)
	}
}

func (c *Conn) join(release, gameID, secret, asked string) error {
	r := c.race
	if gameID == r.Game && release != race.Release(r.game) {
		return errors.New("this server has another release of the game: update Arcade to race")
	}
	name, err := r.races.Name(c.visitor, asked)
	if err != nil {
		name = "Guest" // which they can change in the waiting room
	}
	digest := sha256.Sum256([]byte(secret))
	s := r.find(func(s *seat) bool {
		dropped := c.visitor.Guest != "" && s.Guest == c.visitor.Guest+" "+asked && s.conn == nil && s.Phase == race.Running
		return dropped || bytes.Equal(s.Secret, digest[:])
	})
	switch rematch := r.races.inUse(r.Rematch); {
	case gameID != r.Game:
		c.reply(race.Moved, "", r.Game, r.Code)
		return io.EOF
	case rematch != "" && (s == nil || s.Phase != race.Running):
		c.reply(race.Moved, "", r.Game, rematch)
		return io.EOF
	case s == nil:
		if s, err = r.addSeat(name); err != nil {
			return err
		}
	case s.conn != nil:
		s.conn.hangUp(errors.New("you have joined this race in another window"))
	}
	if c.visitor.Player != 0 {
		s.Player = c.visitor.Player
		r.rename(s, name)
	}
	if !bytes.Equal(s.Secret, digest[:]) {
		secret = newSecret()
		digest = sha256.Sum256([]byte(secret))
	}
	if c.seat, s.conn, s.Secret = s, c, digest[:]; c.visitor.Guest != "" {
		s.Guest = c.visitor.Guest + " " + asked
	}
	c.reply(race.Seat, "", secret)
	r.changed(c.visitor.From)
	return nil
}

func (c *Conn) play(count int, lines string) error {
	r, s := c.race, c.seat
	elapsed := r.races.Now().Sub(s.Start)
	switch {
	case s.Phase == race.Finished:
		return nil // they crossed with the end of the race
	case s.Phase == race.Waiting || elapsed < 0:
		return errors.New("your game has not started")
	}
	changed, err := s.play(r.game, count, lines, millis(elapsed))
	if s.Phase == race.Finished {
		r.changed(c.visitor.From)
	}
	for _, other := range r.Seats {
		if other.conn != nil && (changed || other.conn.watching == s) {
			other.conn.wake()
		}
	}
	return err
}

// request carries out a message whose refusal does not end the connection.
func (c *Conn) request(m race.Message) (err error) {
	r, s := c.race, c.seat
	switch m.Verb {
	case race.Watch:
		return c.watch(m.Int(0))
	case race.Leave:
		if s.Phase == race.Waiting {
			r.Seats = slices.DeleteFunc(r.Seats, func(other *seat) bool { return other == s })
		}
		c.hangUp(io.EOF)
		return nil
	case race.Start:
		if s.Phase != race.Waiting {
			return nil // a second tap
		}
		if err = r.start(s); err == nil {
			r.changed(c.visitor.From)
		}
		return err
	case race.Rename:
		name, err := r.races.Name(c.visitor, m.Body)
		if err != nil {
			return err
		}
		r.rename(s, name)
		r.wakeAll()
		return nil
	case race.Rematch:
		if s.Phase != race.Finished {
			return errors.New("finish this race first")
		}
		if r.Rematch == "" {
			if r.Rematch, err = r.races.Create(c.visitor.From, r.game, r.Options); err != nil {
				r.Rematch = ""
				return err
			}
		}
		c.reply(race.Moved, "", r.Game, r.Rematch)
		c.hangUp(io.EOF)
		return nil
	}
	return errors.New("only the server says " + game.Quote(string(m.Verb)))
}

func (c *Conn) watch(id int) error {
	c.watching, c.fedMoves = nil, -1
	s := c.race.find(func(s *seat) bool { return s.ID == id && s.Phase != race.Waiting })
	switch {
	case id == 0:
	case c.seat.Phase != race.Finished:
		return errors.New("you can watch the others once you have finished")
	case s == nil:
		return errors.New("that player has no game to watch")
	default:
		c.watching = s
	}
	return nil
}
