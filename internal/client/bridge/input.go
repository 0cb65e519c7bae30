package bridge

import (
	"arcade/internal/client"
	"arcade/internal/game"
)

// Input is the calls for what the player does. Those with no comment are the cabinet's or the menu's.
type Input struct{ client *client.Client }

// Key takes what a key typed and its place, and reports whether it was used.
func (in Input) Key(typed, place game.Key, down bool) bool {
	if down {
		return in.client.Cabinet.Input.KeyDown(typed, place)
	}
	in.client.Cabinet.Input.KeyUp(typed, place)
	return false
}

// KeyRepeat takes the system's repeat of a held key, and reports whether the page must ignore it.
func (in Input) KeyRepeat(typed, place game.Key) (refused bool) {
	return in.client.Cabinet.Input.KeyRepeat(typed, place)
}

// PageKey takes a key that is not for the game, and reports whether the page must ignore it.
func (in Input) PageKey(typed, place game.Key) (refused bool) {
	return in.client.Cabinet.Input.PageKey(typed, place)
}

// PointerDown takes the start of any tap on the player, in CSS pixels, and reports whether the page must ignore it.
func (in Input) PointerDown(x, y int, at game.Millis) (refused bool) {
	return in.client.Cabinet.Guard.PointerDown(x, y, at)
}

// PointerUp takes the end of that tap.
func (in Input) PointerUp(at game.Millis) { in.client.Cabinet.Guard.PointerUp(at) }

// RepeatsTap takes a tap anywhere on the page, and reports whether it repeats the last tap on the player.
func (in Input) RepeatsTap(x, y int, at game.Millis) bool {
	return in.client.Cabinet.Guard.RepeatsTap(x, y, at)
}

func (in Input) Touch(action string, down bool)     { in.client.Cabinet.Input.Touch(action, down) }
func (in Input) Point(input game.Input)             { in.client.Cabinet.Input.Point(input) }
func (in Input) Offer(name string, data []byte)     { in.client.Cabinet.Input.Offer(name, data) }
func (in Input) CloseIntro()                        { in.client.Cabinet.Input.CloseIntro() }
func (in Input) Begin()                             { in.client.Cabinet.Input.Begin() }
func (in Input) Show(page game.Page)                { in.client.Cabinet.Input.Show(page) }
func (in Input) Choose(button int, fields []string) { in.client.Cabinet.Input.Choose(button, fields) }
func (in Input) Pause()                             { in.client.Cabinet.Own.Pause() }
func (in Input) Change(fields []string)             { in.client.Cabinet.Input.Change(fields) }
