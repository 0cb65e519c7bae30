package game

// Rand is the SplitMix64 generator of Steele, Lea and Flood. Its value is its whole state,
// so Rand(seed) is ready for use. It must never change, because records depend on every
// number that it gives.
type Rand uint64

// Uint64 returns the next 64 bits.
func (r *Rand) Uint64() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1, for an n that fits 32 bits.
func (r *Rand) Below(n int) int { return int(r.Uint64() >> 32 * uint64(n) >> 32) }

// Between returns a number from low to high, both included.
func (r *Rand) Between(low, high int) int { return low + r.Below(high-low+1) }
