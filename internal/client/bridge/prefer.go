package bridge

import (
	"cmp"

	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
)

// Prefer sets one of a game's preferences for a tool's page, and returns why it cannot, or "".
// It needs no open game.
func (e *Engine) Prefer(gameID, name, value string) (problem string) {
	g := game.Find(e.Storage.games, gameID)
	if g == nil {
		return match.UnknownGame(gameID, e.Storage.games).Error()
	}
	if err := g.Preferences.Set(game.Values{}, name, value); err != nil {
		return err.Error()
	}
	told := ""
	p := player.Open(g, player.Config{Storage: e.Storage.summarised(gameID), Today: e.today, Tell: func(notice string) { told = notice }})
	p.ChangeSettings(func(settings *player.Settings) { settings.Preferences[name] = value })
	p.ReadSettings()
	if p.Settings.Preferences[name] != value {
		return cmp.Or(told, "the game's settings cannot be changed")
	}
	return ""
}
