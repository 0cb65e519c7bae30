package bridge

import (
	"math"
)

// A value is data from the page: anything that JSON can hold, and bytes. What is
// missing or of another kind reads as zero, so the page can pass on what a server
// of any release has sent.
type value struct {
	kind   valueKind
	number float64
	data   string
	items  []value // of a list; of an object, each name and then its value
}

// A valueKind is the first byte of a packed value. Numbers and counts are little-endian.
type valueKind byte

const (
	numberKind valueKind = iota + 1 // then a float64; false and true are 0 and 1
	textKind                        // then a uint32, and that many bytes
	listKind                        // then a uint32, and that many values
	objectKind                      // as a list, of names and values by turns
)

// unpack reads one value that site/web/player/pack.ts has packed. Both ends are
// of one build, so malformed data is a fault, and panics.
func unpack(packed []byte) (v value, rest []byte) {
	v.kind, rest = valueKind(packed[0]), packed[1:]
	if v.kind == numberKind {
		v.number = math.Float64frombits(littleEndian(rest[:8]))
		return v, rest[8:]
	}
	count, rest := littleEndian(rest[:4]), rest[4:]
	if v.kind == textKind {
		v.data = string(rest[:count])
		return v, rest[count:]
	}
	v.items = make([]value, count)
	for i := range v.items {
		v.items[i], rest = unpack(rest)
	}
	return v, rest
}

func (v value) text() string { return v.data }

func (v value) field(name string) value {
	for i := 0; v.kind == objectKind && i < len(v.items); i += 2 {
		if v.items[i].data == name {
			return v.items[i+1]
		}
	}
	return value{}
}

func readList[T any](v value, read func(value) T) (list []T) {
	for i := 0; v.kind == listKind && i < len(v.items); i++ {
		list = append(list, read(v.items[i]))
	}
	return list
}

func readMap[T any](v value, read func(value) T) map[string]T {
	entries := map[string]T{}
	for i := 0; v.kind == objectKind && i < len(v.items); i += 2 {
		entries[v.items[i].data] = read(v.items[i+1])
	}
	return entries
}

// littleEndian spares the module encoding/binary, which links reflect.
func littleEndian(data []byte) (n uint64) {
	for i, b := range data {
		n |= uint64(b) << (8 * i)
	}
	return n
}
