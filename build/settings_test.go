package build

import (
	"os"
	"testing"
)

func TestAnotherGeneratorsSettingsGetAWarningThatSaysHowToDropTheGames(t *testing.T) {
	for _, name := range []string{"book.toml", "hugo.toml", "config.yml"} {
		t.Chdir(t.TempDir())
		folder{name: "baseURL", "content/a.md": "# A"}.writeTo(t, ".")
		b := Builder{Content: os.DirFS("content"), ContentDir: "content", Out: "public"}
		report, err := b.Build(t.Context())
		if err != nil || len(report.Warnings) != 1 {
			t.Fatalf("%s: the error is %v, and the warnings are %v", name, err, report.Warnings)
		}
		mustHave(t, report.Warnings[0].Error(), name+": the site's title", "games: []")
	}
}
