package ssh

import (
	"errors"

	"arcade/internal/game"
	"arcade/ssh/tui"
)

// text plays in words. It takes a game with its flags, a race, watch or a replay, or opens the lobby.
func (v *session) text(args []string) error {
	v.words = true
	switch {
	case len(v.config.Games) == 0:
		return usageError{errors.New("this site has no games: try manual, which prints its pages")}
	case len(args) == 0:
		return v.runTerminal(tui.Config{})
	case args[0] == "--daily" && len(args) == 1:
		return v.runTerminal(tui.Config{Daily: true})
	case args[0] == "--help" || args[0] == "-h":
		return v.help(nil)
	case game.Lower(args[0]) == "race":
		return v.race(args[1:])
	case game.Lower(args[0]) == "watch":
		return v.watch(args[1:])
	case game.Lower(args[0]) == "replay":
		return v.replay(args[1:])
	}
	return v.play(args)
}
