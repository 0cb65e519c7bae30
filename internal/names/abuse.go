package names

import (
	"regexp"
	"slices"
	"strings"

	goaway "github.com/TwiN/go-away"
	"golang.org/x/text/unicode/norm"
)

// Most rude words are also parts of real names (Cassandra, Nazir, Yamashita), so
// they count only as whole words. A few count wherever they stand, and those
// that are mild, or names themselves, do not count.
var (
	anywhere = []string{"fuck", "cunt", "bitch", "whore", "faggot", "blowjob", "dildo"}
	harmless = []string{"balls", "butt", "coon", "crap", "dick", "dyke", "flange", "hoe", "jerk", "muff", "poop", "queer"}

	partDetector = goaway.NewProfanityDetector().WithCustomDictionary(anywhere, []string{"scunthorpe"}, goaway.DefaultFalseNegatives)
	wordDetector = goaway.NewProfanityDetector().WithExactWord(true).WithCustomDictionary(
		slices.DeleteFunc(slices.Clone(goaway.DefaultProfanities), func(word string) bool { return slices.Contains(harmless, word) }), nil, nil)

	// A word ends at punctuation, and where lower case gives way to a capital.
	word = regexp.MustCompile(`\p{Lu}*[\p{Ll}\p{M}\d]+|\p{Lu}[\p{Lu}\d]*`)

	noPunctuation = strings.NewReplacer(" ", "", "-", "", "_", "", ".", "")
	// A key has l for 1 and for I, either of which may stand for i.
	oneStroke = strings.NewReplacer("l", "i")
)

// Abusive reports whether a name is plainly so, or contains a line of an
// operator's list or a look-alike of one. In the list, # begins a comment.
func Abusive(name, list string) bool {
	name = norm.NFKC.String(name)
	keys := Keys(noPunctuation.Replace(name))
	for line := range strings.Lines(list) {
		line, _, _ = strings.Cut(line, "#")
		for _, blocked := range Keys(noPunctuation.Replace(strings.TrimSpace(line))) {
			if blocked != "" && slices.ContainsFunc(keys, func(key string) bool { return strings.Contains(oneStroke.Replace(key), oneStroke.Replace(blocked)) }) {
				return true
			}
		}
	}
	rude := func(word string) bool { return wordDetector.IsProfane(strings.TrimRight(word, "0123456789")) }
	return slices.ContainsFunc(append(keys, name), partDetector.IsProfane) || slices.ContainsFunc(word.FindAllString(name, -1), rude)
}
