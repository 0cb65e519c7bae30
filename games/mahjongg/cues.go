package mahjongg

import "arcade/internal/game"

const (
	pickCue    = "pick"
	pairCue    = "pair"
	refusalCue = "refusal"
	shuffleCue = "shuffle"
	winCue     = "win"
)

// clack is one tile against another.
func clack(start game.Millis, hertz int) game.Tone {
	return game.Tone{Wave: game.Noise, Start: start, Length: 45, From: hertz, Volume: 40}
}

func chime(start, length game.Millis, hertz int) game.Tone {
	return game.Tone{Wave: game.Sine, Start: start, Length: length, From: hertz, Volume: 22}
}

// The chimes are all of one pentatonic scale, on C.
var cues = []game.Cue{
	{Name: pickCue, Tones: []game.Tone{clack(0, 2400), {Wave: game.Triangle, Length: 60, From: 1050, To: 880, Volume: 22}}},
	{Name: pairCue, Vibrate: 12, Tones: []game.Tone{clack(0, 1800), chime(30, 220, 784), chime(110, 340, 1175)}},
	{Name: refusalCue, Vibrate: 35, Tones: []game.Tone{
		{Wave: game.Triangle, Length: 90, From: 262, To: 220, Volume: 32},
		{Wave: game.Triangle, Start: 100, Length: 130, From: 220, To: 175, Volume: 32},
	}},
	{Name: shuffleCue, Tones: []game.Tone{clack(0, 1500), clack(60, 2100), clack(110, 1300), clack(190, 2500), clack(240, 1700), clack(330, 2200)}},
	{Name: winCue, Vibrate: 80, Tones: []game.Tone{
		chime(0, 400, 523), chime(130, 400, 587), chime(260, 400, 659), chime(390, 400, 784), chime(520, 500, 880), chime(700, 1100, 1047), chime(700, 1100, 523),
	}},
}
