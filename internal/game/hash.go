package game

import "strconv"

// A Hash digests a game's state, to tell whether two engines agree. It is
// comparable only within one release. The zero value is ready for use.
type Hash struct{ sum uint64 }

// Uint64 adds 64 bits.
func (h *Hash) Uint64(n uint64) {
	mixer := Rand(h.sum ^ n)
	h.sum = mixer.Uint64()
}

// Int adds numbers.
func (h *Hash) Int(numbers ...int) {
	for _, n := range numbers {
		h.Uint64(uint64(n))
	}
}

// Bool adds flags.
func (h *Hash) Bool(flags ...bool) {
	for _, set := range flags {
		h.Int(Flag("", set).Value)
	}
}

// String returns the digest as 16 hexadecimal digits.
func (h *Hash) String() string {
	digits := "000000000000000" + strconv.FormatUint(h.sum, 16)
	return digits[len(digits)-16:]
}
