package player

import "slices"

// lessonsItem has a line for each lesson that has been passed.
const lessonsItem = "lessons"

// PassedLessons returns the names of the lessons that the player has passed.
func (p *Player) PassedLessons() []string { return p.Items.loadLines(lessonsItem) }

// PassLesson notes that the player has passed a lesson.
func (p *Player) PassLesson(name string) {
	p.Items.editLines(lessonsItem, func(names []string) []string {
		if slices.Contains(names, name) {
			return names
		}
		return append(names, name)
	})
}

// ForFigures returns a storage that has the player's settings and tile sets but no saved
// game. All that is written to it is forgotten, except which lessons have been passed.
func ForFigures(real Storage) Storage {
	written := Memory{}
	for _, sl := range slots {
		written[sl.save] = ""
	}
	return redirection{overlay{real, written}, lessonsItem, real}
}

// An overlay reads a storage, and keeps its own writes in memory.
type overlay struct {
	under   Storage
	written Memory
}

func (o overlay) Load(item string) (string, error) {
	if text, ok := o.written[item]; ok {
		return text, nil
	}
	return o.under.Load(item)
}

func (o overlay) Swap(item, old, text string) (bool, error) {
	stored, err := o.Load(item)
	if err != nil || stored != old {
		return false, err
	}
	o.written[item] = text
	return true, nil
}
