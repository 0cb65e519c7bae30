//go:build wasip1

package bridge

import (
	"slices"
	"strings"
	"unsafe"

	"arcade/internal/game"
	"arcade/internal/play"
)

var (
	served  []*game.Game
	cabinet *play.Cabinet
	surface game.Surface
	utcDay  int

	inbox  []byte
	pixels []byte
	outbox []byte
	header [4]uint32 // address, then length or width, height and stretch
)

// Serve names the module's games. Call it from an init function.
func Serve(games ...*game.Game) { served = games }

// Buffer returns room for the next call's text.
//
//go:wasmexport buffer
func Buffer(size int32) unsafe.Pointer {
	inbox = slices.Grow(inbox[:0], int(size)+1)[:size]
	return unsafe.Pointer(unsafe.SliceData(inbox))
}

func fields() []string { return strings.Split(string(inbox), "\x00") }

func address(data []byte) uint32 { return uint32(uintptr(unsafe.Pointer(unsafe.SliceData(data)))) }

func reply(text []byte) unsafe.Pointer {
	outbox = text
	header = [4]uint32{address(outbox), uint32(len(outbox))}
	return unsafe.Pointer(&header)
}

// Resize describes the surface. The page calls it before Open, and on any change.
//
//go:wasmexport resize
func Resize(width, height int32, density float64, touch, calm bool) {
	surface = game.Surface{Width: int(width), Height: int(height), Density: density, Touch: touch, Calm: calm}
	if cabinet != nil {
		cabinet.Resize(surface)
	}
}

// Open takes a game's ID, and makes its cabinet, at time 0.
//
//go:wasmexport open
func Open(entropy uint32) {
	g := game.Find(served, string(inbox))
	if g == nil {
		panic("this module has no game named " + string(inbox))
	}
	seeds := game.Rand(entropy)
	cabinet = play.Open(g, play.Config{
		Storage: pageStorage{},
		Surface: surface,
		Seed:    func() uint32 { return uint32(seeds.Uint64()) },
		Today:   today,
		Day:     func() int { return utcDay },
		Share:   shareButtons,
	})
}

// Tick is [play.Cabinet.Tick]. The day is counted from 1970, in UTC.
//
//go:wasmexport tick
func Tick(clock float64, day int32) {
	utcDay = int(day)
	cabinet.Tick(game.Millis(clock))
}

// Wait is [play.Cabinet.Wait], with -1 for Never.
//
//go:wasmexport wait
func Wait() int32 {
	if wait := cabinet.Wait(); wait != game.Never {
		return int32(wait)
	}
	return -1
}

// News is [play.Cabinet.News].
//
//go:wasmexport news
func News() int32 { return int32(cabinet.News()) }

// Picture draws the game, and returns the address of its RGBA pixels, its width
// and height, and its stretch in thousandths.
//
//go:wasmexport picture
func Picture() unsafe.Pointer {
	canvas := cabinet.Canvas()
	pixels = canvas.RGBA(pixels)
	header = [4]uint32{address(pixels), uint32(canvas.Width), uint32(canvas.Height), uint32(canvas.Stretch * 1000)}
	return unsafe.Pointer(&header)
}

// Status returns, as JSON, all that the page shows in HTML.
//
//go:wasmexport status
func Status() unsafe.Pointer { return reply(appendStatus(outbox[:0], cabinet)) }

// Key takes what a key typed and its place, and reports whether it was used.
//
//go:wasmexport key
func Key(down bool) bool {
	f := fields()
	if down {
		return cabinet.KeyDown(game.Key(f[0]), game.Key(f[1]))
	}
	cabinet.KeyUp(game.Key(f[0]), game.Key(f[1]))
	return false
}

// Touch takes the name of an action whose button went down or up.
//
//go:wasmexport touch
func Touch(down bool) { cabinet.Touch(string(inbox), down) }

// Point is [play.Cabinet.Point] for the mouse and fingers.
//
//go:wasmexport point
func Point(event, x, y, dx, dy, button int32, shift, finger bool, scale float64) {
	cabinet.Point(game.Input{
		Event: game.Event(event), X: int(x), Y: int(y), DX: int(dx), DY: int(dy),
		Button: game.MouseButton(button), Shift: shift, Finger: finger, Scale: scale,
	})
}

// Adjust takes the name of a control, and sets it.
//
//go:wasmexport adjust
func Adjust(value int32) {
	cabinet.Point(game.Input{Event: game.Adjust, Action: string(inbox), Value: int(value)})
}

// Offer takes a file's name, a NUL and then its bytes, whatever they are.
//
//go:wasmexport offer
func Offer() {
	name, data, _ := strings.Cut(string(inbox), "\x00")
	cabinet.Offer(name, []byte(data))
}

// Begin is [play.Cabinet.Begin].
//
//go:wasmexport begin
func Begin() { cabinet.Begin() }

// Pause is [play.Cabinet.Pause].
//
//go:wasmexport pause
func Pause() { cabinet.Pause() }

// Show takes the name of a page, and opens it.
//
//go:wasmexport show
func Show() { cabinet.Show(game.Page(inbox)) }

// Choose takes the dialog's fields, each ended by a NUL, and presses a button.
//
//go:wasmexport choose
func Choose(button int32) {
	f := fields()
	cabinet.Choose(int(button), f[:len(f)-1])
}

// Restore takes a record and plays on from it. It returns why not, or "".
//
//go:wasmexport restore
func Restore() unsafe.Pointer {
	if err := cabinet.Restore(string(inbox)); err != nil {
		return reply([]byte(err.Error()))
	}
	return reply(nil)
}

// Replay takes a record, and returns its final state's hash or "error: " and why.
// It is how the module that ships is checked against the native engine.
//
//go:wasmexport replay
func Replay() unsafe.Pointer {
	m, err := play.Replay(string(inbox), served...)
	if err != nil {
		return reply([]byte("error: " + err.Error()))
	}
	return reply([]byte(m.Hash()))
}
