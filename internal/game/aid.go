package game

// An Aid is help that a game's rules know nothing of. The record notes it in a header,
// and the game is then never ranked.
type Aid string

// The aids. Untimed is never replaced by Hinted.
const (
	Hinted  Aid = "hint"
	Untimed Aid = "untimed"
)
