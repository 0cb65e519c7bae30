package frac

import "arcade/internal/game"

// The cues.
const (
	cueTurn    = "turn"
	cueLanding = "landing"
	cueLayer   = "layer"
	cueLevel   = "level"
	cueLoss    = "loss"
	cueWin     = "win"
)

var cues = []game.Cue{
	{Name: cueTurn, Tones: []game.Tone{{Wave: game.Sine, Length: 60, From: 620, To: 780, Volume: 20}}},
	{Name: cueLanding, Vibrate: 10, Tones: []game.Tone{
		{Wave: game.Triangle, Length: 130, From: 220, To: 110, Volume: 38},
		{Wave: game.Noise, Length: 45, From: 600, Volume: 14},
	}},
	{Name: cueLayer, Vibrate: 40, Tones: arpeggio(game.Sine, 70, 523, 659, 784, 1047)},
	{Name: cueLevel, Tones: arpeggio(game.Triangle, 130, 880, 1319)},
	{Name: cueLoss, Vibrate: 150, Tones: arpeggio(game.Triangle, 190, 392, 311, 262, 196)},
	{Name: cueWin, Vibrate: 80, Tones: arpeggio(game.Triangle, 140, 392, 523, 659, 784, 1047, 1568)},
}

// arpeggio plays some pitches in turn, each ringing on under the next.
func arpeggio(wave game.Wave, beat game.Millis, pitches ...int) (tones []game.Tone) {
	for i, pitch := range pitches {
		tones = append(tones, game.Tone{Wave: wave, Start: game.Millis(i) * beat, Length: 3 * beat, From: pitch, Volume: 24})
	}
	return tones
}

// cue returns the cue for the greatest thing that has happened since the view last looked, or "".
func (v *view) cue() string {
	switch seen := &v.seen; {
	case seen.blocks < 0:
		return ""
	case v.host.Phase() == game.Over && seen.phase != game.Over && v.rules.outcome == game.Won:
		return cueWin
	case v.host.Phase() == game.Over && seen.phase != game.Over:
		return cueLoss
	case v.rules.layers != seen.layers:
		return cueLayer
	case v.rules.levelCount != seen.levelCount:
		return cueLevel
	case v.rules.landed() != seen.blocks:
		return cueLanding
	case v.rules.block.w != seen.block.w || v.rules.block.d != seen.block.d:
		return cueTurn
	}
	return ""
}
