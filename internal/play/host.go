package play

import "arcade/internal/game"

// host is the face that a cabinet turns to its view: the [game.Host].
type host struct{ *Cabinet }

var _ game.StorageHost = host{}

func (h host) Phase() game.Phase       { return h.phase }
func (h host) Clock() game.Millis      { return h.clock }
func (h host) Seed() uint32            { return h.FreshSeed() }
func (h host) Surface() game.Surface   { return h.config.Surface }
func (h host) Held(action string) bool { return h.isHeld(action) }
func (h host) Load(item string) string { return h.locker.load(item) }

func (h host) Store(item, text string) error { return h.locker.store(item, text) }

func (h host) KeyLabel(action string) string { return h.habits.keys.first(action).Label() }

func (h host) Play(move game.Move) bool {
	m := h.match
	if h.resume(); m == nil || m != h.match || h.phase != game.InPlay || h.tape() != nil || !m.mustPlay(move) {
		return false
	}
	h.changed()
	return true
}

func (h host) Now() game.Millis {
	if h.match == nil {
		return 0
	}
	return h.match.Now()
}

func (h host) Record() string {
	if h.match == nil {
		return ""
	}
	return h.match.Record()
}

func (h host) Place() int {
	if h.match == nil {
		return 0
	}
	rank, err := h.match.Rank()
	if err != nil {
		return 0
	}
	return readScores(h.game, &h.locker).place(rank)
}

func (h host) Prefer(name, value string) {
	h.changeHabits(func(habits *habits) {
		if err := h.game.Preferences.Set(habits.preferences, name, value); err != nil {
			panic(h.game.ID + ": " + err.Error())
		}
	})
}

func (h host) Say(sentence string) {
	if !h.Demo() {
		h.say(sentence)
	}
}

func (h host) Ring() {
	if !h.Demo() && h.habits.preferences[game.Bell.Name] != game.Off {
		h.news |= Bell
	}
}

func (h host) Open(dialog *game.Dialog) {
	// The attract mode must never put anything in a reader's way.
	if !h.Demo() || h.chosen && h.tape() == nil {
		h.present(dialog)
	}
}
