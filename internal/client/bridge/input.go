package bridge

import "arcade/internal/game"

// Key takes what a key typed and its place, and reports whether it was used.
func (e *Engine) Key(typed, place game.Key, down bool) bool {
	if down {
		return e.client.Cabinet.Input.KeyDown(typed, place)
	}
	e.client.Cabinet.Input.KeyUp(typed, place)
	return false
}

// KeyRepeat takes the system's repeat of a held key, and reports whether the page must ignore it.
func (e *Engine) KeyRepeat(typed, place game.Key) (refused bool) {
	return e.client.Cabinet.Input.KeyRepeat(typed, place)
}

// PageKey takes a key that is not for the game, and reports whether the page must ignore it.
func (e *Engine) PageKey(typed, place game.Key) (refused bool) {
	return e.client.Cabinet.Input.PageKey(typed, place)
}

// PointerDown takes the start of any tap on the player, in CSS pixels, and reports whether the page must ignore it.
func (e *Engine) PointerDown(x, y int, at game.Millis) (refused bool) {
	return e.client.Cabinet.Guard.PointerDown(x, y, at)
}

// PointerUp takes the end of that tap.
func (e *Engine) PointerUp(at game.Millis) { e.client.Cabinet.Guard.PointerUp(at) }

// RepeatsTap takes a tap anywhere on the page, and reports whether it repeats the last tap on the player.
func (e *Engine) RepeatsTap(x, y int, at game.Millis) bool {
	return e.client.Cabinet.Guard.RepeatsTap(x, y, at)
}

func (e *Engine) Touch(action string, down bool)     { e.client.Cabinet.Input.Touch(action, down) }
func (e *Engine) Point(input game.Input)             { e.client.Cabinet.Input.Point(input) }
func (e *Engine) Offer(name string, data []byte)     { e.client.Cabinet.Input.Offer(name, data) }
func (e *Engine) CloseIntro()                        { e.client.Cabinet.Input.CloseIntro() }
func (e *Engine) Begin()                             { e.client.Cabinet.Input.Begin() }
func (e *Engine) Show(page game.Page)                { e.client.Cabinet.Input.Show(page) }
func (e *Engine) Choose(button int, fields []string) { e.client.Cabinet.Input.Choose(button, fields) }
