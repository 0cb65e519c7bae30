package layout

import (
	"errors"
	"strconv"
	"strings"

	"arcade/internal/game"
)

// A custom layout is spelt TITLE.WIDTH.HEIGHT.GAPS, in lower case, since options
// ignore case, and with nothing that a link or a shell would need escaped.
//
// In the title "-" is a space, "_a" is "A", and "_" and three digits is any other
// byte. The width and height are in half tiles. Each gap is a digit of base 36:
// how many positions of that grid to pass, by level, row and column, before the
// next tile's corner. A "z" passes 35 and places no tile.
const (
	gapDigits = "0123456789abcdefghijklmnopqrstuvwxyz"
	longGap   = len(gapDigits) - 1
)

// Option returns the layout as the value of a record's option: the ID of a
// built-in one, or else all of it, spelt out in one word.
func (l *Layout) Option() string {
	if l.ID != "" {
		return l.ID
	}
	word := []byte(spellTitle(l.Title) + "." + strconv.Itoa(l.Width) + "." + strconv.Itoa(l.Height) + ".")
	next := 0
	for _, s := range l.Sites {
		position := (s.Level*l.Height+s.Y)*l.Width + s.X
		for ; position-next >= longGap; next += longGap {
			word = append(word, gapDigits[longGap])
		}
		word, next = append(word, gapDigits[position-next]), position+1
	}
	return string(word)
}

// Find returns the layout that [Layout.Option] names or spells, in either case.
// The turtle is not among them.
func Find(option string) (*Layout, error) {
	option = game.Lower(option)
	if strings.Contains(option, ".") {
		return parseSpelling(option)
	}
	var ids []string
	for _, l := range Builtin() {
		if l.ID == option {
			return l, nil
		}
		ids = append(ids, l.ID)
	}
	return nil, errors.New("there is no layout " + game.Quote(option) + ": choose turtle, " + strings.Join(ids, ", "))
}

// SplitOption takes apart a spelling that [Find] accepts, without the work of
// building its layout. Equal heaps have the same shape, whatever their titles.
func SplitOption(option string) (title, shape string, spelt bool) {
	title, shape, spelt = strings.Cut(game.Lower(option), ".")
	return readTitle(title), shape, spelt
}

func parseSpelling(word string) (*Layout, error) {
	damaged := errors.New(game.Quote(word) + " is not a layout spelt out whole, as TITLE.WIDTH.HEIGHT.GAPS")
	parts := strings.Split(word, ".")
	if len(parts) != 4 {
		return nil, damaged
	}
	width, _ := strconv.Atoi(parts[1])
	height, _ := strconv.Atoi(parts[2])
	if min(width, height) < 2 || max(width, height) > 2*MaxSpan || len(parts[3]) > 4*MaxSpan*MaxSpan*MaxLevels/longGap+MaxPlaces {
		return nil, damaged
	}
	var sites []Site
	position := 0
	for _, digit := range []byte(parts[3]) {
		gap := strings.IndexByte(gapDigits, digit)
		if gap < 0 {
			return nil, damaged
		}
		position += gap
		if gap < longGap {
			sites = append(sites, Site{X: position % width, Y: position / width % height, Level: position / width / height})
			position++
		}
	}
	l, err := New(readTitle(parts[0]), sites)
	// A layout has one spelling, so that equal games have equal records.
	if err == nil && l.Option() != word {
		return nil, damaged
	}
	return l, err
}

func spellTitle(title string) string {
	var word []byte
	for _, c := range []byte(title) {
		switch {
		case c == ' ':
			word = append(word, '-')
		case c >= 'A' && c <= 'Z':
			word = append(word, '_', c-'A'+'a')
		case strings.IndexByte(gapDigits, c) >= 0:
			word = append(word, c)
		default:
			word = append(word, '_', '0'+c/100, '0'+c/10%10, '0'+c%10)
		}
	}
	return string(word)
}

// readTitle undoes [spellTitle]. What that could not have written comes out as
// some other title.
func readTitle(word string) string {
	var title []byte
	for ; word != ""; word = word[1:] {
		c := word[0]
		switch {
		case c == '-':
			c = ' '
		case c == '_' && len(word) > 1 && word[1] >= 'a':
			c, word = word[1]-'a'+'A', word[1:]
		case c == '_' && len(word) > 3:
			code, _ := strconv.Atoi(word[1:4])
			c, word = byte(code), word[3:]
		}
		title = append(title, c)
	}
	return string(title)
}
