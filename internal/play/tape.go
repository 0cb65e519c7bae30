package play

import (
	"slices"

	"arcade/internal/game"
	"arcade/internal/record"
)

// A tape plays a record into a match: a replay, or somebody's game as it goes on.
type tape struct {
	record record.Record
	match  *Match
	played int // of the record's entries
	speed  game.Millis
	live   bool
	source *Match // that a live tape follows; only ever compared
}

var tapeSpeeds = [...]game.Millis{0, 1, 2, 4, 16}

// The names of a replay's controls.
const (
	positionControl = "position"
	speedControl    = "speed"
)

// rewind starts the tape again, on a new match.
func (t *tape) rewind(g *game.Game) {
	t.match, _ = setUp(g, t.record) // whose headers have been accepted before
	t.played = 0
}

// due includes each whole second, so that the position on show keeps up.
func (t *tape) due() game.Millis {
	due := min(t.record.End, (t.match.Now()/1000+1)*1000)
	if t.played < len(t.record.Entries) {
		due = min(due, t.record.Entries[t.played].Time)
	}
	return due
}

func (t *tape) ended() bool {
	return t.match.Over() || t.played == len(t.record.Entries) && t.match.Now() >= t.record.End
}

func (t *tape) fly() {
	if entries := t.record.Entries; !t.ended() && t.played < len(entries) && entries[t.played].Time <= t.match.Now() {
		t.match.mustPlay(entries[t.played].Move)
		t.played++
	}
	if t.ended() {
		t.speed = 0
	}
}

// wind plays on to a time at once, and calls stepped after each step and move.
func (t *tape) wind(to game.Millis, stepped func()) {
	for !t.ended() {
		due := min(t.due(), t.match.Rules.Due())
		if t.match.Advance(min(due, to)); due > to {
			return
		}
		t.fly()
		stepped()
	}
}

func (t *tape) controls() []game.Control {
	if t.live {
		return nil
	}
	now, last := int(t.match.Now()/1000), int((t.record.End+999)/1000)
	if t.ended() {
		now = last
	}
	return []game.Control{
		{Name: speedControl, Label: "Replay", Choices: []string{"Pause", "1x", "2x", "4x", "16x"}, Value: slices.Index(tapeSpeeds[:], t.speed)},
		{Name: positionControl, Label: "Second", Max: last, Value: now},
	}
}

func (c *Cabinet) tape() *tape {
	t, _ := c.pilot.(*tape)
	return t
}

// Watch shows a record as a replay. The player's own game waits, paused.
func (c *Cabinet) Watch(text string) error {
	m, err := c.replay(text)
	if err != nil {
		return err
	}
	t := &tape{record: m.record, speed: 1}
	t.rewind(c.game)
	c.watch(t.match, t, true)
	c.say("A replay. Space pauses, left and right seek, up and down change the speed, and Esc leaves.")
	c.refresh()
	return nil
}

func (c *Cabinet) adjustTape(control string, value int) {
	switch t := c.tape(); {
	case t.live:
	case control == positionControl:
		c.seek(game.Millis(value) * 1000)
	case control == speedControl && value >= 0 && value < len(tapeSpeeds):
		if t.speed = tapeSpeeds[value]; t.ended() && value > 0 {
			c.seek(0)
		}
	}
	c.news |= NewStatus
}

// seek gives the new position a new view, which has nothing to catch up on.
func (c *Cabinet) seek(to game.Millis) {
	t := c.tape()
	if to < t.match.Now() || t.ended() {
		t.rewind(c.game)
	}
	c.workOn(&t.record, func() { t.wind(max(to, 0), func() {}) })
	c.watch(t.match, t, true)
}

func (c *Cabinet) tapeKey(key game.Key) bool {
	t := c.tape()
	speed, now := slices.Index(tapeSpeeds[:], t.speed), int(t.match.Now()/1000)
	stride := max(int(t.record.End/20_000), 2) // seconds
	switch key {
	case "Space", "Enter", "PadA":
		c.adjustTape(speedControl, 1-min(speed, 1))
	case "Up", "+", "PadUp":
		c.adjustTape(speedControl, speed+1)
	case "Down", "-", "PadDown":
		c.adjustTape(speedControl, speed-1)
	case "Left", "PadLeft":
		c.adjustTape(positionControl, now-stride)
	case "Right", "PadRight":
		c.adjustTape(positionControl, now+stride)
	case "Home":
		c.adjustTape(positionControl, 0)
	case "End":
		c.adjustTape(positionControl, int(record.MaxTime/1000))
	case "q", "PadB":
		c.stopWatching()
	default:
		return false
	}
	return true
}

// A Feed is a game in progress, as a spectator gets it. It may be handed to
// another goroutine: a record only grows, so what it shares is never changed.
type Feed struct {
	source *Match
	record record.Record
}

// Feed returns the player's own game on show, if there is one.
func (c *Cabinet) Feed() (Feed, bool) {
	if c.match == nil || c.Demo() {
		return Feed{}, false
	}
	return Feed{c.match, c.match.record}, true
}

// Follow shows somebody else's game, up to where a feed of it has got.
func (c *Cabinet) Follow(feed Feed) {
	t := c.tape()
	if t == nil || t.source != feed.source {
		t = &tape{record: feed.record, live: true, source: feed.source}
		t.rewind(c.game)
		c.workOn(&t.record, func() { t.wind(t.record.End, func() {}) })
		c.watch(t.match, t, true)
	}
	t.record = feed.record
	t.wind(t.record.End, func() {
		c.changed()
		c.refresh()
	})
	c.refresh()
}
