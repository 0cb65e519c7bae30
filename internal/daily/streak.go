package daily

// Streaks returns the days in a row up to today, and the longest such run ever. It is given
// the days on which a board was [Finished], in rising order, and a day may be repeated. A
// streak that reaches yesterday still stands, because today's board may yet be played.
func Streaks(days []int, today int) (current, best int) {
	last := 0
	for _, day := range days {
		if day > today || current > 0 && day == last {
			continue
		}
		if day != last+1 {
			current = 0
		}
		current++
		last, best = day, max(best, current)
	}
	if last < today-1 {
		current = 0
	}
	return current, best
}
