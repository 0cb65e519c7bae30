package api

import (
	"strconv"

	"arcade/internal/api/race"
)

// Live is what a visitor can see of the others: the answer to GET api/live.
type Live struct {
	Games        []LiveGame    `json:"games"`
	Races        []LiveRace    `json:"races"`
	Rooms        []OpenRoom    `json:"rooms"`
	RecentScores []RecentScore `json:"feats"`
}

// A LiveGame is what anybody may know of a game that is being played over SSH.
type LiveGame struct {
	ID       string    `json:"id"`
	Game     string    `json:"game"`
	Title    string    `json:"title"`
	Player   string    `json:"player"`
	State    GameState `json:"state"`
	Score    int       `json:"score"`
	Result   string    `json:"result"` // the score, or how much of the board is done
	Millis   int       `json:"ms"`     // in whole seconds
	Watching int       `json:"watching"`
}

// A GameState is what a live game's player is doing.
type GameState string

// The states.
const (
	Playing  GameState = "playing"
	Paused   GameState = "paused"
	Finished GameState = "finished"
	Stopped  GameState = "stopped" // the player left before the end
)

// A RaceSummary is a race as an outsider sees it, without its code or its board.
type RaceSummary struct {
	Game    string         `json:"game"`
	State   race.Phase     `json:"state"`
	Players []RacerSummary `json:"players"`
}

// A RacerSummary is a line of a [RaceSummary].
type RacerSummary struct {
	Name     string     `json:"name"`
	State    race.Phase `json:"state"`
	Score    int        `json:"score"`
	Progress int        `json:"progress"` // in percent: of the board, or else of the three minutes
	Millis   int        `json:"ms"`
	Place    int        `json:"place"`
}

// A LiveRace is a race that is being run.
type LiveRace struct {
	RaceSummary
	ID     string `json:"id"`     // tells it from other races, and is not its code
	Title  string `json:"title"`  // of its game
	ByTime bool   `json:"byTime"` // its players are compared by progress, and not by score
}

// An OpenRoom is a race that has not begun, and that anybody may join.
type OpenRoom struct {
	Game    string   `json:"game"`
	Title   string   `json:"title"` // of its game
	Code    string   `json:"code"`
	Players []string `json:"players"` // the names of those who are waiting, of whom there is at least one
}

// A Frame is a message of the spectator's socket. It has what has changed since
// the last frame, and the first frame has everything.
type Frame struct {
	Listing *LiveGame `json:"listing,omitempty"`
	Runs    []Run     `json:"runs,omitempty"`
	Error   string    `json:"error,omitempty"` // a refusal, in words
}

// A Run is cells side by side in one style. Its JSON is an array of its fields, in order.
type Run struct {
	X, Y                   int
	Text                   string // a code point to a cell
	Foreground, Background uint32 // 0xRRGGBB
	Flags                  RunFlags
}

// RunFlags are the styles of a [Run].
type RunFlags int

// The flags.
const (
	Bold RunFlags = 1 << iota
	Underlined
)

// MarshalJSON writes [x, y, text, foreground, background, flags].
func (r Run) MarshalJSON() ([]byte, error) {
	const hex = "0123456789abcdef"
	out := []byte("[" + strconv.Itoa(r.X) + "," + strconv.Itoa(r.Y) + `,"`)
	for _, c := range []byte(r.Text) {
		if c < ' ' || c == '"' || c == '\\' {
			out = append(out, '\\', 'u', '0', '0', hex[c>>4], hex[c&15])
		} else {
			out = append(out, c)
		}
	}
	out = append(out, '"')
	for _, number := range []int64{int64(r.Foreground), int64(r.Background), int64(r.Flags)} {
		out = strconv.AppendInt(append(out, ','), number, 10)
	}
	return append(out, ']'), nil
}
