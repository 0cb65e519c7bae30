package names

import (
	"regexp"
	"slices"
	"strings"

	goaway "github.com/TwiN/go-away"
	"golang.org/x/text/unicode/norm"
)

// Most rude words are also parts of real names (Cassandra, Nazir, Yamashita), so
// they count only as whole words. A few count inside a word too, but not where
// one word's end meets the next one's start (Adil Dogan). Fewer still count
// wherever they stand. Those that are mild, or names themselves, do not count.
var (
	anywhere    = []string{"fuck", "faggot", "blowjob"}
	insideAWord = append([]string{"cunt", "bitch", "whore", "dildo"}, goaway.DefaultFalseNegatives...)
	harmless    = []string{"balls", "butt", "coon", "crap", "dick", "dyke", "flange", "hoe", "jerk", "muff", "poop", "queer"}
	// These parts of real names and words contain one of insideAWord.
	innocent = []string{"scunthorpe", "acunto", "dildor", "adildog", "babitch", "lubitch", "rabbitch"}

	anywhereDetector = goaway.NewProfanityDetector().WithCustomDictionary(anywhere, nil, nil)
	insideDetector   = goaway.NewProfanityDetector().WithCustomDictionary(insideAWord, innocent, nil)
	runDetector      = goaway.NewProfanityDetector().WithExactWord(true).WithCustomDictionary(insideAWord, nil, nil)
	wordDetector     = goaway.NewProfanityDetector().WithExactWord(true).WithCustomDictionary(
		slices.DeleteFunc(slices.Clone(goaway.DefaultProfanities), func(word string) bool { return slices.Contains(harmless, word) }), nil, nil)

	unpunctuated = regexp.MustCompile(`[\p{L}\p{M}\p{N}]+`)
	// A casedWord also ends where lower case gives way to a capital.
	casedWord = regexp.MustCompile(`\p{Lu}*[\p{Ll}\p{M}\d]+|\p{Lu}[\p{Lu}\d]*`)
	// camelCase matches "RabbitChaser", but not "bItChEs", whose capitals begin no words.
	camelCase = regexp.MustCompile(`^\p{Lu}?[\p{Ll}\p{M}\d]{2,}(\p{Lu}[\p{Ll}\p{M}\d]{2,})+$`)
)

// Abusive reports whether a name is plainly so, or contains a line of an
// operator's list or a look-alike of one. In the list, # begins a comment.
func Abusive(name, list string) bool {
	words := wordsOf(name)
	for line := range strings.Lines(list) {
		line, _, _ = strings.Cut(line, "#")
		if blocks(wordsOf(line), words) {
			return true
		}
	}
	finds := func(detector *goaway.ProfanityDetector, texts ...string) bool {
		return slices.ContainsFunc(texts, func(text string) bool {
			return slices.ContainsFunc(append(Keys(text), text), detector.IsProfane)
		})
	}
	rude := func(word string) bool { return wordDetector.IsProfane(strings.TrimRight(word, "0123456789")) }
	return finds(anywhereDetector, strings.Join(words, "")) ||
		finds(insideDetector, words...) ||
		finds(runDetector, runsOf(words)...) ||
		slices.ContainsFunc(casedWord.FindAllString(strings.Join(words, " "), -1), rude)
}

// wordsOf divides a text at its spaces and punctuation, and at the capitals of camel case.
func wordsOf(text string) (words []string) {
	for _, part := range unpunctuated.FindAllString(norm.NFKC.String(plainMarks.Replace(text)), -1) {
		if camelCase.MatchString(part) {
			words = append(words, casedWord.FindAllString(part, -1)...)
		} else {
			words = append(words, part)
		}
	}
	return words
}

// runsOf joins every run of two or more words, to find a word that is s.p.e.l.t out.
func runsOf(words []string) (runs []string) {
	for first := range words {
		for end := first + 2; end <= len(words); end++ {
			runs = append(runs, strings.Join(words[first:end], ""))
		}
	}
	return runs
}
