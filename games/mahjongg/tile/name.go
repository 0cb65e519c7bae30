package tile

import (
	"errors"
	"slices"
	"strings"
)

// upperHalf is code page 437 from 0x80 on.
var upperHalf = []rune("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»" +
	"░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀" +
	"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0")

// nameIn returns the bytes of a file's name, or nil if its first bytes are
// pixels: a name is not empty, and only NUL follows its first NUL.
func nameIn(file []byte) []byte {
	end := 0
	for i, b := range file[:nameBytes] {
		if b == 0 {
			continue
		}
		if i > end {
			return nil
		}
		end++
	}
	if end == 0 {
		return nil
	}
	return file[:end]
}

// decodeName turns control codes into spaces, since a name is shown on terminals.
func decodeName(label []byte) string {
	var name []rune
	for _, b := range label {
		switch {
		case b >= 0x80:
			name = append(name, upperHalf[b-0x80])
		case b < ' ' || b == 0x7f:
			name = append(name, ' ')
		default:
			name = append(name, rune(b))
		}
	}
	return strings.Trim(string(name), " ")
}

func encodeName(name string) ([]byte, error) {
	var label []byte
	for _, r := range name {
		if i := slices.Index(upperHalf, r); i >= 0 {
			r = rune(0x80 + i)
		} else if r < ' ' || r > '~' {
			return nil, errors.New("a tile set's name can have only the letters and signs of code page 437")
		}
		label = append(label, byte(r))
	}
	if len(label) > nameBytes {
		return nil, errors.New("a tile set's name has at most 21 characters")
	}
	return label, nil
}
