package manual

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	oddSpaces      = "\u00a0\u2007\u202f\u3000"
	oddSpaceAdvice = "this line has a no-break or wide space where an ordinary space belongs: type it again"
)

var (
	// YAML takes such a space for part of a name, and so may not fail at all.
	misplacedSpace = regexp.MustCompile(`(?m)^(?:[\w-]*|[\w-]+:| +-)[` + oddSpaces + `]`)
	yamlErrorLine  = regexp.MustCompile(`line (\d+): (.*)`)
)

// DecodeYAML reads text from a file into value. Its faults begin with what, and
// if onlyKnown is set they include the names that value lacks.
func (f Folder) DecodeYAML(name, what string, text []byte, value any, onlyKnown bool) error {
	if at := misplacedSpace.FindIndex(text); at != nil {
		return f.Errorf(name, 1+bytes.Count(text[:at[0]], []byte("\n")), "%s: %s", what, oddSpaceAdvice)
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(onlyKnown)
	err := decoder.Decode(value)
	if err == nil || err == io.EOF {
		return nil
	}
	if wrong, ok := errors.AsType[*yaml.TypeError](err); ok {
		var faults []error
		for _, message := range wrong.Errors {
			line, why := explainYAML(message)
			faults = append(faults, f.Errorf(name, line, "%s: %s", what, why))
		}
		return errors.Join(faults...)
	}
	line, why := explainYAML(err.Error())
	line = cmp.Or(firstBadLine(text), line)
	if strings.HasPrefix(lineOf(text, line), "\t") {
		why = "indent with spaces, not tabs"
	}
	return f.Errorf(name, line, "%s: %s", what, why)
}

func explainYAML(message string) (line int, why string) {
	line, why = 1, strings.TrimPrefix(message, "yaml: ")
	if match := yamlErrorLine.FindStringSubmatch(why); match != nil {
		line, _ = strconv.Atoi(match[1])
		why = match[2]
	}
	switch {
	case strings.Contains(why, "mapping values are not allowed"):
		why = "a value with a colon in it needs quotes"
	case strings.HasSuffix(why, " into []string"):
		why = "this takes a list in brackets: [a, b], [a], or [] for none"
	case strings.HasPrefix(why, "cannot unmarshal"), strings.Contains(why, "expected ':'"):
		why = "each line must be NAME: VALUE, with a value of the right kind"
	case strings.HasPrefix(why, "field "):
		why = "unknown name " + strconv.Quote(strings.Fields(why)[1])
	}
	return line, why
}

// firstBadLine returns the line after the longest beginning of a text that is
// YAML, or 0 if the text is too long to try. The parser itself may name the line
// before, or the start of the mapping, or none.
func firstBadLine(text []byte) int {
	const longest = 200
	lines := slices.Collect(bytes.Lines(text))
	if len(lines) > longest {
		return 0
	}
	for len(lines) > 0 && yaml.Unmarshal(slices.Concat(lines...), new(yaml.Node)) != nil {
		lines = lines[:len(lines)-1]
	}
	return len(lines) + 1
}

// lineOf returns a line by its number, from 1.
func lineOf(text []byte, number int) string {
	for line := range bytes.Lines(text) {
		number--
		if number == 0 {
			return string(line)
		}
	}
	return ""
}
