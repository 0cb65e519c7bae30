package cabinet

import "arcade/internal/game"

// News says what a front end has to show again.
type News uint8

// The kinds of news.
const (
	NewPicture News = 1 << iota
	NewStatus       // the phase, mode, notice, sentence, controls or dialog
	Bell
	PickFile // the view asks for the file picker, and Offer takes what it gives
	NewSounds
)

// messages are what waits for the front end to collect it.
type messages struct {
	news   News
	sounds []game.Sound
	said   string
	notice string
}

// Said returns the sentences for a screen reader since it was last called.
func (m *messages) Said() string {
	said := m.said
	m.said = ""
	return said
}

// Sounds returns the cues to play since it was last called. They are good until the next input or Tick.
func (m *messages) Sounds() []game.Sound {
	sounds := m.sounds
	m.sounds = m.sounds[:0]
	return sounds
}

func (m *messages) sound(s game.Sound) {
	const most = 8 // at once; a fast replay makes more than anybody could hear
	if len(m.sounds) < most {
		m.sounds = append(m.sounds, s)
		m.news |= NewSounds
	}
}

// Notice returns the latest warning for the player, or "".
func (m *messages) Notice() string { return m.notice }

func (m *messages) tell(notice string) {
	m.notice = notice
	m.news |= NewStatus
}

func (m *messages) say(sentence string) {
	const most = 400 // a front end that never listens must not make it grow for ever
	if m.said != "" && len(m.said) < most {
		sentence = m.said + " " + sentence
	}
	m.said = sentence
	m.news |= NewStatus
}
