package tile

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"
)

// codecCases are in testdata/codec.json. The Tile Maker has the format in
// TypeScript, and site/webtest/til.test.ts holds it to the same cases.
type codecCases struct {
	// A file is Size bytes of Fill, with Start over the first.
	Files []struct {
		Why, Name, Refusal string
		Start              latin1
		Fill               byte
		Size               int
		Pixels             []struct{ Tile, X, Y, Colour int }
	}
	// A name is written as Start, or refused if that is empty.
	Names []struct {
		Name  string
		Start latin1
	}
	// A stored text is Header, Rows times Row, and After.
	Stored []struct {
		Why, Header, Row, After, State string
		Rows                           int
	}
}

// latin1 is bytes that are written a character each.
type latin1 []byte

func (l *latin1) UnmarshalText(text []byte) error {
	for _, r := range string(text) {
		*l = append(*l, byte(r))
	}
	return nil
}

func readCodecCases(t *testing.T) (cases codecCases) {
	data, err := os.ReadFile("testdata/codec.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil || cases.Files == nil || cases.Names == nil || cases.Stored == nil {
		t.Fatalf("cases are missing: %v", err)
	}
	return cases
}

func TestAFileIsReadOrRefusedAsInTheTileMaker(t *testing.T) {
	for _, c := range readCodecCases(t).Files {
		t.Run(c.Why, func(t *testing.T) {
			file := bytes.Repeat([]byte{c.Fill}, c.Size)
			copy(file, c.Start)
			if c.Refusal != "" {
				if _, err := Parse(file); err == nil || !strings.Contains(err.Error(), c.Refusal) {
					t.Errorf("got %v, want an error with %q", err, c.Refusal)
				}
				return
			}
			set := mustParse(t, file)
			if set.Name() != c.Name || !bytes.Equal(set.Bytes(), file) {
				t.Errorf("it is named %q, want %q, or is saved differently", set.Name(), c.Name)
			}
			for _, p := range c.Pixels {
				if got := set.Tile(p.Tile)[p.Y][p.X]; int(got) != p.Colour {
					t.Errorf("got colour %d, want %+v", got, p)
				}
			}
		})
	}
}

func TestANameIsWrittenAsInTheTileMaker(t *testing.T) {
	for _, c := range readCodecCases(t).Names {
		set, err := New(c.Name, new([Count]Tile))
		if (err != nil) != (c.Start == nil) || err == nil && !bytes.Equal(set.Bytes(), fileWith(string(c.Start))) {
			t.Errorf("%q is not written as %q: %v", c.Name, c.Start, err)
		}
	}
}

func TestAStoredTextIsReadAsInTheTileMaker(t *testing.T) {
	for _, c := range readCodecCases(t).Stored {
		text, state := c.Header+strings.Repeat(c.Row, c.Rows)+c.After, "damaged"
		switch set, err := Decode(text); {
		case err == nil && Encode(set) == text:
			state = "exact"
		case err == nil:
			state = "readable"
		case strings.Contains(err.Error(), "newer"):
			state = "newer"
		}
		if state != c.State {
			t.Errorf("%s: it is %s, want %s", c.Why, state, c.State)
		}
	}
}
