package api

// A DailyOutcome says how a first attempt at a daily board ended.
type DailyOutcome string

// The outcomes. A game that is ranked by score always ends as lost, unless it is given up.
const (
	DailyWon     DailyOutcome = "won"
	DailyLost    DailyOutcome = "lost"
	DailyGivenUp DailyOutcome = "given_up"
)

// A DailyResult is a player's first attempt at one game's board of one day.
type DailyResult struct {
	Game    string       `json:"game"`
	Day     int          `json:"day"` // counted from 1970, in UTC
	Outcome DailyOutcome `json:"outcome"`
	// Key is the score. In a game that is ranked by time, it is the milliseconds of a
	// win, or else the thousandths of the board that were done.
	Key int `json:"key"`
	// Helped marks a result that is not ranked: a win that used a hint or an undo, or a
	// score that was made in words, where time waits for the player.
	Helped bool   `json:"helped,omitempty"`
	Text   string `json:"text"` // "1250", "won in 1:23.4" or "lost at 40%"
}

// A PlayerPage is what anybody may know of a named player: the answer to GET api/players/by-name/NAME.
type PlayerPage struct {
	Name       string        `json:"name"`
	Streak     int           `json:"streak"` // in days
	BestStreak int           `json:"best_streak"`
	Bests      []PlayerBest  `json:"bests"`
	Results    []DailyResult `json:"results"` // of the last 14 days, the latest first
}

// A PlayerBest is a player's best entry in a world table that is not a daily board's.
type PlayerBest struct {
	Score
	Title string `json:"title"` // of the game, and of the table if the game has several
	Text  string `json:"text"`  // the score or the time
}
