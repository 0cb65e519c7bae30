package mahjongg

import (
	"strconv"

	"arcade/internal/game"
)

// noteTime is how long an announcement stays.
const noteTime game.Millis = 4000

const (
	notInTournament = "That is not allowed in a tournament."
	notInRace       = "That is not allowed in a race."
)

// A note is a sentence for the player, and what can be done about it.
type note struct {
	text    string
	choices []choice
	fault   bool
}

var (
	stuckNote           = note{text: "No free tiles match.", choices: []choice{{"Undo", doUndo}, {"Why?", doCanWin}, {"New", doNew}}}
	shuffleNote         = note{text: stuckNote.text, choices: []choice{{"Undo", doUndo}, {"Shuffle", doShuffle}, {"New", doNew}}}
	raceStuckNote       = note{text: stuckNote.text, choices: []choice{{"Undo", doUndo}}}
	tournamentStuckNote = note{text: stuckNote.text, choices: []choice{{"Finish", doQuit}}}
)

// notes decides what stands below the board, and says it too.
type notes struct {
	host  game.Host
	rules *rules

	latest note
	until  game.Millis // by the clock
	stuck  bool
	ending note
}

// current returns the note to show, which may be empty.
func (n *notes) current() note {
	switch {
	case !n.rules.underWay():
		return n.ending
	case n.latest.text != "" || !n.stuck:
		return n.latest
	case n.rules.tournament:
		return tournamentStuckNote
	case n.host.Mode() == game.ModeRace:
		return raceStuckNote
	case !n.rules.onTurtle():
		return shuffleNote
	}
	return stuckNote
}

// show shows a sentence and its choices until something else happens.
func (n *notes) show(text string, choices ...choice) {
	n.latest, n.until = note{text: text, choices: choices}, game.Never
}

// prompt shows a sentence, and says it.
func (n *notes) prompt(text string, choices ...choice) {
	n.show(text, choices...)
	n.host.Say(text)
}

// announce is a prompt that goes after a while.
func (n *notes) announce(text string) {
	n.prompt(text)
	n.until = n.host.Clock() + noteTime
}

func (n *notes) refuse(why string) {
	n.announce(why)
	n.latest.fault = true
	n.host.Sound(game.Sound{Cue: refusalCue})
	if n.host.Surface().Terminal {
		n.host.Ring()
	}
}

// onTouch shows other words for the last note where tiles are tapped, and so have no columns
// and rows to be known by. What was said stands.
func (n *notes) onTouch(text string) {
	if surface := n.host.Surface(); surface.Touch && !surface.Terminal {
		n.latest.text = text
	}
}

// announceEnd gives the result. After a turn in a tournament it also leads to the standings.
func (n *notes) announceEnd(wasTurn bool) {
	r := n.rules
	text := "Game over, with " + strconv.Itoa(r.Score()) + " tiles left."
	if r.outcome == game.Won {
		board := "board " + strconv.Itoa(int(r.number))
		if n.host.Mode() == game.ModeRace { // Others may still be playing it.
			board = "the board"
		}
		text = "You cleared " + board + " in " + n.host.Now().String() + "."
	} else if r.timeUp && r.tournament {
		text = "Time is up, with " + strconv.Itoa(r.Score()) + " tiles left."
	}
	n.ending = note{text: text}
	if wasTurn {
		n.ending.choices = []choice{{"Standings", doTournament}}
	}
	n.host.Say(text)
}

// checkStuck works out whether the board has no pair left. It is kept, since a
// frame must not allocate.
func (n *notes) checkStuck() bool {
	n.stuck = n.rules.board.AppendPairs(nil) == nil
	return n.stuck
}

func (n *notes) clear() { n.latest = note{} }

// dismiss ends an announcement early. A prompt stays.
func (n *notes) dismiss() {
	if n.until != game.Never {
		n.clear()
	}
}

func (n *notes) update(pace *game.Pace) {
	if n.host.Clock() >= n.until {
		n.clear()
	}
	if n.latest.text != "" {
		pace.At(n.until)
	}
}
