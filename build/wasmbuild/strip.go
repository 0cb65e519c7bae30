package wasmbuild

import (
	"bytes"
	"encoding/binary"
)

// Even with -s -w a Go program keeps the file and line of every instruction,
// and the name of every function, for tracebacks. That is a tenth of a module's
// download (BenchmarkPacking), and of little use in a browser, since the game's
// record repeats a panic natively, lines and all. So stripLines zeroes them.
// The runtime reads a zero as "unknown".
//
// The layout is the one that debug/gosym reads, unchanged since Go 1.20. Any
// other has a different magic number, and is left as it is.
var tableMagic = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// Offsets in the table's header, of 64-bit words.
const (
	functionCount = 8
	namesAt       = 32 // the names of functions and files, which end where the pc-value tables begin
	valuesAt      = 56
	functionsAt   = 64
)

// Offsets in a function's entry, of 32-bit words.
const (
	nameOffset = 4
	stackTable = 16
	fileTable  = 20
	lineTable  = 24
	dataCount  = 28
	unit       = 32
	firstLine  = 36
	dataTables = 44
)

func stripLines(memory []byte) {
	le := binary.LittleEndian
	start := bytes.Index(memory, tableMagic)
	if start < 0 || start != bytes.LastIndex(memory, tableMagic) {
		return
	}
	table := memory[start:]
	word := func(at int) int { return int(le.Uint64(table[at:])) }
	values, functions := table[word(valuesAt):word(functionsAt)], table[word(functionsAt):]

	// Equal tables are stored once, whatever they are for, so those that the
	// runtime needs are copied and the rest left behind.
	kept := make([]byte, len(values))
	keep := func(field []byte) {
		if at := le.Uint32(field); at != 0 {
			copy(kept[at:], valueTable(values[at:]))
		}
	}
	for i := range word(functionCount) {
		entry := functions[le.Uint32(functions[8*i+4:]):]
		keep(entry[stackTable:])
		for j := range le.Uint32(entry[dataCount:]) {
			keep(entry[dataTables+4*j:])
		}
		for _, field := range [...]int{nameOffset, fileTable, lineTable, unit, firstLine} {
			le.PutUint32(entry[field:], 0)
		}
	}
	copy(values, kept)
	clear(table[word(namesAt):word(valuesAt)])
}

// valueTable returns the table at the start of data: pairs of varints, up to a
// zero in place of any pair but the first.
func valueTable(data []byte) []byte {
	size := 0
	for size == 0 || data[size] != 0 {
		for range 2 {
			_, n := binary.Uvarint(data[size:])
			size += n
		}
	}
	return data[:size]
}
