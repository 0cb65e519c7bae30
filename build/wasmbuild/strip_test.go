package wasmbuild

import (
	"bytes"
	"debug/gosym"
	"slices"
	"strings"
	"testing"
)

// functionTable returns the joined data segment that holds a module's table, from the table's start.
func functionTable(t *testing.T, wasm []byte) (table []byte) {
	_, err := joinData(wasm, func(data []byte) {
		if start := bytes.Index(data, tableMagic); start >= 0 {
			table = data[start:]
		}
	})
	if err != nil || table == nil {
		t.Fatalf("this Go's table of functions has a layout that stripLines does not know (%v)", err)
	}
	return table
}

// The standard library's own reader of the table is the judge.
func TestStrippingKeepsEveryFunctionButNoNamesOrLines(t *testing.T) {
	read := func(table []byte) *gosym.Table {
		symbols, err := gosym.NewTable(nil, gosym.NewLineTable(table, 0))
		if err != nil {
			t.Fatal(err)
		}
		return symbols
	}
	table := functionTable(t, linked(t, twoGames(), "pump"))
	before := read(slices.Clone(table))
	stripLines(table)
	after := read(table)

	if len(after.Funcs) != len(before.Funcs) || before.LookupFunc("runtime.main") == nil {
		t.Fatalf("%d functions became %d, or a name is missing", len(before.Funcs), len(after.Funcs))
	}
	for i, was := range before.Funcs {
		if is := after.Funcs[i]; is.Name != "" || is.Entry != was.Entry {
			t.Fatalf("%s at %#x became %q at %#x", was.Name, was.Entry, is.Name, is.Entry)
		}
	}
	entry := before.LookupFunc("arcade/internal/client/bridge.Serve").Entry
	if file, line, _ := before.PCToLine(entry); !strings.HasSuffix(file, "bridge.go") || line != 2 {
		t.Errorf("before stripping, Serve is at %s:%d", file, line)
	}
	if file, line, _ := after.PCToLine(entry); file != "" || line > 0 {
		t.Errorf("after stripping, Serve is at %s:%d", file, line)
	}
}

func TestATableOfAnotherLayoutIsLeftAlone(t *testing.T) {
	table := functionTable(t, linked(t, twoGames(), "pump"))
	table[0]++
	want := slices.Clone(table)
	stripLines(table)
	if !bytes.Equal(table, want) {
		t.Error("it has changed")
	}
}
