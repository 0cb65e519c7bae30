package turtle

import (
	"hash/crc32"
	"slices"
	"testing"

	"arcade/games/mahjongg/layout"
)

func TestTheGeneratorIsTurboCs(t *testing.T) {
	rand := turboC(1)
	if got := [...]int{rand.next(), rand.next(), rand.next()}; got != [...]int{346, 130, 10982} {
		t.Errorf("seed 1 gives %v", got)
	}
}

func TestBoardsAreDealtAsIn1988(t *testing.T) {
	for _, c := range []struct {
		number uint16
		first  []byte
		crc    uint32
	}{
		{0, []byte{2, 36, 13, 16, 10, 25}, 0xcb625632},
		{1, []byte{36, 13, 16, 10, 25, 17}, 0x6929a3b6},
		{12345, []byte{33, 20, 7, 6, 14, 28}, 0x513ebf49},
		{65535, []byte{37, 16, 29, 24, 11, 18}, 0xfe2ee59b},
	} {
		var draws []byte
		for _, tile := range Deal(c.number).Tiles[:Places] {
			draws = append(draws, byte(tile))
		}
		if crc := crc32.ChecksumIEEE(draws); crc != c.crc || !slices.Equal(draws[:6], c.first) {
			t.Errorf("board %d begins %v, with the CRC %08x", c.number, draws[:6], crc)
		}
	}
}

func TestThereAreFourTilesOfEachKind(t *testing.T) {
	var counts [layout.Kinds]int
	for _, tile := range Deal(7).Tiles[:Places] {
		counts[tile.Kind()]++
	}
	if slices.Min(counts[:]) != 4 || slices.Max(counts[:]) != 4 {
		t.Errorf("the kinds number %v", counts)
	}
}

func TestSeasonsMatchEachOtherAndSoDoFlowers(t *testing.T) {
	for a := layout.Tile(1); a <= 42; a++ {
		for b := a; b <= 42; b++ {
			if want := a == b || a >= 35 && b <= 38 || a >= 39; (a.Kind() == b.Kind()) != want {
				t.Errorf("tiles %d and %d: matching should be %v", a, b, want)
			}
		}
	}
}

func TestTheLevelsHave87And36And16And4And1Places(t *testing.T) {
	var counts [Levels]int
	for p := range layout.Place(Places) {
		counts[Layout.Site(p).Level]++
	}
	if counts != [...]int{87, 36, 16, 4, 1} {
		t.Errorf("they have %v", counts)
	}
}

func top(t *testing.T, b *layout.Board, stack string) layout.Place {
	t.Helper()
	column, row, _ := Layout.ParseStack(stack)
	place, ok := b.Top(column, row)
	if !ok {
		t.Fatalf("there is no tile at %s", stack)
	}
	return place
}

func freeStacks(b *layout.Board) (stacks []string) {
	for p := range layout.Place(Places) {
		if b.Free(p) {
			stacks = append(stacks, Layout.Name(p))
		}
	}
	return stacks
}

func TestWhatEachRemovalFrees(t *testing.T) {
	if free := freeStacks(Deal(0)); len(free) != 35 {
		t.Errorf("a full board has 35 free tiles, not these: %v", free)
	}
	for _, c := range []struct{ remove, frees []string }{
		{[]string{"A5"}, []string{"B4", "B6"}},
		{[]string{"O5"}, []string{"N5"}},
		{[]string{"O5", "N5"}, []string{"M4", "M6"}},
		{[]string{"H5"}, []string{"G4", "G6", "H4", "H6"}},
		{[]string{"B1"}, []string{"C1"}},
		{[]string{"E2"}, []string{"F2"}},       // the tile beneath is still hemmed in
		{[]string{"M4"}, nil},                  // N5 is blocked by row 6 as well
		{[]string{"M4", "M6"}, []string{"N5"}}, // with O5 still there
		{[]string{"D2", "E2"}, []string{"E2", "F2"}},
	} {
		b := Deal(0)
		before := *b
		for _, stack := range c.remove {
			b.Tiles[top(t, b, stack)] = layout.None
		}
		var freed []string
		for p := range layout.Place(Places) {
			// Rows 4 and 6 are opened by force here, which frees their next tiles too.
			if b.Free(p) && !before.Free(p) && Layout.Name(p)[0] != 'L' {
				freed = append(freed, Layout.Name(p))
			}
		}
		if !slices.Equal(freed, c.frees) {
			t.Errorf("removing %v frees %v, not %v", c.remove, freed, c.frees)
		}
	}
}

func TestAStackIsTypedInEitherOrderAndCase(t *testing.T) {
	for _, name := range []string{"O9", "o9", "9O", "9o"} {
		if column, row, ok := Layout.ParseStack(name); !ok || column != 14 || row != 8 {
			t.Errorf("%s is column %d, row %d, %v", name, column, row, ok)
		}
	}
	for _, name := range []string{"", "H", "P1", "A0", "55", "HH", "H55", "é", "@1", "\x015"} {
		if _, _, ok := Layout.ParseStack(name); ok {
			t.Errorf("%q is taken for a stack", name)
		}
	}
}
