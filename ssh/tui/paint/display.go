package paint

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
)

// A Display is what a terminal can show.
type Display struct {
	Colors colorprofile.Profile // what it has, or is said to have once colour is switched on
	Mono   bool
	ASCII  bool
}

// Guess goes by a terminal's environment. The visitor can overrule it.
func Guess(environment []string) Display {
	env := uv.Environ(environment)
	term := env.Getenv("TERM")
	basic := term == "" || term == "dumb" || strings.HasPrefix(term, "vt") && !strings.HasPrefix(term, "vte")
	colors := colorprofile.Env([]string{"TERM=" + term, "COLORTERM=" + env.Getenv("COLORTERM")})

	// Many clients send no locale, and nearly all of those speak UTF-8. In the
	// East Asian locales, block and line characters are often double width.
	locale := strings.ToLower(cmp.Or(env.Getenv("LC_ALL"), env.Getenv("LC_CTYPE"), env.Getenv("LANG"), "utf-8"))
	language, _, _ := strings.Cut(locale, "_")
	utf8 := strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8")
	return Display{
		Colors: max(colors, colorprofile.ANSI),
		Mono:   basic || env.Getenv("NO_COLOR") != "",
		ASCII:  basic || term == "linux" || term == "ansi" || !utf8 || language == "ja" || language == "ko" || language == "zh",
	}
}
