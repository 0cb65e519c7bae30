package textimport

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Bad disks and bad transfers left two kinds of rubbish. Binary has control
// characters all through it. Noise is binary that some later program has made
// printable, and is known by being far too long for a word, and repetitive.

const (
	leastBinary = 4  // stray characters, for a run to count as binary
	widestGap   = 96 // bytes between two of them in one run
	leastRepeat = 8  // of one letter in a row, for a word to count as noise
)

// isStray reports whether a character has no part in laying out a text.
func isStray(r rune) bool {
	return r == utf8.RuneError || unicode.IsControl(r) && !strings.ContainsRune("\b\t\n\f\x1b", r)
}

func beyondASCII(r rune) bool { return r >= utf8.RuneSelf }

// legible matches what lies between stray characters in a real text: layout, a
// word among spaces, or nothing but words.
var legible = regexp.MustCompile(`  |\A\s+\z|\s\pL{2,}[.,:]?\s|[A-Za-z]{2} [A-Za-z]{2}|\A[\s\pP]*[A-Za-z]{3,}[\s\w\pP]*\z`)

// cutBinary leaves a space for each run of binary, or the line ends that it had.
func (c *cleaner) cutBinary(text string) string {
	var kept strings.Builder
	for line := 1; ; {
		start, end := findBinary(text)
		kept.WriteString(text[:start])
		if start == end {
			return kept.String()
		}
		line += strings.Count(text[:start], "\n")
		c.drop(line, "binary rubbish: "+excerpt(text[start:end]))
		ends := strings.Count(text[start:end], "\n")
		kept.WriteString(" " + strings.Repeat("\n", ends))
		text, line = text[end:], line+ends
	}
}

// findBinary returns the first run, or else the end of the text.
func findBinary(text string) (start, end int) {
	strays := 0
	for i, r := range text {
		if !isStray(r) {
			continue
		}
		if gap := text[end:i]; strays == 0 || len(gap) > widestGap || gap != "" && legible.MatchString(gap) {
			if strays >= leastBinary {
				break
			}
			start, strays = i, 0
		}
		end, strays = i+utf8.RuneLen(r), strays+1
	}
	if strays < leastBinary {
		return len(text), len(text)
	}
	if !strings.ContainsFunc(text[start:end], beyondASCII) {
		return start, end
	}
	// Such a run seldom begins or ends exactly on a control character.
	before, after := text[max(start-widestGap, 0):start], text[end:min(end+widestGap, len(text))]
	if space := strings.LastIndexAny(before, " \n"); space >= 0 || len(before) == start {
		start -= len(strings.TrimLeftFunc(before[space+1:], isASCII))
	}
	if space := strings.IndexAny(after, " \n"); space >= 0 {
		end += len(strings.TrimRightFunc(after[:space], isASCII))
	}
	return start, end
}

func isASCII(r rune) bool { return !beyondASCII(r) }

var plainWord = regexp.MustCompile(`\A\pP?\pL[\p{Ll}\p{Lo}]*\pP*\z|\A[A-Z]{2,12}\pP*\z`)

// mostlyWords tells a damaged text from the scraps that are left of a program.
func mostlyWords(text string) bool {
	words, others := 0, 0
	for field := range strings.FieldsSeq(text) {
		if plainWord.MatchString(field) {
			words += len(field)
		} else {
			others += len(field)
		}
	}
	return words > 2*others
}

// cutNoise closes a line up over each run of noise, which may have split a word.
func (c *cleaner) cutNoise(number int, line string) string {
	if len(line) <= widestPaper {
		return line
	}
	var kept []string
	for words := strings.Split(line, " "); len(words) > 0; words = words[1:] {
		word := words[0]
		accented := func(r rune) bool { return beyondASCII(r) && unicode.Is(unicode.Latin, r) }
		if utf8.RuneCountInString(word) <= widestPaper || !stutters(word) || !strings.ContainsFunc(word, accented) {
			kept = append(kept, word)
			continue
		}
		// The noise is made of the characters that recur. Any others at its ends are the text's.
		counts := map[rune]int{}
		for _, r := range word {
			counts[r]++
		}
		ofNoise := func(r rune) bool { return counts[r] >= leastRepeat/2 }
		ofText := func(r rune) bool { return !ofNoise(r) }
		n := 1
		for n < len(words) && stutters(words[n]) {
			n++
		}
		run := strings.Join(words[:n], " ")
		noise := strings.TrimLeftFunc(run, ofText)
		head, tail := run[:len(run)-len(noise)], noise[len(strings.TrimRightFunc(noise, ofText)):]
		if n < len(words) && tail == "" {
			if first, _ := utf8.DecodeRuneInString(words[n]); accented(first) && ofNoise(first) {
				noise, tail = noise+" "+words[n], strings.TrimLeftFunc(words[n], ofNoise)
				n++
			}
		}
		c.drop(number, "binary rubbish: "+excerpt(strings.TrimSuffix(noise, tail)))
		kept, words = append(kept, head+tail), words[n-1:]
	}
	return strings.Join(kept, " ")
}

func stutters(word string) bool {
	last, run := rune(0), 0
	for _, r := range word {
		if r != last {
			last, run = r, 0
		}
		run++
		if run == leastRepeat && unicode.IsLetter(r) {
			return true
		}
	}
	return false
}
