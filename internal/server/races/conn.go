package races

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"

	"golang.org/x/time/rate"

	"arcade/internal/api/race"
	"arcade/internal/game"
)

// A racer may send so many messages a second, which is above a held key's rate.
const messageRate, messageBurst = 100, 300

// A Racer is whoever is at the other end of a connection.
type Racer struct {
	From string // their address
	// CountedAs is the player that the rate limits know them as. It is empty for a guest.
	CountedAs string
	// Player is their ID, or 0 for a guest. Name is the one that they have claimed, if any.
	Player int64
	Name   string
}

// A Conn is one visitor's connection to a race, over any transport. One goroutine
// calls Receive, and another Next.
//
// Nothing is queued for a reader that stalls: Next works out what is new to it.
type Conn struct {
	// ctx is for the database, and never ends: the last moves of a racer who hangs up must be stored.
	ctx     context.Context
	racer   Racer
	race    *Race
	limiter *rate.Limiter
	news    chan struct{}
	// unseatedErr, if it is set, refuses a visitor who has no seat already.
	unseatedErr error

	// The rest is guarded by the race's lock. Only Receive sets the seat, so it may read that without the lock.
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
func (ref *Referee) Connect(ctx context.Context, code string, racer Racer) (*Conn, error) {
	r, err := ref.hold(ctx, code)
	if err != nil {
		return nil, err
	}
	if err := r.gamesLoaded(); err != nil {
		ref.release(r)
		return nil, err
	}
	return newConn(ctx, r, racer), nil
}

// reconnect is Connect for a visitor who may only go back to a seat that they have. Anybody
// else gets the refusal when they join, and cannot tell from it whether the race exists.
func (ref *Referee) reconnect(ctx context.Context, code string, racer Racer, refusal error) (*Conn, error) {
	c, err := ref.Connect(ctx, code, racer)
	if errors.Is(err, ErrNoRace) {
		c, err = newConn(ctx, &Race{referee: ref, holders: 1}, racer), nil
	}
	if err != nil {
		return nil, err
	}
	c.unseatedErr = refusal
	return c, nil
}

func newConn(ctx context.Context, r *Race, racer Racer) *Conn {
	return &Conn{ctx: context.WithoutCancel(ctx), racer: racer, race: r, limiter: rate.NewLimiter(messageRate, messageBurst), news: make(chan struct{}, 1)}
}

// Close ends the connection. The seat is kept, except in an open room.
func (c *Conn) Close() {
	r := c.race
	r.mu.Lock()
	closed := c.closed
	c.closed = true
	c.hangUp(io.EOF)
	if s := c.seat; s != nil && s.conn == nil && r.isOpenRoom() {
		r.removeSeat(s, nil) // strangers do not wait for somebody who has gone
	}
	r.mu.Unlock()
	if !closed {
		r.save(c.ctx)
		if r.ready.Load() {
			r.referee.keep(r)
		}
		r.referee.release(r)
	}
}

// hangUp leaves the seat, and has Next end with the reason.
func (c *Conn) hangUp(why error) {
	if c.refusal == nil {
		c.refusal = why
	}
	if s := c.seat; s != nil && s.conn == c {
		s.conn, s.data.Seen = nil, c.race.referee.Now()
		c.race.seatChanged(s)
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
	defer c.race.save(c.ctx)
	defer c.wake()
	m, err := race.Parse(text)
	switch {
	case c.over():
	case !c.limiter.AllowN(c.race.referee.Now(), 1):
		err = errors.New("too many messages: the limit is " + strconv.Itoa(messageRate) + " a second")
	case err == nil:
		err = c.handle(m)
	}
	if err != nil {
		c.race.mu.Lock()
		defer c.race.mu.Unlock()
		c.hangUp(err)
	}
}

func (c *Conn) over() bool {
	c.race.mu.Lock()
	defer c.race.mu.Unlock()
	return c.refusal != nil
}

var errHungUp = errors.New("the connection is over")

// locked calls change under the race's lock, unless the connection is over. Whatever
// needs the database is looked up before it, so that no other racer waits for that.
func (c *Conn) locked(change func() error) (err error) {
	c.race.mu.Lock()
	defer c.race.mu.Unlock()
	defer func() {
		if fault := recover(); fault != nil {
			c.race.referee.Log.Error("a move in a race made its game panic", "from", c.racer.From, "panic", fault)
			err = errors.New("that move cannot be replayed")
		}
	}()
	if c.refusal != nil {
		return errHungUp
	}
	c.race.expire()
	return change()
}

// handle carries out a message. An error ends the connection.
func (c *Conn) handle(m race.Message) error {
	switch {
	case m.Verb == race.Ping:
		return c.send(race.Pong, "")
	case (m.Verb == race.Join) != (c.seat == nil):
		return errors.New("a connection joins once, before all else")
	case m.Verb == race.Join:
		return c.join(m.Args[0], m.Args[1], m.Args[2], m.Body)
	case m.Verb == race.Moves:
		return c.locked(func() error { return c.play(m.Int(0), m.Body) })
	}
	if err := c.request(m); err != nil {
		return c.send(race.Notice, game.Sentence(err))
	}
	return nil
}

// send is reply for a caller who does not hold the lock.
func (c *Conn) send(verb race.Verb, body string) error {
	return c.locked(func() error {
		c.reply(verb, body)
		return nil
	})
}

func (c *Conn) join(release, gameID, secret, asked string) error {
	r := c.race
	if err := c.locked(func() error { return c.checkSeated(secret) }); err != nil {
		return err
	}
	if gameID == r.data.Game && release != race.Release(r.game) {
		return errors.New("this server has another release of the game: update Arcade to race")
	}
	name, err := r.referee.Name(c.ctx, c.racer, asked)
	if err != nil {
		name = "Guest" // which they can change in the waiting room
	}
	rematch := r.referee.inUse(c.ctx, r.rematchCode())
	return c.locked(func() (err error) {
		s := r.seatOf(secret, c.racer.Player)
		switch {
		case gameID != r.data.Game:
			c.reply(race.Moved, "", r.data.Game, r.data.Code)
			return io.EOF
		case rematch != "" && (s == nil || s.data.Phase != race.Running):
			c.reply(race.Moved, "", r.data.Game, rematch)
			return io.EOF
		case s == nil:
			s, err = r.addSeat(name)
			if err != nil {
				return err
			}
		}
		c.sit(s, secret)
		return nil
	})
}

func (c *Conn) checkSeated(secret string) error {
	if c.unseatedErr != nil && c.race.seatOf(secret, c.racer.Player) == nil {
		return c.unseatedErr
	}
	return nil
}

// sit puts the visitor in a seat, and gives them a new secret unless they have the seat's own.
func (c *Conn) sit(s *seat, secret string) {
	if s.conn != nil {
		s.conn.hangUp(errors.New("you have joined this race in another window"))
	}
	if s.player == 0 {
		c.race.setOwner(s, Owner{Player: c.racer.Player, Name: c.racer.Name})
	}
	if !bytes.Equal(s.data.Secret, digestOf(secret)) {
		secret = newSecret()
		s.data.Secret = digestOf(secret)
	}
	c.seat, s.conn, s.saving.from = s, c, c.racer.From
	c.reply(race.Seat, "", secret)
	s.warnOfUnstoredResult()
	c.race.seatChanged(s)
}

func (c *Conn) play(count int, lines string) error {
	r, s := c.race, c.seat
	elapsed := r.referee.Now().Sub(s.data.Start)
	switch {
	case s.data.Phase == race.Finished:
		return nil // they crossed with the end of the race
	case s.data.Phase == race.Waiting || elapsed < 0:
		return errors.New("your game has not started")
	}
	changed, err := s.play(r.game, count, lines, millis(elapsed))
	if s.data.Phase == race.Finished {
		r.seatChanged(s)
	}
	s.saving.schedule(r.referee.Now().Add(saveDelay))
	for _, other := range r.seats {
		if other.conn != nil && (changed || other.conn.watching == s) {
			other.conn.wake()
		}
	}
	return err
}

// request carries out a message whose refusal does not end the connection.
func (c *Conn) request(m race.Message) error {
	r, s := c.race, c.seat
	switch m.Verb {
	case race.Watch:
		return c.locked(func() error { return c.watch(m.Int(0)) })
	case race.Leave:
		return c.locked(c.leave)
	case race.Start:
		return c.locked(func() error {
			if s.data.Phase != race.Waiting {
				return nil // a second tap
			}
			return r.start(s)
		})
	case race.Rename:
		return c.rename(m.Body)
	case race.Rematch:
		return c.rematch()
	}
	return errors.New("only the server says " + game.Quote(string(m.Verb)))
}

func (c *Conn) leave() error {
	c.hangUp(io.EOF)
	if c.seat.data.Phase == race.Waiting {
		c.race.removeSeat(c.seat, nil)
	}
	return nil
}

func (c *Conn) rename(asked string) error {
	name, err := c.race.referee.Name(c.ctx, c.racer, asked)
	if err != nil {
		return err
	}
	return c.locked(func() error {
		c.race.rename(c.seat, name)
		c.seat.saving.schedule(c.race.referee.Now().Add(saveDelay)) // so that a stream of names is not a stream of writes
		c.race.wakeAll()
		return nil
	})
}

// rematch sends the visitor on to the next race. If two racers make one at the same moment, both go to the first.
func (c *Conn) rematch() error {
	r := c.race
	err := c.locked(func() error {
		if c.seat.data.Phase != race.Finished {
			return errors.New("finish this race first")
		}
		return nil
	})
	code := r.rematchCode()
	if err == nil && code == "" {
		code, err = r.referee.create(c.ctx, c.racer, r.game, r.data.Options, r.data.Open)
	}
	if err != nil {
		return err
	}
	return c.locked(func() error {
		if r.data.Rematch == "" {
			r.data.Rematch = code
			r.raceChanged(c.racer.From)
		}
		c.reply(race.Moved, "", r.data.Game, r.data.Rematch)
		c.hangUp(io.EOF)
		return nil
	})
}

func (c *Conn) watch(id int) error {
	c.watching, c.fedMoves = nil, -1
	s := c.race.find(func(s *seat) bool { return s.id == id && s.data.Phase != race.Waiting })
	switch {
	case id == 0:
	case c.seat.data.Phase != race.Finished:
		return errors.New("you can watch the others once you have finished")
	case s == nil:
		return errors.New("that player has no game to watch")
	default:
		c.watching = s
	}
	return nil
}
