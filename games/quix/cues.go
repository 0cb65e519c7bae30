package quix

import "arcade/internal/game"

const (
	fuseCue    = "fuse"
	fillCue    = "fill"
	captureCue = "capture"
	levelCue   = "level"
	manCue     = "man"
	deathCue   = "death"
)

// The tunes are all in C major, since an extra man sounds over a fill.
var cues = []game.Cue{
	{Name: fuseCue, Tones: []game.Tone{{Wave: game.Noise, Length: 130, From: 5200, To: 3600, Volume: 45}}},
	{Name: fillCue, Tones: []game.Tone{
		{Wave: game.Sine, Length: 320, From: 196, To: 523, Volume: 40},
		{Wave: game.Triangle, Start: 200, Length: 260, From: 784, Volume: 22},
	}},
	{Name: captureCue, Tones: []game.Tone{
		{Wave: game.Triangle, Length: 240, From: 1568, To: 392, Volume: 32},
		{Wave: game.Triangle, Start: 240, Length: 140, From: 659, Volume: 30},
		{Wave: game.Triangle, Start: 360, Length: 320, From: 988, Volume: 30},
	}},
	{Name: levelCue, Tones: []game.Tone{
		{Wave: game.Triangle, Length: 200, From: 392, Volume: 32},
		{Wave: game.Triangle, Start: 120, Length: 200, From: 523, Volume: 32},
		{Wave: game.Triangle, Start: 240, Length: 200, From: 659, Volume: 32},
		{Wave: game.Triangle, Start: 360, Length: 750, From: 784, Volume: 28},
		{Wave: game.Sine, Start: 360, Length: 750, From: 262, Volume: 26},
	}},
	{Name: manCue, Tones: []game.Tone{
		{Wave: game.Sine, Length: 110, From: 1319, Volume: 24},
		{Wave: game.Sine, Start: 90, Length: 320, From: 2093, Volume: 22},
	}},
	{Name: deathCue, Vibrate: 90, Tones: []game.Tone{
		{Wave: game.Noise, Length: 420, From: 1400, To: 200, Volume: 45},
		{Wave: game.Triangle, Length: 650, From: 330, To: 65, Volume: 42},
	}},
}

// claimCue returns the cue for the fill that has just been made.
func (r *rules) claimCue() string {
	switch {
	case r.bonus != nil:
		return levelCue
	case r.lastClaim.captures > 0:
		return captureCue
	}
	return fillCue
}
