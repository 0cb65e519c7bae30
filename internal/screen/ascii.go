package screen

// Each entry of lookalikes is an ASCII character, followed by the characters that it
// replaces.
var lookalikes = [...]string{
	"-─━═–—−",
	"|│┃║",
	"+┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝",
	"#█▓■▌▐▛▜▙▟▚▞",
	":▒",
	".░·…▖▗",
	"\"▀“”",
	"'▘▝‘’",
	"_▄▁",
	"/◢◤╱",
	"\\◣◥╲",
	"*•●◆★",
	"o○œ",
	"OŒ", "AÆ", "aæ", "sß", "PÞ", "pþ", "dð", "iı", "!¡",
	"x×",
	"^↑▲",
	"v↓▼",
	"<←◀‹",
	">→▶›",
	" \u00a0",
}

// ASCII returns r if it is printable ASCII, and otherwise the ASCII character that looks
// most like it. An accented letter loses its accent. A character with no look-alike
// becomes '?'.
func ASCII(r rune) rune {
	if r >= ' ' && r <= '~' {
		return r
	}
	for _, group := range lookalikes {
		for _, member := range group[1:] {
			if member == r {
				return rune(group[0])
			}
		}
	}
	return baseLetter(r)
}

// ToASCII replaces each of the grid's characters with its [ASCII] stand-in.
func (g *Grid) ToASCII() {
	for i := range g.cells {
		g.cells[i].Rune = ASCII(g.cells[i].Rune)
	}
}
