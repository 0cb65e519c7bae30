package ssh

import (
	"regexp"
	"strings"
	"testing"

	"arcade/internal/manual"
)

func TestManualPrintsAnyPageByItsPath(t *testing.T) {
	const address = "https://example.org/some-long-folder-name/another-long-name/list-of-tapes-that-load-first-time"
	visitor := startServer(t, func(c *Config) {
		c.Manuals = func() []manual.Text {
			return []manual.Text{
				{Title: "Home", Path: "index.md"},
				{Title: "Probe", URL: "probe/", Game: "probe"},
				{Title: "Tips", URL: "probe/tips/", Game: "probe"},
				{Title: "Tapes", URL: "tapes/", Path: "01-tapes.md", Markdown: "The whole list of tapes that are known to load is at [the shelf](" + address + ")."},
				{Title: "Keys", URL: "my notes/keys/", Markdown: "तीर दबाकर चलें।"},
			}
		}
	}).guest()
	for command, pattern := range map[string]string{
		"manual tapes":       `\ATAPES(?s:.*)\n<` + regexp.QuoteMeta(address) + `>\.\n\z`,
		"manual /Tapes/":     `\ATAPES`,
		"manual 01-tapes.md": `\ATAPES`,
		"manual /":           `\AHOME\n-+\n\z`,
		"manual probe":       `\APROBE(?s:.*)TIPS`,
		"manual probe/tips":  `\ATIPS`,
		"manual my notes":    `\AKEYS(?s:.*)\?\?(?s:.*)shown as \?, because`,
	} {
		visitor.expect(command, "", 0, pattern)
	}
	visitor.expect("manual ../ssh/manual.go", "", 2, `there is no manual or page .*: try probe, tapes, my notes`)

	channel := visitor.channel()
	if err := channel.Setenv("LANG", "C.UTF-8"); err != nil {
		t.Fatal(err)
	}
	if said, err := channel.CombinedOutput("manual my notes/keys"); err != nil || !strings.HasSuffix(string(said), "तीर दबाकर चलें।\n") {
		t.Errorf("in UTF-8 the page is %q (%v)", said, err)
	}
}
