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
)

// A scoreEntry is a line of the top scores. It is stored as its fields, with
// tabs between them.
type scoreEntry struct {
	game.Rank
	name, date string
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
		if f := strings.Split(line, "\t"); len(f) == 5 && game.CheckName(f[2]) == nil {
			if key, err := strconv.Atoi(f[1]); err == nil {
				s.entries = append(s.entries, scoreEntry{game.Rank{Ladder: f[0], Key: key, Detail: f[4]}, f[2], f[3]})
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
		lines = append(lines, strings.Join([]string{e.Ladder, strconv.Itoa(e.Key), e.name, e.date, e.Detail}, "\t"))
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
func (s *scores) add(entry scoreEntry) {
	var kept []scoreEntry
	for i, e := range s.entries {
		if s.ahead(e.Rank, i) < topScores {
			kept = append(kept, e)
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

func (s *scores) table(ladder game.Ladder, mark *scoreEntry) game.Table {
	table := game.Table{Title: ladder.Title, Headings: []string{"#", "Name", "Score", ladder.Detail, "Date"}}
	if ladder.ByTime {
		table.Headings[2] = "Time"
	}
	rows := make([][]string, topScores)
	for i, e := range s.entries {
		if ahead := s.ahead(e.Rank, i); e.Ladder == ladder.Name && ahead < topScores {
			rows[ahead] = []string{strconv.Itoa(ahead + 1), e.name, keyText(ladder, e.Key), e.Detail, e.date}
			if i == s.find(mark) {
				table.Mark = ahead + 1
			}
		}
	}
	table.Rows = slices.DeleteFunc(rows, func(row []string) bool { return row == nil })
	if ladder.Detail == "" {
		table.Headings = slices.Delete(table.Headings, 3, 4)
		for i, row := range table.Rows {
			table.Rows[i] = slices.Delete(row, 3, 4)
		}
	}
	return table
}

func keyText(ladder game.Ladder, key int) string {
	if ladder.ByTime {
		return game.Millis(key).String() + "." + strconv.Itoa(key%1000/100)
	}
	return strconv.Itoa(key)
}

// enterScore stores a finished game's top score at once, under the last name
// used, so that closing the window loses nothing. It returns the entry, or nil.
func (c *Cabinet) enterScore(m *Match) *scoreEntry {
	rank, err := m.Rank()
	s := readScores(c.game, &c.locker)
	if err != nil || s.place(rank) == 0 {
		return nil
	}
	entry := scoreEntry{rank, c.habits.name, c.config.Today()}
	s.add(entry)
	s.store(&c.locker)
	return &entry
}

// askForName lets the player put a name to the new top score, or discard it.
func (c *Cabinet) askForName() {
	entry := c.newTop
	c.newTop = nil
	s := readScores(c.game, &c.locker)
	i := s.find(entry)
	if i < 0 {
		return // it could not be stored, and the player has been told
	}
	edit := func(change func(s *scores, i int)) {
		s := readScores(c.game, &c.locker)
		if i := s.find(entry); i >= 0 {
			change(s, i)
			s.store(&c.locker)
		}
	}
	keep := func(form game.Values) error {
		name := form[game.NameField.Name]
		if err := game.CheckName(name); err != nil {
			return err
		}
		edit(func(s *scores, i int) { s.entries[i].name = name })
		entry.name = name
		c.changeHabits(func(h *habits) { h.name = name })
		c.open(func() *game.Dialog { return c.scoresPage(entry) })
		return nil
	}
	discard := func() { edit(func(s *scores, i int) { s.entries = slices.Delete(s.entries, i, i+1) }) }
	c.open(func() *game.Dialog {
		return &game.Dialog{
			Title:   "A top score",
			Text:    "That game takes place " + strconv.Itoa(s.ahead(entry.Rank, i)+1) + " in your top ten.",
			Fields:  filled(game.Settings{game.NameField}, game.Values{game.NameField.Name: entry.name}),
			Buttons: []game.Button{{Label: "Keep", Submit: keep}, {Label: "Discard", Do: discard}},
		}
	})
}

func (c *Cabinet) scoresPage(mark *scoreEntry) *game.Dialog {
	d := &game.Dialog{Title: "Top scores", Buttons: []game.Button{closeButton}}
	s := readScores(c.game, &c.locker)
	for _, ladder := range c.game.Ladders {
		if table := s.table(ladder, mark); len(table.Rows) > 0 && (mark == nil || table.Mark > 0) {
			d.Tables = append(d.Tables, table)
		}
	}
	if d.Tables == nil {
		d.Text = "None yet."
	}
	if c.Phase() == game.Over {
		if _, err := c.match.Rank(); err != nil {
			d.Text = strings.TrimSpace(d.Text + " The last game is not ranked: " + err.Error() + ".")
		}
	}
	return d
}
