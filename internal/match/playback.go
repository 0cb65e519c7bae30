package match

import "arcade/internal/game"

// A Playback plays a feed into a match of its own, one move at a time. Replays, ghosts and
// spectators all use it.
type Playback struct {
	// Match is where the playback has got to. Rewind replaces it.
	Match *Match

	feed   Feed
	played int // of the feed's moves
	err    error
}

// NewPlayback returns a playback at time 0. The error is for headers that do not suit the game.
func NewPlayback(g *game.Game, feed Feed) (*Playback, error) {
	if feed.record.Game != g.ID {
		return nil, UnknownGame(feed.record.Game, []*game.Game{g})
	}
	m, fault := setUp(g, feed.record)
	if fault != nil {
		return nil, fault
	}
	return &Playback{Match: m, feed: feed}, nil
}

// Playback returns a playback of the game so far, at time 0.
func (m *Match) Playback() *Playback {
	p := &Playback{Match: m, feed: m.Feed()}
	p.Rewind()
	return p
}

// Rewind starts again, on a new match.
func (p *Playback) Rewind() {
	p.Match, _ = setUp(p.Match.Game, p.feed.record) // cannot fail, because these headers were accepted before
	p.played, p.err = 0, nil
}

// Feed returns all that there is to play.
func (p *Playback) Feed() Feed { return p.feed }

// Follow takes a later feed of the same game.
func (p *Playback) Follow(feed Feed) { p.feed = feed }

// Err returns why the playback stopped short of its feed's end, or nil.
func (p *Playback) Err() error { return p.err }

// Ended reports whether there is nothing left to play, for now.
func (p *Playback) Ended() bool {
	return p.err != nil || p.Match.Over() || p.played == p.feed.Len() && p.Match.Now() >= p.feed.Now()
}

// Due returns the play time of the next move, or the next whole second if that is sooner.
// The extra stops keep the position on the screen up to date between moves.
func (p *Playback) Due() game.Millis {
	due := min(p.feed.Now(), (p.Match.Now()/1000+1)*1000)
	if p.played < p.feed.Len() {
		due = min(due, p.feed.record.Entries[p.played].Time)
	}
	return due
}

// Step makes the next move, if its time has come.
func (p *Playback) Step() {
	if moves := p.feed.record.Entries; !p.Ended() && p.played < len(moves) && moves[p.played].Time <= p.Match.Now() {
		_, p.err = p.Match.Play(moves[p.played].Move)
		p.played++
	}
}

// Wind fast-forwards to a play time. If stepped is set, it is called after each step and
// move.
func (p *Playback) Wind(to game.Millis, stepped func()) {
	for !p.Ended() {
		due := min(p.Due(), p.Match.Rules.Due())
		p.Match.Advance(min(due, to))
		if due > to {
			return
		}
		p.Step()
		if stepped != nil {
			stepped()
		}
	}
}
