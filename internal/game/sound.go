package game

// A Cue is a sound that a game declares, and a browser synthesises.
type Cue struct {
	Name  string
	Tones []Tone // which may overlap
	// Vibrate is how long a phone should vibrate, or zero for not at all.
	Vibrate Millis
}

// A Tone is one voice of a cue. It swells within a few milliseconds, and then
// dies away over its length.
type Tone struct {
	Wave          Wave
	Start, Length Millis
	// From and To are the pitch in hertz, which glides from one to the other. A
	// To of zero keeps it level. Noise is filtered to a band around the pitch.
	From, To int
	Volume   int // in percent
}

// A Wave is the shape of a tone.
type Wave string

// The waves.
const (
	Sine     Wave = "sine"
	Triangle Wave = "triangle"
	Square   Wave = "square"
	Sawtooth Wave = "sawtooth"
	Noise    Wave = "noise"
)

// A Sound is a cue as it is to be played once.
type Sound struct {
	Cue string
	// Distance makes it quieter, from 0 for right here to 100 for barely heard.
	Distance int
	// Pan is from -100, on the left, to 100.
	Pan int
}
