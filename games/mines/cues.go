package mines

import "arcade/internal/game"

// The cues.
const (
	cueUncover = "uncover"
	cueOpening = "opening" // several cells at once
	cueFlag    = "flag"
	cueUnflag  = "unflag"
	cueLayer   = "layer"
	cueLoss    = "loss"
	cueWin     = "win"
)

var cues = []game.Cue{
	{Name: cueUncover, Tones: []game.Tone{{Wave: game.Sine, Length: 80, From: 520, To: 640, Volume: 30}}},
	{Name: cueOpening, Tones: []game.Tone{
		{Wave: game.Sine, Length: 110, From: 392, Volume: 24},
		{Wave: game.Sine, Start: 55, Length: 110, From: 523, Volume: 24},
		{Wave: game.Sine, Start: 110, Length: 200, From: 659, Volume: 24},
	}},
	{Name: cueFlag, Vibrate: 15, Tones: []game.Tone{
		{Wave: game.Triangle, Length: 60, From: 880, Volume: 26},
		{Wave: game.Triangle, Start: 50, Length: 110, From: 1175, Volume: 26},
	}},
	{Name: cueUnflag, Tones: []game.Tone{{Wave: game.Triangle, Length: 130, From: 990, To: 700, Volume: 24}}},
	{Name: cueLayer, Tones: []game.Tone{{Wave: game.Triangle, Length: 55, From: 294, Volume: 24}}},
	{Name: cueLoss, Vibrate: 160, Tones: []game.Tone{
		{Wave: game.Noise, Length: 600, From: 700, To: 90, Volume: 36},
		{Wave: game.Triangle, Length: 800, From: 196, To: 55, Volume: 36},
	}},
	{Name: cueWin, Vibrate: 60, Tones: []game.Tone{
		{Wave: game.Triangle, Length: 200, From: 523, Volume: 24},
		{Wave: game.Triangle, Start: 120, Length: 200, From: 659, Volume: 24},
		{Wave: game.Triangle, Start: 240, Length: 200, From: 784, Volume: 24},
		{Wave: game.Triangle, Start: 360, Length: 650, From: 1047, Volume: 26},
	}},
}

func (d *display) sound(cue string) { d.host.Sound(game.Sound{Cue: cue}) }

// cueFor returns the cue of the last move, which uncovered so many cells.
func cueFor(r *rules, opened int) string {
	switch {
	case opened > 1:
		return cueOpening
	case opened == 1:
		return cueUncover
	case r.states[r.lastCell] == covered:
		return cueUnflag
	}
	return cueFlag
}
