package bridge

import (
	"slices"
	"unsafe"

	"arcade/internal/game"
	"arcade/internal/match"
)

var (
	engine = Engine{Storage: Storage{of: openPageStorage}, today: today}

	inbox  []byte
	outbox jsonText
	pixels []byte
	header [4]uint32 // address, then length or width, height and stretch
)

// Serve names the module's games. Call it from an init function.
func Serve(games ...*game.Game) { engine.Storage.games = games }

// Buffer returns room for the next call's arguments.
//
//go:wasmexport buffer
func Buffer(size int32) unsafe.Pointer {
	inbox = slices.Grow(inbox[:0], int(size)+1)[:size]
	return unsafe.Pointer(unsafe.SliceData(inbox))
}

func arguments() []value {
	list, _ := unpack(inbox)
	return list.items
}

func address(data []byte) uint32 { return uint32(uintptr(unsafe.Pointer(unsafe.SliceData(data)))) }

func outboxHeader() unsafe.Pointer {
	header = [4]uint32{address(outbox), uint32(len(outbox))}
	return unsafe.Pointer(&header)
}

// Picture draws the game, and returns the address of its RGBA pixels, its width
// and height, and its stretch in thousandths.
//
//go:wasmexport picture
func Picture() unsafe.Pointer {
	canvas := engine.client.Cabinet.Display.Canvas()
	pixels = canvas.RGBA(pixels)
	header = [4]uint32{address(pixels), uint32(canvas.Width), uint32(canvas.Height), uint32(canvas.Stretch * 1000)}
	return unsafe.Pointer(&header)
}

// Replay takes a record, and returns its final state's hash or "error: " and why,
// both as bare text. It is how the module that ships is checked against the
// native engine.
//
//go:wasmexport replay
func Replay() unsafe.Pointer {
	if m, err := match.Replay(string(inbox), engine.Storage.games...); err != nil {
		outbox = jsonText("error: " + err.Error())
	} else {
		outbox = jsonText(m.Hash())
	}
	return outboxHeader()
}
