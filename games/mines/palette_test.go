package mines

import (
	"math"
	"testing"

	"arcade/internal/screen"
)

// sights are what eyes make of linear RGB: Machado, Oliveira and Fernandes (2009), at full severity.
var sights = map[string][3]vector{
	"normal":       {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritanopia":   {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

// seenAs returns a colour in CIELAB, and its luminance.
func seenAs(sight string, c screen.Color) (lab vector, luminance float64) {
	var linear, seen vector
	for i := range linear {
		v := float64(c>>(16-8*i)&0xff) / 255
		linear[i] = math.Pow((v+0.055)/1.055, 2.4)
		if v <= 0.04045 {
			linear[i] = v / 12.92
		}
	}
	for i, row := range sights[sight] {
		seen[i] = ramp(row.dot(linear))
	}
	luminance = seen.dot(vector{0.2126, 0.7152, 0.0722})
	x, y, z := math.Cbrt(seen.dot(vector{0.4124, 0.3576, 0.1805})/0.9505), math.Cbrt(luminance), math.Cbrt(seen.dot(vector{0.0193, 0.1192, 0.9505})/1.089)
	return vector{116*y - 16, 500 * (x - y), 200 * (y - z)}, luminance
}

func TestCountsDifferInGreyAndToColourBlindEyes(t *testing.T) {
	_, face := seenAs("normal", ramps[steel][1])
	for i, color := range countColors {
		lab, luminance := seenAs("normal", color)
		if contrast := (luminance + 0.05) / (face + 0.05); contrast < 4.5 {
			t.Errorf("count %d has a contrast of %.1f", i+1, contrast)
		}
		for j, other := range countColors[:i] {
			least := 4.0
			if j == i-1 {
				least = 10
			}
			if otherLab, _ := seenAs("normal", other); math.Abs(lab[0]-otherLab[0]) < least {
				t.Errorf("counts %d and %d have a lightness of %.0f and %.0f", j+1, i+1, otherLab[0], lab[0])
			}
			for sight := range sights {
				a, _ := seenAs(sight, color)
				b, _ := seenAs(sight, other)
				if apart := a.plus(b, -1).length(); apart < 15 {
					t.Errorf("with %s, counts %d and %d are %.0f apart", sight, j+1, i+1, apart)
				}
			}
		}
	}
}
