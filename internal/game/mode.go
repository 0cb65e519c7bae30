package game

// A Mode says whose game is on the screen, and why.
type Mode uint8

// The modes.
const (
	ModeTitle    Mode = iota // there is no game
	ModeOwn                  // the player's own, which is saved and ranked
	ModePractice             // the player's, but it does not count
	ModeAttract              // the autoplayer's, begun because the title was left alone
	ModeDemo                 // the autoplayer's, asked for
	ModeReplay               // a record
	ModeLive                 // somebody else's, as it is played
	ModeRace                 // the player's, against a rival
	ModeFigure               // a manual's figure or lesson, which the player may take over
	ModeReview               // a position from a finished game, which the player may try again
)

// Watched reports whether the game is only being watched.
func (m Mode) Watched() bool {
	return m == ModeAttract || m == ModeDemo || m == ModeReplay || m == ModeLive
}

// Own reports whether the player is at their own game or its title. No other mode may
// change their statistics or their saved position.
func (m Mode) Own() bool { return m == ModeOwn || m == ModeTitle }

// PlaysAgain reports whether the Play button starts a new game for the player once this
// game is over.
func (m Mode) PlaysAgain() bool { return m == ModeOwn || m == ModePractice }

// Banner returns the word that marks a watched game on the screen, or "".
func (m Mode) Banner() string {
	switch m {
	case ModeAttract, ModeDemo:
		return "DEMO"
	case ModeReplay:
		return "REPLAY"
	case ModeLive:
		return "LIVE"
	}
	return ""
}
