package game

import (
	"strings"
	"testing"
)

func TestRandIsSplitMix64(t *testing.T) {
	// The first outputs for seed 0 of Vigna's reference implementation.
	var r Rand
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := r.Uint64(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestSettingsTakeAnySpellingAndNameTheRange(t *testing.T) {
	settings := Settings{
		{Name: "men", Kind: Number, Min: 1, Max: 9},
		{Name: "speed", Kind: Choice, Choices: []string{"slow", "normal", "fast"}},
		Bell,
	}
	for _, c := range [][3]string{
		{"men", " 07 ", "7"},
		{"speed", "FAST", "fast"},
		{"bell", "False", "off"},
		{"men", "10", `men must be 1 to 9, not "10"`},
		{"speed", "\x1b[2J", `speed must be slow, normal or fast, not "\x1b[2J"`},
		{"lives", "3", `unknown option "lives": try men, speed or bell`},
	} {
		values := Values{}
		if err := settings.Set(values, c[0], c[1]); err != nil {
			values[c[0]] = err.Error()
		}
		if values[c[0]] != c[2] {
			t.Errorf("%s=%q: got %q, want %q", c[0], c[1], values[c[0]], c[2])
		}
	}
}

func TestNames(t *testing.T) {
	for name, fit := range map[string]bool{
		"Ada L.": true, "x_y-9": true, "Zoë": true, "李小龍": true, "हिन्दी": true, strings.Repeat("é", 16): true,
		"O'Brien": true, "N’Golo": true, "علی\u200cرضا": true, "a\u200cb": false, "\u200c": false, "ی\u200c\u200c": false,
		"": false, "  ": false, strings.Repeat("a", 17): false, "<b>": false, "a\x1b[31m": false, "a\tb": false, "a\u202eb": false, "\xff": false,
	} {
		if err := CheckName(name); (err == nil) != fit {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestKeysAreSpelledOut(t *testing.T) {
	for key, want := range map[Key]string{"KeyW": "W", "z": "Z", "Z": "Shift+Z", "Numpad5": "Keypad 5", "Digit1": "1", "PadA": "A", "PageUp": "PageUp", "?": "?"} {
		if key.Label() != want {
			t.Errorf("%s: got %q, want %q", key, key.Label(), want)
		}
	}
}

func TestDurationsReadAsAClockDoes(t *testing.T) {
	for duration, want := range map[Millis]string{999: "0:00", 65_000: "1:05", 3_605_000: "1:00:05"} {
		if duration.String() != want {
			t.Errorf("%d: got %s, want %s", duration, duration, want)
		}
	}
}
