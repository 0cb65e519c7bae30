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

// Messages are what waits for the front end to collect it.
type Messages struct {
	news    News
	sounds  []game.Sound
	said    string
	notice  string
	passing bool // the notice goes when play begins
}

// Report notes something that the front end has to show again.
func (m *Messages) Report(news News) { m.news |= news }

func (m *Messages) takeNews() News {
	news := m.news
	m.news = 0
	return news
}

// Said returns the sentences for a screen reader since it was last called.
func (m *Messages) Said() string {
	said := m.said
	m.said = ""
	return said
}

// Sounds returns the cues to play since it was last called. They are good until the next input or Tick.
func (m *Messages) Sounds() []game.Sound {
	sounds := m.sounds
	m.sounds = m.sounds[:0]
	return sounds
}

func (m *Messages) sound(s game.Sound) {
	const most = 8 // at once; a fast replay makes more than anybody could hear
	if len(m.sounds) < most {
		m.sounds = append(m.sounds, s)
		m.news |= NewSounds
	}
}

// Notice returns the latest warning for the player, or "".
func (m *Messages) Notice() string { return m.notice }

// Tell shows the player a warning in place of the last one. An empty text takes the warning away.
func (m *Messages) Tell(notice string) {
	m.notice, m.passing = notice, false
	m.news |= NewStatus
}

// TellUntilPlay is Tell for news of a game that is waiting. It goes when play begins or resumes.
func (m *Messages) TellUntilPlay(notice string) {
	m.Tell(notice)
	m.passing = true
}

func (m *Messages) playBegins() {
	if m.passing {
		m.Tell("")
	}
}

// Say adds a sentence for a screen reader.
func (m *Messages) Say(sentence string) {
	const most = 400 // a front end that never listens must not make it grow for ever
	if m.said != "" && len(m.said) < most {
		sentence = m.said + " " + sentence
	}
	m.said = sentence
	m.news |= NewStatus
}
