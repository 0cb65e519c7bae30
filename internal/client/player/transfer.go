package player

import (
	"errors"
	"strings"

	"arcade/internal/game"
	"arcade/internal/match"
)

// latestItem returns the item of the game that a storage would open on. See [Player.LatestSaves].
func latestItem(storage Storage) string {
	activity, _ := storage.Load(activityItem)
	lines, _ := splitLines(activityItem, activity)
	if day := parseActivity(lines).resume; day != 0 {
		item := slots[dailySlot(day)].save
		if text, _ := storage.Load(item); text != "" {
			return item
		}
	}
	return saveItem
}

// HasSave reports whether a storage holds a game to go on with.
func HasSave(storage Storage) bool {
	text, _ := storage.Load(latestItem(storage))
	return text != ""
}

// HasBegunSave is [HasSave] for a game in which a move has been made. It does not open the game.
func HasBegunSave(storage Storage) bool {
	text, _ := storage.Load(latestItem(storage))
	for line := range strings.Lines(text) {
		if isEntry := line[0] >= '0' && line[0] <= '9'; isEntry && !isPauseOrEnd(line) {
			return true
		}
	}
	return false
}

// Export returns the record of the game that a storage would open on.
func Export(g *game.Game, storage Storage, throttle match.Throttle) (string, error) {
	text, err := storage.Load(latestItem(storage))
	if err != nil {
		return "", err
	}
	if text == "" {
		return "", errors.New("you have no saved game of " + g.Title)
	}
	// A damaged save is let out as it is, for the player to mend.
	if m, err := throttle.Replay(text, g); errors.Is(err, match.ErrInterrupted) {
		return "", err
	} else if err == nil {
		if err := m.CheckExport(); err != nil {
			return "", err
		}
		settings, err := storage.Load(settingsItem)
		if err != nil {
			return "", err
		}
		lines, _ := splitLines(settingsItem, settings)
		m.Leave(parseSettings(g, lines).Preferences)
		text = m.Record()
	}
	return text, ClearWitness(storage)
}

// Install makes a match the game that a storage has saved, as [Saves.Adopt]
// does. It returns what the player should know. A daily board goes to its own save, and
// is refused unless it is, or goes on with, the first attempt.
func Install(m *match.Match, today int, storage Storage, throttle match.Throttle) (notice string, err error) {
	p := Open(m.Game, Config{Storage: storage, Throttle: throttle, Tell: func(told string) { notice = told }})
	saves := p.Saves
	day, isDaily := m.Day(today)
	if isDaily {
		saves = p.DailySaves(day)
	}
	old := saves.Load()
	if isDaily {
		holds := old.Match != nil && old.Match.Board() == m.Board()
		if p.Activity.HasResult(day) || holds && Displaces(m, old) || !holds && day != today {
			return "", errors.New("that game is on a daily board, where only your first attempt on its day counts")
		}
	}
	if _, err := saves.Adopt(m, old); err != nil {
		if notice != "" {
			err = errors.New(notice)
		}
		return "", err
	}
	if isDaily {
		p.Activity.NotePlay(today, day, m)
	}
	return notice, nil
}
