package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/internal/game"
)

const (
	fadeTime    game.Millis = 260
	victoryTime game.Millis = 5000
	frameTime   game.Millis = 50
	flightFrame game.Millis = 16
)

// An animation times what moves by itself: a pair as it goes, and the victory screen.
type animation struct {
	host                              game.Host
	fading                            layout.Pair
	fadeFrom, fadeUntil, victoryUntil game.Millis // by the clock
}

func (a *animation) fade(pair layout.Pair) {
	a.fading, a.fadeFrom, a.fadeUntil = pair, a.host.Clock(), a.host.Clock()+fadeTime
	if a.host.Mode().Watched() {
		a.fadeUntil += fadeTime // nobody saw the pair being picked
	}
}

func (a *animation) stopFade() { a.fadeUntil = 0 }

// fades reports whether a tile that was removed is still to be seen.
func (a *animation) fades(place layout.Place) bool {
	return (place == a.fading[0] || place == a.fading[1]) && a.host.Clock() < a.fadeUntil
}

// flown returns how much of the way the two tiles of that pair have come to meet, in per cent.
// They gather speed, and rest together for the last fifth of their time.
func (a *animation) flown(surface game.Surface) int {
	if surface.Calm {
		return 0
	}
	time := min(125*int(a.host.Clock()-a.fadeFrom)/int(a.fadeUntil-a.fadeFrom), 100)
	return time * time / 100
}

func (a *animation) celebrate() {
	a.stopFade()
	a.victoryUntil = a.host.Clock() + victoryTime
}

func (a *animation) celebrating() bool { return a.host.Clock() < a.victoryUntil }

// skipVictory does nothing in the first second, when a key was meant for the last pair.
func (a *animation) skipVictory() {
	if now := a.host.Clock(); now > a.victoryUntil-victoryTime+1000 {
		a.victoryUntil = now
	}
}

// victoryAge returns how long the victory screen has been moving.
func (a *animation) victoryAge(surface game.Surface) game.Millis {
	if a.celebrating() && !surface.Calm {
		return victoryTime - (a.victoryUntil - a.host.Clock())
	}
	return victoryTime
}

func (a *animation) update(pace *game.Pace) {
	surface := a.host.Surface()
	pace.At(a.fadeUntil)
	if a.host.Clock() < a.fadeUntil && !surface.Calm && !surface.Terminal {
		pace.After(flightFrame)
	}
	pace.HoldUntil(a.victoryUntil)
	if a.celebrating() && !surface.Calm {
		pace.After(frameTime)
	}
}
