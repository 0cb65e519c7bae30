package session

import "arcade/internal/game"

// A Policy is what a mode allows.
type Policy struct {
	Saves   bool // the game is the player's saved one
	Ranks   bool // its end goes into the profile and the top scores
	Pauses  bool
	Excuses bool // its pauses are not recorded
	Shares  bool // its record may be handed out, and watched by others
	Asks    bool // its view may open dialogs
	Sounds  bool // and play its cues
	Input   Input
	Play    PlayButton
}

// Input says what the player's input may do to a game.
type Input uint8

// The kinds of input.
const (
	Steers Input = iota // everything goes to the view
	Looks               // only what moves the camera or, in a demo, is declared InDemo
	Leaves              // any key or click ends the show
)

// A PlayButton is what the Play button does.
type PlayButton uint8

// What the Play button does.
const (
	PlaysOwn PlayButton = iota // leaves the show for the player's own game, or a new one
	Resumes                    // ends a pause, or after the end begins a new game
	Runs                       // runs a replay, or stops it
)

var policies = [...]Policy{
	game.ModeTitle:    {Asks: true},
	game.ModeOwn:      {Saves: true, Ranks: true, Pauses: true, Shares: true, Asks: true, Sounds: true, Play: Resumes},
	game.ModePractice: {Pauses: true, Shares: true, Asks: true, Sounds: true, Play: Resumes},
	game.ModeFigure:   {Pauses: true, Excuses: true, Asks: true, Sounds: true, Play: Resumes},
	game.ModeAttract:  {Input: Leaves},
	game.ModeDemo:     {Asks: true, Sounds: true, Input: Looks},
	game.ModeReplay:   {Sounds: true, Input: Looks, Play: Runs},
	game.ModeLive:     {Sounds: true, Input: Looks},
	game.ModeReview:   {Pauses: true, Excuses: true, Asks: true, Sounds: true, Play: Resumes},
	game.ModeRace:     {Pauses: true, Excuses: true, Asks: true, Sounds: true, Play: Resumes},
}

// Allows returns the policy of the session's mode.
func (s *Session) Allows() Policy {
	policy := policies[s.Mode]
	policy.Pauses = policy.Pauses && !s.nonStop && s.speed > 0
	return policy
}
