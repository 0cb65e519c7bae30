package form

import (
	"strings"

	"charm.land/lipgloss/v2"
	"rsc.io/qr"

	"arcade/ssh/tui/theme"
)

// qrLines draws a link as a QR code, two modules to a cell. The blocks are the
// light modules, so that it also scans on a dark terminal without colour.
func qrLines(link string) (lines []line) {
	const margin = 2
	if link == "" {
		return nil
	}
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return nil
	}
	style := lipgloss.NewStyle().Foreground(theme.Color(0xffffff)).Background(theme.Color(0))
	dark := func(x, y int) int {
		if code.Black(x, y) {
			return 1
		}
		return 0
	}
	for y := -margin; y < code.Size+margin; y += 2 {
		var row strings.Builder
		for x := -margin; x < code.Size+margin; x++ {
			row.WriteRune([]rune("█▄▀ ")[dark(x, y)+2*dark(x, y+1)])
		}
		lines = append(lines, line{{text: style.Render(row.String())}})
	}
	return lines
}
