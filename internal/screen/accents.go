package screen

// An accent is a mark that is drawn over ASCII letters to make accented ones, so
// that those need no art of their own.
type accent struct {
	combining rune // Unicode's character for the mark alone
	dots      Bitmap
	pairs     string // each ASCII letter, followed by that letter with the accent
}

var accents = [...]accent{
	{'\u0300', Bitmap{0: 0b00110000, 1: 0b00011000}, "AÀEÈIÌOÒUÙaàeèiìoòuù"},                              // grave
	{'\u0301', Bitmap{0: 0b00001100, 1: 0b00011000}, "AÁEÉIÍOÓUÚYÝaáeéiíoóuúyýCĆcćLĹlĺNŃnńRŔrŕSŚsśZŹzź"},  // acute
	{'\u0302', Bitmap{0: 0b00111000, 1: 0b01000100}, "AÂEÊIÎOÔUÛaâeêiîoôuûCĈcĉGĜgĝHĤhĥJĴjĵSŜsŝWŴwŵYŶyŷ"},  // circumflex
	{'\u0303', Bitmap{0: 0b01110010, 1: 0b10011100}, "AÃNÑOÕaãnñoõIĨiĩUŨuũ"},                              // tilde
	{'\u0304', Bitmap{0: 0b01111100}, "AĀaāEĒeēIĪiīOŌoōUŪuū"},                                             // macron
	{'\u0306', Bitmap{0: 0b01000100, 1: 0b00111000}, "AĂaăEĔeĕGĞgğIĬiĭOŎoŏUŬuŭ"},                          // breve
	{'\u0307', Bitmap{0: 0b00011000}, "CĊcċEĖeėGĠgġIİZŻzż"},                                               // dot
	{'\u0308', Bitmap{0: 0b01101100}, "AÄEËIÏOÖUÜaäeëiïoöuüyÿYŸ"},                                         // diaeresis
	{'\u030a', Bitmap{0: 0b00111000, 1: 0b00101000}, "AÅaåUŮuů"},                                          // ring
	{'\u030b', Bitmap{0: 0b00110110, 1: 0b01101100}, "OŐoőUŰuű"},                                          // double acute
	{'\u030c', Bitmap{0: 0b00101000, 1: 0b00010000}, "CČcčDĎdďEĚeěLĽlľNŇnňRŘrřSŠsšTŤtťZŽzž"},              // caron
	{'\u0326', Bitmap{7: 0b00110000}, "SȘsșTȚtț"},                                                         // comma below
	{'\u0327', Bitmap{7: 0b00011000}, "CÇcçGĢKĶkķLĻlļNŅnņRŖrŗSŞsşTŢtţ"},                                   // cedilla
	{'\u0328', Bitmap{7: 0b00000110}, "AĄaąEĘeęIĮiįUŲuų"},                                                 // ogonek
	{'\u0327', Bitmap{0: 0b00001000, 1: 0b00011000}, "gģ"},                                                // the cedilla of g, which has no room below
	{'\u0335', Bitmap{3: 0b11110000}, "DĐDÐ"},                                                             // bar through a stem
	{'\u0335', Bitmap{1: 0b11111110}, "HĦ"},                                                               // bar through both stems
	{'\u0335', Bitmap{1: 0b00001110}, "dđ"},                                                               // bar through a right ascender
	{'\u0335', Bitmap{1: 0b11110000}, "hħ"},                                                               // bar through a left ascender
	{'\u0337', Bitmap{2: 0b00010000, 3: 0b00100000}, "LŁ"},                                                // short stroke
	{'\u0337', Bitmap{2: 0b00000100, 4: 0b00100000}, "lł"},                                                // short stroke
	{'\u0338', Bitmap{2: 0b00000110, 3: 0b00001000, 4: 0b00010000, 5: 0b00100000, 6: 0b11000000}, "OØoø"}, // long stroke
}

// letters yields each ASCII letter that takes the accent, and the letter that it becomes.
func (a *accent) letters(yield func(base, accented rune) bool) {
	var base rune
	for _, r := range a.pairs {
		if r <= '~' {
			base = r
		} else if !yield(base, r) {
			return
		}
	}
}

func defineAccented() {
	for _, a := range accents {
		for base, accented := range a.letters {
			glyph := asciiGlyphs[base]
			if a.dots[0] != 0 {
				glyph = lowered(base)
			}
			for row := range glyph {
				glyph[row] |= a.dots[row]
			}
			otherGlyphs[accented] = glyph
		}
	}
}

// lowered returns a letter with its top two rows free for an accent. The letters i
// and j lose their dots, and a tall letter loses two rows that repeat their neighbours.
func lowered(letter rune) Bitmap {
	g := asciiGlyphs[letter]
	switch {
	case letter == 'C' || letter == 'O' || letter == 'S' || letter == 'Z':
		// Cut to five rows, these capitals would look like their lower-case forms, so they use the
		// descender's row too.
		return Bitmap{0, 0, g[0], g[2], g[3], g[4], g[5], g[6]}
	case g[0] != 0 && letter != 'i' && letter != 'j':
		return Bitmap{0, 0, g[0], g[2], g[3], g[4], g[6], g[7]}
	}
	g[0], g[1] = 0, 0
	return g
}

// baseLetter returns an accented letter without its accent, and '?' for any other character.
func baseLetter(r rune) rune {
	for i := range accents {
		for base, accented := range accents[i].letters {
			if accented == r {
				return base
			}
		}
	}
	return '?'
}

// Compose joins each letter that is followed by a combining accent into one character,
// if the font has it. File names on macOS spell accented letters that way.
func Compose(text string) string {
	var composed []rune
	for _, r := range text {
		last := len(composed) - 1
		if last >= 0 && withAccent(composed[last], r) != 0 {
			composed[last] = withAccent(composed[last], r)
		} else {
			composed = append(composed, r)
		}
	}
	return string(composed)
}

// withAccent returns the character that a letter and a combining accent make, or 0.
func withAccent(letter, combining rune) rune {
	for i := range accents {
		if accents[i].combining != combining {
			continue
		}
		for base, accented := range accents[i].letters {
			if base == letter {
				return accented
			}
		}
	}
	return 0
}
