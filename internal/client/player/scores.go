package player

import (
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/match"
)

const (
	scoresItem = "scores"
	topScores  = 10 // on each ladder

	witnessedMark = "witnessed"
	replayPrefix  = "replay-"
	// longestReplay keeps the records of top scores from crowding the saves out
	// of a browser's storage.
	longestReplay = 64 << 10
)

// A Score is a line of the top scores. It is stored as its fields, with tabs
// between them.
type Score struct {
	game.Rank
	Name, Date string
	Replay     string // ends the name of the item that holds its record, if one does
	Witnessed  bool
}

// Scores are a player's top scores on all of a game's ladders, in the order
// that they were made.
type Scores struct {
	game    *game.Game
	entries []Score
	unknown []string // stored lines that could not be read, and are kept
}

func parseScores(g *game.Game, lines []string) *Scores {
	s := &Scores{game: g}
	for _, line := range lines {
		if f := strings.Split(line, "\t"); len(f) >= 6 && strings.Trim(f[5], "0123456789abcdef") == "" && game.CheckName(f[2]) == nil {
			if key, err := strconv.Atoi(f[1]); err == nil {
				s.entries = append(s.entries, Score{game.Rank{Ladder: f[0], Key: key, Detail: f[4]}, f[2], f[3], f[5], len(f) > 6 && f[6] == witnessedMark})
				continue
			}
		}
		s.unknown = append(s.unknown, line)
	}
	return s
}

// Count returns how many scores there are on all the ladders.
func (s *Scores) Count() int { return len(s.entries) }

func (s *Scores) lines() (lines []string) {
	for _, e := range s.entries {
		fields := []string{e.Ladder, strconv.Itoa(e.Key), e.Name, e.Date, e.Detail, e.Replay}
		if e.Witnessed {
			fields = append(fields, witnessedMark)
		}
		lines = append(lines, strings.Join(fields, "\t"))
	}
	return append(lines, s.unknown...)
}

// ahead counts the entries that stand above a rank made after the first few.
// A tie goes to the earlier one.
func (s *Scores) ahead(rank game.Rank, earlier int) (count int) {
	byTime := slices.ContainsFunc(s.game.Ladders, func(l game.Ladder) bool { return l.Holds(rank.Ladder) && l.ByTime })
	for i, e := range s.entries {
		if e.Ladder == rank.Ladder && (e.Key == rank.Key && i < earlier || e.Key != rank.Key && (e.Key < rank.Key) == byTime) {
			count++
		}
	}
	return count
}

// Place returns where a new rank would come, from 1, or 0 for nowhere.
func (s *Scores) Place(rank game.Rank) int {
	if place := s.ahead(rank, len(s.entries)) + 1; place <= topScores {
		return place
	}
	return 0
}

// PlaceOf returns where an entry stands, from 1, or 0 if it is not there.
func (s *Scores) PlaceOf(entry Score) int {
	if i := s.find(entry); i >= 0 {
		return s.ahead(entry.Rank, i) + 1
	}
	return 0
}

// Tables returns the names of a ladder's tables that have an entry.
func (s *Scores) Tables(ladder game.Ladder) (names []string) {
	for _, e := range s.entries {
		if ladder.Holds(e.Ladder) && !slices.Contains(names, e.Ladder) {
			names = append(names, e.Ladder)
		}
	}
	return names
}

// Top returns a ladder's entries in order.
func (s *Scores) Top(ladder string) []Score {
	top := make([]Score, topScores)
	for i, e := range s.entries {
		if ahead := s.ahead(e.Rank, i); e.Ladder == ladder && ahead < topScores {
			top[ahead] = e
		}
	}
	return slices.DeleteFunc(top, func(e Score) bool { return e.Ladder == "" })
}

// find returns the index of the latest entry like this one, or -1.
func (s *Scores) find(entry Score) int {
	for i, e := range slices.Backward(s.entries) {
		if e == entry {
			return i
		}
	}
	return -1
}

// add drops what has fallen off the ladders, then adds an entry. The one that
// it pushes off stays until next time, in case the new one is discarded.
func (s *Scores) add(entry Score) {
	var kept []Score
	for i, e := range s.entries {
		if s.ahead(e.Rank, i) < topScores {
			kept = append(kept, e)
		}
	}
	s.entries = append(kept, entry)
}

// TopScores stores a player's [Scores], and the records of the games that made them.
type TopScores struct {
	game     *game.Game
	items    *Items
	throttle match.Throttle
	changed  func() // follows every change
}

// Load returns the top scores as they are now.
func (t *TopScores) Load() *Scores { return parseScores(t.game, t.items.loadLines(scoresItem)) }

// edit changes the top scores, and removes the records that no entry then needs.
func (t *TopScores) edit(change func(*Scores)) error {
	var before, after []Score
	err := t.items.editLines(scoresItem, func(lines []string) []string {
		s := parseScores(t.game, lines)
		before = slices.Clone(s.entries)
		change(s)
		after = s.entries
		return s.lines()
	})
	for _, e := range before {
		if err == nil && e.Replay != "" && !slices.ContainsFunc(after, func(kept Score) bool { return kept.Replay == e.Replay }) {
			t.items.set(replayPrefix+e.Replay, "")
		}
	}
	t.changed()
	return err
}

// enter stores a finished game's top score and its record. It returns the entry, or nil.
func (t *TopScores) enter(m *match.Match, name string, witnessed bool) *Score {
	rank, err := m.Rank()
	if err != nil || t.Load().Place(rank) == 0 {
		return nil
	}
	entry := Score{Rank: rank, Name: name, Date: t.items.today(), Witnessed: witnessed}
	if text := m.Record(); len(text) <= longestReplay {
		err := t.items.set(replayPrefix+digest(text), text)
		if err == nil {
			entry.Replay = digest(text)
		}
	}
	err = t.edit(func(s *Scores) { s.add(entry) })
	if err != nil {
		return nil
	}
	return &entry
}

func digest(text string) string {
	var h game.Hash
	for _, b := range []byte(text) {
		h.Int(int(b))
	}
	return h.String()
}

// Rename puts another name to an entry, and returns the entry as it then is.
func (t *TopScores) Rename(entry Score, name string) Score {
	renamed := entry
	renamed.Name = name
	t.edit(func(s *Scores) {
		if i := s.find(entry); i >= 0 {
			s.entries[i] = renamed
		}
	})
	return renamed
}

// RenameAll puts a name to the entries that have the default name or one of some others.
func (t *TopScores) RenameAll(others []string, name string) {
	renames := func(e Score) bool {
		return e.Name != name && (e.Name == defaultName || slices.Contains(others, e.Name))
	}
	if !slices.ContainsFunc(t.Load().entries, renames) {
		return
	}
	t.edit(func(s *Scores) {
		for i, e := range s.entries {
			if renames(e) {
				s.entries[i].Name = name
			}
		}
	})
}

// Discard removes an entry.
func (t *TopScores) Discard(entry Score) {
	t.edit(func(s *Scores) {
		if i := s.find(entry); i >= 0 {
			s.entries = slices.Delete(s.entries, i, i+1)
		}
	})
}

// Replay returns the game that made an entry.
func (t *TopScores) Replay(entry Score) (*match.Match, error) {
	return t.throttle.Replay(t.items.Load(replayPrefix+entry.Replay), t.game)
}
