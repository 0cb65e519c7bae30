package tui

import (
	"fmt"
	"slices"
	"strings"

	"arcade/internal/api"
	"arcade/internal/api/race"
	"arcade/internal/game"
	"arcade/ssh/tui/theme"
)

// roomInWords returns the oldest open room of a game that can be raced in words.
func (a *app) roomInWords() (api.OpenRoom, bool) {
	for _, room := range a.config.Arcade.Races.OpenRooms() {
		if g := game.Find(a.config.Games, room.Game); g != nil && !g.Stepped() {
			return room, true
		}
	}
	return api.OpenRoom{}, false
}

// racesInWords is what the lobby says of races. Joining and watching are typed
// commands, so that the lobby's numbers stay the same as races come and go.
func (a *app) racesInWords() (text string) {
	if a.config.Arcade == nil {
		return ""
	}
	if room, ok := a.roomInWords(); ok {
		text = waitingText(room) + " Type join to race.\n"
	}
	if len(a.config.Arcade.Races.Running()) > 0 {
		text += "A race is on. Type watch to hear how it stands."
	}
	return text
}

// answerAboutRaces reports whether a line typed in the lobby was one of those commands.
func (a *app) answerAboutRaces(command string) bool {
	switch verb, name, _ := strings.Cut(command, " "); {
	case a.config.Arcade == nil:
		return false
	case verb == "watch":
		a.watchInWords(name)
	case command == "join":
		if room, ok := a.roomInWords(); ok {
			a.joinRoom(room)
		} else {
			a.output.lines = []string{"Nobody is waiting to race just now. To wait for a rival, open a game and choose New game, Race, Race anyone."}
		}
	default:
		return false
	}
	return true
}

// watchInWords tells how the races stand: all of them, or with a name that racer's.
func (a *app) watchInWords(name string) {
	races := a.config.Arcade.Races.Running()
	d := &game.Dialog{Title: "Live races", Text: "Nobody is racing just now."}
	if name != "" {
		races = slices.DeleteFunc(races, func(r api.LiveRace) bool { return !hasRacer(r, name) })
		d.Text = game.Quote(name) + " is not racing just now."
	}
	var lines []string
	for _, r := range races {
		lines = append(lines, "A race at "+r.Title+".")
		for _, p := range r.Players {
			if p.State != race.Waiting {
				lines = append(lines, fmt.Sprintf("Place %d: %s, %s, %s.", p.Place, theme.Clean(p.Name), racerResult(r, p), racerDoing(p)))
			}
		}
	}
	if lines != nil {
		d.Text = strings.Join(lines, "\n")
	}
	d.Buttons = []game.Button{{Label: "Look again", Do: func() { a.watchInWords(name) }}, game.Back}
	a.dialogs.Show(d)
}
