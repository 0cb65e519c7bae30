package bridge

import "strconv"

// jsonText is JSON being written; encoding/json would add a quarter of a
// megabyte to the download.
type jsonText []byte

// raw starts a value, or writes a whole one that is JSON already.
func (j *jsonText) raw(text string) {
	if n := len(*j); n > 0 && (*j)[n-1] != '{' && (*j)[n-1] != '[' && (*j)[n-1] != ':' {
		*j = append(*j, ',')
	}
	*j = append(*j, text...)
}

func (j *jsonText) close(bracket byte) { *j = append(*j, bracket) }

func (j *jsonText) name(name string) {
	j.text(name)
	j.close(':')
}

func (j *jsonText) number(n int64) { j.raw(strconv.FormatInt(n, 10)) }

func (j *jsonText) flag(set bool) { j.raw(strconv.FormatBool(set)) }

func (j *jsonText) text(text string) {
	const hex = "0123456789abcdef"
	j.raw(`"`)
	for _, c := range []byte(text) {
		if c < ' ' || c == '"' || c == '\\' {
			*j = append(*j, '\\', 'u', '0', '0', hex[c>>4], hex[c&15])
		} else {
			*j = append(*j, c)
		}
	}
	j.close('"')
}
