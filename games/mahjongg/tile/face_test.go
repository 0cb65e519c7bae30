package tile

import (
	"strings"
	"testing"
)

func differingPixels(a, b *Tile) (count int) {
	for y := range Size {
		for x := range Size {
			if a[y][x] != b[y][x] {
				count++
			}
		}
	}
	return count
}

func TestTheSetsAreNamedFilesOf42Tiles(t *testing.T) {
	for name, set := range map[string]*Set{"Standard": Standard(), "World flags": Flags(), "Blank": Blank()} {
		read := mustParse(t, set.Bytes())
		if len(set.Bytes()) != 33600 || read.Name() != name || read.tiles != set.tiles {
			t.Errorf("%s is a file of %d bytes, named %q", name, len(set.Bytes()), read.Name())
		}
	}
}

// The Tile Maker's flip, rotate and shift move only what is inside the border.
func TestArtKeepsInsideTheBorderOfTheFace(t *testing.T) {
	for _, set := range []*Set{Standard(), Flags()} {
		for number := 1; number <= Count; number++ {
			wiped := *set.Tile(number)
			face{&wiped}.fill(0, 0, 32, 32, white)
			if wiped != *Blank().Tile(1) {
				t.Errorf("%s: tile %d is drawn on outside x 6-37, y 2-33", set.Name(), number)
			}
		}
	}
}

func TestABlankFaceIsX5To38AndY1To34(t *testing.T) {
	for y, row := range Blank().Tile(42) {
		for x, ink := range row {
			if onFace := x >= 5 && x <= 38 && y >= 1 && y <= 34; onFace != (ink == white) {
				t.Fatalf("pixel %d,%d has colour %d", x, y, ink)
			}
		}
	}
}

// Forty pixels are more than an index has: no two tiles differ by that alone.
func TestNoTwoTilesLookAlike(t *testing.T) {
	for _, set := range []*Set{Standard(), Flags()} {
		for a := 1; a <= Count; a++ {
			for b := a + 1; b <= Count; b++ {
				if n := differingPixels(set.Tile(a), set.Tile(b)); n < 40 {
					t.Errorf("%s: tiles %d and %d differ in only %d pixels", set.Name(), a, b, n)
				}
			}
		}
	}
}

func TestATileShowsAsManyDotsOrSticksAsItsRank(t *testing.T) {
	for suit := range patterns {
		for i, pattern := range patterns[suit] {
			if rank := i + 1; len(pattern.pips) != rank && pattern.motif != eightSticks {
				t.Errorf("tile %d shows %d", 10*suit+rank, len(pattern.pips))
			}
		}
	}
}

func TestWildTilesThatMatchShareAColourOfTheirOwn(t *testing.T) {
	for _, set := range []*Set{Standard(), Flags()} {
		mark := func(number int) uint8 { return set.Tile(number)[27][6] }
		for a := 35; a <= 42; a++ {
			for b := 1; b <= 42; b++ {
				if match := b >= 35 && (a <= 38) == (b <= 38); match != (mark(a) == mark(b)) {
					t.Errorf("%s: tiles %d and %d have colours %d and %d", set.Name(), a, b, mark(a), mark(b))
				}
			}
		}
	}
}

func TestFlagsAreInSuitsByContinent(t *testing.T) {
	var codes []string
	for _, row := range nations {
		codes = append(codes, strings.Fields(row.codes)...)
	}
	for continent, c := range map[string]struct {
		nations string
		numbers []int
	}{
		"the Americas": {"ARG BRA CAN CHI COL CUB JAM MEX USA", []int{1, 2, 3, 4, 5, 6, 7, 8, 9}},
		"Europe":       {"ESP FRA GBR GER GRE ITA NOR SUI SWE", []int{11, 12, 13, 14, 15, 16, 17, 18, 19}},
		"Asia":         {"BAN CHN IND JPN KOR PAK PHI THA VIE", []int{21, 22, 23, 24, 25, 26, 27, 28, 29}},
		"Africa":       {"EGY GHA KEN NGR RSA SOM TAN", []int{10, 20, 30, 31, 32, 33, 34}},
	} {
		for _, number := range c.numbers {
			if !strings.Contains(c.nations, codes[number-1]) {
				t.Errorf("tile %d is %s, which is not in %s", number, codes[number-1], continent)
			}
		}
	}
}

func TestEveryNationIsDrawnOnTheTemplate(t *testing.T) {
	for number := 1; number <= 34; number++ {
		for y, row := range Template() {
			for x, ink := range row {
				if ink != white && Flags().Tile(number)[y][x] != ink {
					t.Fatalf("tile %d leaves the template at %d,%d", number, x, y)
				}
			}
		}
	}
	if *Template() == *Blank().Tile(1) {
		t.Error("the template has no frame")
	}
}

func BenchmarkDrawStandard(b *testing.B) {
	for b.Loop() {
		(&builtIn{draw: drawStandard}).get()
	}
}
