package play

import (
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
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

// A scoreEntry is a line of the top scores. It is stored as its fields, with
// tabs between them.
type scoreEntry struct {
	game.Rank
	name, date string
	replay     string // ends the name of the item that holds its record, if one does
	witnessed  bool
}

// scores are a player's top scores on all of a game's ladders, in the order
// that they were made.
type scores struct {
	game    *game.Game
	entries []scoreEntry
	unknown []string // stored lines that could not be read, and are kept
}

func readScores(g *game.Game, l *locker) *scores {
	s := &scores{game: g}
	for _, line := range l.loadLines(scoresItem) {
		if f := strings.Split(line, "\t"); len(f) >= 6 && strings.Trim(f[5], "0123456789abcdef") == "" && game.CheckName(f[2]) == nil {
			if key, err := strconv.Atoi(f[1]); err == nil {
				s.entries = append(s.entries, scoreEntry{game.Rank{Ladder: f[0], Key: key, Detail: f[4]}, f[2], f[3], f[5], len(f) > 6 && f[6] == witnessedMark})
				continue
			}
		}
		s.unknown = append(s.unknown, line)
	}
	return s
}

func (s *scores) store(l *locker) {
	var lines []string
	for _, e := range s.entries {
		fields := []string{e.Ladder, strconv.Itoa(e.Key), e.name, e.date, e.Detail, e.replay}
		if e.witnessed {
			fields = append(fields, witnessedMark)
		}
		lines = append(lines, strings.Join(fields, "\t"))
	}
	l.storeLines(scoresItem, append(lines, s.unknown...))
}

// ahead counts the entries that stand above a rank made after the first few.
// A tie goes to the earlier one.
func (s *scores) ahead(rank game.Rank, earlier int) (count int) {
	byTime := slices.ContainsFunc(s.game.Ladders, func(l game.Ladder) bool { return l.Name == rank.Ladder && l.ByTime })
	for i, e := range s.entries {
		if e.Ladder == rank.Ladder && (e.Key == rank.Key && i < earlier || e.Key != rank.Key && (e.Key < rank.Key) == byTime) {
			count++
		}
	}
	return count
}

// place returns where a new rank would come, from 1, or 0 for nowhere.
func (s *scores) place(rank game.Rank) int {
	if place := s.ahead(rank, len(s.entries)) + 1; place <= topScores {
		return place
	}
	return 0
}

// add drops what has fallen off the ladders, then adds an entry. The one that
// it pushes off stays until next time, in case the new one is discarded.
func (s *scores) add(entry scoreEntry, l *locker) {
	var kept []scoreEntry
	for i, e := range s.entries {
		if s.ahead(e.Rank, i) < topScores {
			kept = append(kept, e)
		} else {
			e.dropReplay(l)
		}
	}
	s.entries = append(kept, entry)
}

// find returns the index of the latest entry like this one, or -1.
func (s *scores) find(entry *scoreEntry) int {
	for i, e := range slices.Backward(s.entries) {
		if entry != nil && e == *entry {
			return i
		}
	}
	return -1
}

func (e scoreEntry) dropReplay(l *locker) {
	if e.replay != "" {
		l.store(replayPrefix+e.replay, "")
	}
}

// top returns a ladder's entries in order.
func (s *scores) top(ladder string) []scoreEntry {
	top := make([]scoreEntry, topScores)
	for i, e := range s.entries {
		if ahead := s.ahead(e.Rank, i); e.Ladder == ladder && ahead < topScores {
			top[ahead] = e
		}
	}
	return slices.DeleteFunc(top, func(e scoreEntry) bool { return e.Ladder == "" })
}

// enterScore stores a finished game's top score at once, under the last name
// used, so that closing the window loses nothing. It returns the entry, or nil.
func (c *Cabinet) enterScore(m *Match) *scoreEntry {
	rank, err := m.Rank()
	s := readScores(c.game, &c.locker)
	if err != nil || s.place(rank) == 0 {
		return nil
	}
	entry := scoreEntry{Rank: rank, name: c.playerName(), date: c.config.Today(), witnessed: c.witnessed}
	if text := m.Record(); len(text) <= longestReplay {
		var h game.Hash
		for _, b := range []byte(text) {
			h.Int(int(b))
		}
		if c.locker.store(replayPrefix+h.String(), text) == nil {
			entry.replay = h.String()
		}
	}
	s.add(entry, &c.locker)
	s.store(&c.locker)
	return &entry
}

func (c *Cabinet) playerName() string {
	if c.config.Name != "" {
		return c.config.Name
	}
	return c.habits.name
}
