package tui

import (
	"strconv"
	"strings"

	"arcade/internal/client/cabinet"
)

// stripTexts says who is ahead, in fewer and fewer characters.
func stripTexts(strip cabinet.Strip) []string {
	var all []string
	place, own := "", ""
	for i, rival := range strip.Rivals {
		all = append(all, rival.Name+" "+rival.Result)
		if rival.You {
			all[i] = "[" + all[i] + "]"
			place = strconv.Itoa(i+1) + " of " + strconv.Itoa(len(strip.Rivals))
			own = place + ": " + rival.Result + "  "
		}
	}
	with := func(text string) string { return strings.TrimSpace(strip.Clock + "  " + text) }
	list := strings.Join(all, "  ")
	return []string{with(list + "  " + strip.Summary), with(list), with(own + strip.Summary), with(strip.Summary), with(place)}
}
