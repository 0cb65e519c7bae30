package cabinet

import (
	"arcade/internal/game"
	"arcade/internal/match"
)

// A Calendar knows the date, and which boards are the daily ones.
type Calendar struct {
	game  *game.Game
	today func() string
	day   func() int // nil if the front end has no calendar

	// The last answer of DayOf is kept, since finding it may deal a board.
	asked    *match.Match
	askedDay int
}

// Today returns the local date, as 2006-01-02.
func (c *Calendar) Today() string { return c.today() }

// Day returns the day since 1970 in UTC, or 0 if the front end has no calendar.
func (c *Calendar) Day() int {
	if c.day == nil {
		return 0
	}
	return c.day()
}

// DayOf returns the recent day whose board a match is, or 0.
func (c *Calendar) DayOf(m *match.Match) int {
	if c.asked != m && c.Day() != 0 {
		c.asked = m
		c.askedDay, _ = m.Day(c.Day())
	}
	return c.askedDay
}

// dayOfSeed returns the recent day whose board has a seed, whatever its options, or 0.
func (c *Calendar) dayOfSeed(seed uint32) int {
	for day := c.Day(); day > max(c.Day()-match.DailyDays, 0); day-- {
		if match.DailyOpening(c.game, day).Seed == seed {
			return day
		}
	}
	return 0
}

// IsToday reports whether a match is on today's board.
func (c *Calendar) IsToday(m *match.Match) bool { return c.Day() != 0 && c.DayOf(m) == c.Day() }
