package manual

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"arcade/internal/game"
)

var games = []*game.Game{{ID: "zap", Title: "Zap"}, {ID: "pong", Title: "Pong"}}

func open(t *testing.T, files map[string]string) *Library {
	t.Helper()
	content := fstest.MapFS{}
	for name, text := range files {
		content[name] = &fstest.MapFile{Data: []byte(text)}
	}
	l, err := Open(content, "content", games)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestPagesComeInReadingOrderWithTitles(t *testing.T) {
	l := open(t, map[string]string{
		"about us.md": "Text.", "pong/INDEX.md": "Text.", "index.md": "", "zap.md": "---\ntitle: 1986\n---\n# Heading",
		"zap/tips.md": "The `best` *tips*\n===", "zap/tips.txt": "", ".drafts/a.md": "",
	})
	var got []string
	for _, p := range l.Pages {
		got = append(got, fmt.Sprintf("%s|%s|%v", p.URL, p.Title, p.Game != nil))
	}
	want := []string{"||false", "zap/|1986|true", "zap/tips/|The best tips|true", "pong/|Pong|true", "about us/|about us|false"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTerminalGetsEachPageUnderItsTitle(t *testing.T) {
	for source, want := range map[string]string{
		"---\ndescription: A\n---\nText":     "Text",
		"# Zap\n\nText":                      "Text",
		"a\nb\n<!-- arcade: options zap -->": "a\nb\n<!-- arcade: options zap -->",
	} {
		texts, err := open(t, map[string]string{"zap.md": source, "index.md": "Not a game's."}).Texts()
		home := Text{Title: "Arcade", Markdown: "# Arcade\n\nNot a game's.", Path: "index.md"}
		if want := []Text{home, {Game: "zap", Title: "Zap", Markdown: "# Zap\n\n" + want, URL: "zap/", Path: "zap.md"}}; err != nil || !reflect.DeepEqual(texts, want) {
			t.Errorf("%q\n gave %#v (%v)\n want %#v", source, texts, err, want)
		}
	}
}

func TestEscapedTextReadsAsItWas(t *testing.T) {
	for _, text := range []string{"<Esc> *a* _b_ `c` ~~d~~", `![e](f) C:\*.* \`, "&amp; &#65; R&D & &", "a | b #"} {
		source := []byte(Escape(text))
		d, _ := new(Library).parse(&Page{Body: source})
		if got := PlainText(d.Root, source); got != text {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestATableOfSettingsUsesTheWordsOnTheButtons(t *testing.T) {
	settings := game.Settings{
		{Name: "pace", Label: "Pace", Kind: game.Choice, Choices: []string{"dos", "fast"}, ChoiceLabels: []string{"Easy", "Fast"}, Default: "dos"},
		{Name: "old", Label: "Old", Kind: game.Toggle, Hidden: true},
	}
	for heading, want := range map[string]string{"Option": `[["pace" "dos (Easy) or fast" "dos" "Pace."]]`, "Preference": `[["Pace" "Easy or Fast" "Easy" "Pace."]]`} {
		if got := fmt.Sprintf("%q", settingsTable(heading, settings).Rows); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
