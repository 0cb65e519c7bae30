package cabinet

// News says what a front end has to show again.
type News uint8

// The kinds of news.
const (
	NewPicture News = 1 << iota
	NewStatus       // the phase, mode, notice, sentence, controls or dialog
	Bell
	PickFile // the view asks for the file picker, and Offer takes what it gives
)

// messages are what waits for the front end to collect it.
type messages struct {
	news   News
	said   string
	notice string
}

// Said returns the sentences for a screen reader since it was last called.
func (m *messages) Said() string {
	said := m.said
	m.said = ""
	return said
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
