package mines

import "arcade/internal/screen"

// countColors are those of the counts from 1. Higher counts, which are rare, share
// the last. Each differs from the rest in lightness, and to colour-blind eyes.
var countColors = [...]screen.Color{0x80b3f7, 0x92f0b8, 0xe37b2c, 0xc5caf7, 0xffef5d, 0x1ab978, 0xf5b617, 0xc15fee, 0xffffff}

func countIndex(count look) int { return min(int(count), len(countColors)) - 1 }

// The palette holds every ramp, and every count's colour with its edge, once for
// each shade of depth. So a sprite is made dimmer by adding a number to its inks.
const (
	shades     = 4
	rampInks   = len(ramps) * tones
	shadeInks  = rampInks + 2*len(countColors)
	dimmedEach = 20 // percent
)

var palette = func() (all []screen.Color) {
	for _, ramp := range ramps {
		all = append(all, ramp[:]...)
	}
	for _, color := range countColors {
		all = append(all, color, color.Mix(ramps[steel][1], 50))
	}
	for i := shadeInks; i < shades*shadeInks; i++ {
		all = append(all, all[i%shadeInks].Mix(ramps[steel][0], i/shadeInks*dimmedEach))
	}
	return all
}()

func (h hue) ink(tone int) screen.Ink { return screen.Ink(int(h)*tones + tone) }

// countInk colours a pixel of which a count's colour covers a share.
func countInk(count look, cover float64, face screen.Ink) screen.Ink {
	switch ink := screen.Ink(rampInks + 2*countIndex(count)); {
	case cover > 0.72:
		return ink
	case cover > 0.25:
		return ink + 1
	}
	return face
}
