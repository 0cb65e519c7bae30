package api

// A Score is an entry of a world table.
type Score struct {
	ID        int64  `json:"id"`
	Game      string `json:"game"`
	Table     string `json:"table"`
	Place     int    `json:"place"` // within its division; 0 if it is hidden by a ban, or is below 200 in a player's list
	Name      string `json:"name"`
	Key       int    `json:"key"` // what the table is ranked by: the score, or the time
	Score     int    `json:"score"`
	Millis    int    `json:"ms"`
	Detail    string `json:"detail"`
	Witnessed bool   `json:"witnessed"`
	Date      string `json:"date"`    // in UTC, as 2006-01-02
	Claimed   bool   `json:"claimed"` // the name's owner sent it, and not a guest
}

// GuestMark follows a guest's name, so that the name cannot pass for a player's.
const GuestMark = " (guest)"

// ShownName returns a name as others see it.
func ShownName(name string, claimed bool) string {
	if claimed {
		return name
	}
	return name + GuestMark
}

// ShownName returns the score's name as others see it.
func (s Score) ShownName() string { return ShownName(s.Name, s.Claimed) }

// A SubmittedScore is the answer to POST api/scores.
type SubmittedScore struct {
	Score
	Verdict string `json:"verdict"` // a sentence that tells the player where the score came
}

// A RecentScore is one of the newest entries of the world tables.
type RecentScore struct {
	Score
	// Description follows the name: "reached place 2 in Quix with 1250".
	Description string `json:"deed"`
}

// A TableHeading names a world table, and says how to read it.
type TableHeading struct {
	Game   string `json:"game"`
	Table  string `json:"table"`
	Title  string `json:"title"`
	Date   string `json:"date,omitempty"` // of a daily board
	ByTime bool   `json:"byTime"`
	Detail string `json:"detail"` // the heading of that column, if the table has one
}
