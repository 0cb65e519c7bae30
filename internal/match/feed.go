package match

import (
	"errors"
	"strings"

	"arcade/internal/game"
	"arcade/internal/record"
)

// A Feed is a snapshot of a game so far, for somebody else to play back. It is safe to
// pass to another goroutine, because a record only grows and so the moves that a feed
// shares with its match never change.
type Feed struct {
	origin *record.Record // the same in every feed of one game; only ever compared
	record record.Record
}

// Feed returns the game so far.
func (m *Match) Feed() Feed { return Feed{&m.record, m.record} }

// ParseFeed returns the feed of a record, which [Feed.Extend] can carry on.
func ParseFeed(text string) (Feed, error) {
	r, err := record.Parse(text)
	if err != nil {
		return Feed{}, err
	}
	return Feed{r, *r}, nil
}

// SameGame reports whether two feeds came from one match, or one [ParseFeed].
func (f Feed) SameGame(other Feed) bool { return f.origin == other.origin }

// Len returns the number of moves so far.
func (f Feed) Len() int { return len(f.record.Entries) }

// Now returns the play time reached.
func (f Feed) Now() game.Millis { return f.record.End }

// String returns the whole record.
func (f Feed) String() string { return f.record.String() }

// Since returns the record's lines after its first n moves. The last line gives the time
// reached.
func (f Feed) Since(n int) string {
	tail := record.Record{Entries: f.record.Entries[n:], End: f.record.End}
	_, lines, _ := strings.Cut(tail.String(), "\n\n")
	return lines
}

// Extend returns the feed with more lines added, in the form that [Feed.Since] writes. It
// does not check that the moves are legal; a [Playback] does that.
func (f Feed) Extend(lines string) (Feed, error) {
	more, err := record.ParseMoves(lines)
	switch {
	case err != nil:
		return f, err
	case len(more.Entries) > 0 && more.Entries[0].Time < f.record.End:
		return f, errors.New("a move is earlier than the time already reached")
	}
	f.record.Entries = append(f.record.Entries, more.Entries...)
	f.record.End = max(f.record.End, more.End)
	return f, nil
}
