package cabinet

import (
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
)

// CatchUp shows what another window has played while this one was idle, and
// reports whether there was any catching up to do.
func (o *OwnGame) CatchUp() bool {
	if o.dialogs.Showing(TwoWindowsID) || o.dialogs.Showing(TwoDevicesID) {
		return false // showing another game would close the question, and lose its answer
	}
	idle := o.display.own.Mode == game.ModeTitle && o.dialogs.Empty() || o.UnderWay() && o.display.own.Phase() == game.Paused
	if !idle || o.unsaved || !o.saves.Stale(o.version) {
		return false
	}
	o.follow(o.saves.Load())
	return true
}

func (o *OwnGame) follow(theirs player.Saved) {
	switch mine := o.display.own.Match; {
	case mine != nil && theirs.Match == nil:
		o.messages.TellUntilPlay("This game has ended in another window.")
	case mine != nil && mine.Begun() && !theirs.Match.Continues(mine):
		o.messages.TellUntilPlay("This game was ended or set aside in another window, which has saved a different one.")
	default:
		o.messages.TellUntilPlay("This game went on in another window, and has caught up.")
	}
	o.show(theirs, game.Paused)
	o.guard.Deactivate()
}

// yieldTo gives way to the game that another window saved while this one played.
// This one is set aside, and the player may have it back.
func (o *OwnGame) yieldTo(theirs player.Saved) {
	mine := o.display.own.Match
	mine.Leave(o.player.Settings.Preferences)
	if err := o.saves.SetAside(mine); err != nil {
		o.messages.Tell("Not saved: another window saved a different game, and " + err.Error() + ". You can play on.")
		return
	}
	o.show(theirs, game.Paused)
	o.guard.Deactivate()
	o.messages.TellUntilPlay("Another window saved a different game. Both are kept.")
	o.dialogs.Show(&game.Dialog{ID: TwoWindowsID, Title: "Two games", Text: "Another window saved a different game. Which will you play? The other is set aside.", Buttons: []game.Button{
		{Label: "This window's", Commits: true, Detail: standing(mine), Do: func() {
			o.dialogs.Report("Two games", o.ChangeStored(func() error { return o.saves.TakeUp(mine.Record()) }))
		}},
		{Label: "The other window's", Detail: standing(theirs.Match), Do: func() { o.CatchUp() }},
	}})
}

// The IDs of the dialogs that ask which of two games to go on with.
const (
	TwoWindowsID = "two windows"
	TwoDevicesID = "two devices"
)

// standing tells one game from another, for a player who must choose between them.
func standing(m *match.Match) string {
	if m == nil {
		return "ended"
	}
	return ResultText(m.Game, m.Progress()) + " at " + m.Now().String()
}
