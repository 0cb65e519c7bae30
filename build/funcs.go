package build

import (
	"fmt"
	"html/template"
	"slices"
	"strings"
	"sync"

	"arcade/internal/game"
	"arcade/internal/screen"
)

var templateFuncs = template.FuncMap{"pixels": pixels, "buttons": buttons, "thumb": thumb}

var pixelWords sync.Map // string to template.HTML

// pixels sets text in the games' bitmap font, a picture for each word so that
// it can wrap. The text itself stays, for screen readers and search engines.
func pixels(text string) template.HTML {
	if set, ok := pixelWords.Load(text); ok {
		return set.(template.HTML)
	}
	escaped := template.HTMLEscapeString(text)
	if strings.ContainsFunc(text, func(r rune) bool { return r != screen.ASCII(r) }) {
		return template.HTML(escaped)
	}
	var svg strings.Builder
	for word := range strings.FieldsSeq(strings.ToUpper(text)) {
		fmt.Fprintf(&svg, `<svg viewBox="0 0 %d 7" aria-hidden="true"><path d="%s"/></svg>`, len(word)*screen.GlyphSize-1, outline(word))
	}
	set := template.HTML(`<span class="unseen">` + escaped + `</span><span class="pixels">` + svg.String() + `</span>`)
	pixelWords.Store(text, set)
	return set
}

// outline returns an SVG path with a rectangle for each run of dots.
func outline(word string) string {
	var path strings.Builder
	for i, r := range word {
		for y, dots := range screen.Glyph(r) {
			for x, run := 0, 0; x <= screen.GlyphSize; x++ {
				if dots<<x&0x80 != 0 {
					run++
				} else if run > 0 {
					fmt.Fprintf(&path, "M%d %dh%dv1h-%dz", i*screen.GlyphSize+x-run, y, run, run)
					run = 0
				}
			}
		}
	}
	return path.String()
}

// buttons returns the actions that have a button in a zone.
func buttons(actions []game.Action, zone game.Zone) []game.Action {
	return slices.DeleteFunc(slices.Clone(actions), func(a game.Action) bool { return a.Touch.Zone != zone })
}

// thumb returns what the template of that name needs.
func thumb(actions []game.Action, zone game.Zone) map[string]any {
	return map[string]any{"Zone": zone, "Buttons": buttons(actions, zone)}
}
