// Package names decides which names may be shown to other players, and which
// of them count as one.
package names

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"

	"arcade/internal/game"
)

// plainMarks removes the zero-width joiners and gives each mark one spelling, so
// that neither makes a second name. PRECIS would refuse some ordinary uses of them.
var plainMarks = strings.NewReplacer("\u200c", "", "\u200d", "", "’", "'", "‘", "'", "׳", "'", "·", ".", "・", ".")

// Clean returns a name as it is stored, or says why it is unfit to be one.
func Clean(typed string) (string, error) {
	name := norm.NFC.String(strings.TrimSpace(typed))
	if err := game.CheckName(name); err != nil {
		return "", err
	}
	invisible := func(r rune) bool {
		return unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
	}
	shows := func(r rune) bool { return r != ' ' && !unicode.IsMark(r) }
	if _, err := precis.Nickname.String(plainMarks.Replace(name)); err != nil || strings.ContainsFunc(name, invisible) || !strings.ContainsFunc(name, shows) {
		return "", errors.New("a name is made of characters that can be seen, and this has one that cannot")
	}
	return name, nil
}

// Keys returns what a name is compared by: two names that share a key are one.
//
// A key is a UTS 39 skeleton in lower case. There may be two, since a letter's
// look-alikes depend on its case: I is i, but looks like l.
func Keys(name string) []string {
	name = plainMarks.Replace(name)
	key := func(s string) string { return strings.ToLower(confusables.Skeleton(Fold(s))) }
	return slices.Compact([]string{key(name), key(confusables.Skeleton(norm.NFKC.String(name)))})
}

// Fold returns a name without its case, widths and extra spaces, as PRECIS compares nicknames.
func Fold(name string) string {
	folded, err := precis.Nickname.CompareKey(plainMarks.Replace(name))
	if err != nil { // released tables hold names that Clean refuses
		return strings.ToLower(name)
	}
	return folded
}
