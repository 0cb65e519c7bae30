package mahjongg

import "arcade/internal/game"

// A warning stands between a ranked game and the first command that would unrank
// it. It is a note and no dialog, and giving the command again goes through, so
// that it costs one key to a player who does not care.
type warning struct {
	host  game.Host
	notes *notes
	about command // what it last held back
	text  string
}

// pending returns the command that waits for a yes, or "".
func (w *warning) pending() command {
	if w.notes.latest.text != w.text {
		return ""
	}
	return w.about
}

// needed reports whether the game has a rank to lose. With no pair left, it cannot be won as it stands.
func (w *warning) needed() bool {
	return !w.notes.stuck && w.host.Preferences().On(warnPreference) && w.host.Mark().Counts()
}

// holdsBack reports whether the player has been asked about a command, in place of having it.
func (w *warning) holdsBack(c command, what string) bool {
	if w.pending() == c || !w.needed() {
		return false
	}
	w.about, w.text = c, what+" makes this game unranked. Go on?"
	w.notes.prompt(w.text, choice{"Yes", sayYes}, choice{"No", sayNo}, choice{"Always", sayAlways})
	return true
}
