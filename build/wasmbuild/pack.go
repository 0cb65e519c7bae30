package wasmbuild

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The Go linker leaves each run of eight zeros out of a module's data, which
// cuts it into tens of thousands of segments, each with an address that no
// compressor can predict. Zeros cost a compressor next to nothing, so pack
// joins the segments up again. The memory that they describe is the same.

const (
	headerSize  = 8 // the magic number and version
	dataSection = 11
	i32Const    = 0x41
	endOpcode   = 0x0b

	// widestGap is the most zeros that pack fills in.
	widestGap = 4096
)

var errMalformed = errors.New("the compiler's output is not the wasm that was expected")

type segment struct {
	address int
	data    []byte
}

// pack returns the module with its data segments joined, and without line numbers.
func pack(wasm []byte) ([]byte, error) { return joinData(wasm, stripLines) }

// joinData returns the module with its data segments joined, and each passed to edit.
func joinData(wasm []byte, edit func(data []byte)) ([]byte, error) {
	r := reader{rest: wasm}
	packed := append([]byte(nil), r.take(headerSize)...)
	for len(r.rest) > 0 && r.err == nil {
		id, body := r.byte(), r.take(r.number())
		if id == dataSection {
			segments, err := readSegments(body)
			if err != nil {
				return nil, err
			}
			segments = join(segments)
			for _, s := range segments {
				edit(s.data)
			}
			body = writeSegments(segments)
		}
		packed = append(binary.AppendUvarint(append(packed, id), uint64(len(body))), body...)
	}
	return packed, r.err
}

func readSegments(body []byte) ([]segment, error) {
	r := reader{rest: body}
	var segments []segment
	for count := r.number(); count > 0 && r.err == nil; count-- {
		r.expect(0) // active, in memory 0
		r.expect(i32Const)
		address := r.number() // signed, but never negative
		r.expect(endOpcode)
		segments = append(segments, segment{address, r.take(r.number())})
	}
	return segments, r.err
}

func join(segments []segment) []segment {
	// The linker's order is not always that of memory, and then a gap may hold
	// another segment, which the zeros would wipe.
	slices.SortFunc(segments, func(a, b segment) int { return a.address - b.address })
	var joined []segment
	for _, s := range segments {
		if n := len(joined); n > 0 {
			last := &joined[n-1]
			if gap := s.address - last.address - len(last.data); gap >= 0 && gap <= widestGap {
				last.data = append(append(last.data, make([]byte, gap)...), s.data...)
				continue
			}
		}
		joined = append(joined, segment{s.address, append([]byte(nil), s.data...)})
	}
	return joined
}

func writeSegments(segments []segment) []byte {
	body := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		body = binary.AppendUvarint(append(body, 0, i32Const), uint64(s.address))
		if last := len(body) - 1; body[last]&0x40 != 0 { // which would read as the sign
			body[last] |= 0x80
			body = append(body, 0)
		}
		body = binary.AppendUvarint(append(body, endOpcode), uint64(len(s.data)))
		body = append(body, s.data...)
	}
	return body
}

// A reader yields zeros after its first error.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) take(n int) []byte {
	if n < 0 || n > len(r.rest) {
		r.rest, r.err = nil, errMalformed
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if b := r.take(1); b != nil {
		return b[0]
	}
	return 0
}

func (r *reader) expect(b byte) {
	if r.byte() != b {
		r.rest, r.err = nil, errMalformed
	}
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		size = -1
	}
	r.take(size)
	return int(n)
}
