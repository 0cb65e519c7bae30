package maze

import "arcade/internal/game"

const (
	stepCue   = "step"
	rexCue    = "rex"
	growlCue  = "growl"
	escapeCue = "escape"
	deathCue  = "death"
)

// Each low tone has a higher one over it, since a phone's speaker gives little under 200 Hz.
var cues = []game.Cue{
	{Name: stepCue, Tones: []game.Tone{{Wave: game.Noise, Length: 60, From: 1300, To: 800, Volume: 30}}},
	{Name: rexCue, Tones: []game.Tone{
		{Wave: game.Sine, Length: 280, From: 110, To: 45, Volume: 55},
		{Wave: game.Triangle, Length: 130, From: 260, To: 120, Volume: 28},
	}},
	{Name: growlCue, Tones: []game.Tone{
		{Wave: game.Sawtooth, Length: 600, From: 92, To: 70, Volume: 16},
		{Wave: game.Sawtooth, Length: 600, From: 104, To: 76, Volume: 14},
	}},
	{Name: escapeCue, Tones: []game.Tone{
		{Wave: game.Sine, Length: 700, From: 220, To: 880, Volume: 22},
		{Wave: game.Triangle, Start: 450, Length: 260, From: 587, Volume: 28},
		{Wave: game.Triangle, Start: 600, Length: 260, From: 740, Volume: 28},
		{Wave: game.Triangle, Start: 750, Length: 600, From: 1175, Volume: 26},
	}},
	{Name: deathCue, Vibrate: 160, Tones: []game.Tone{
		{Wave: game.Sawtooth, Length: 900, From: 190, To: 55, Volume: 24},
		{Wave: game.Noise, Length: 800, From: 700, To: 250, Volume: 40},
		{Wave: game.Noise, Start: 750, Length: 140, From: 2200, To: 900, Volume: 45},
	}},
}

// hearing is the row gap plus the column gap at which Rex's feet are barely heard.
const hearing = 2 * earshot

// listen plays what has happened in the maze since it stood as given.
func (v *view) listen(before chase, was status) {
	if v.rules.player.at != before.player.at {
		v.host.Sound(game.Sound{Cue: stepCue})
	}
	if v.rules.rex.at.minus(v.rules.player.at).length() > hearing {
		return
	}
	if v.rules.rex.at != before.rex.at {
		v.host.Sound(v.rules.fromRex(rexCue))
	}
	if v.rules.status == seenYou && was != seenYou && was != behindYou && was != besideYou {
		v.host.Sound(v.rules.fromRex(growlCue))
	}
}

// fromRex places a cue where Rex is, as the player hears it.
func (c *chase) fromRex(cue string) game.Sound {
	gap, right := c.rex.at.minus(c.player.at), c.player.heading.right()
	far := max(gap.length(), 1)
	return game.Sound{Cue: cue, Distance: 100 * (far - 1) / (hearing - 1), Pan: 100 * (gap.column*right.column + gap.row*right.row) / far}
}
