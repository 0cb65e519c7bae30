package site

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestTheDocsAskForBrowsersThatHaveWhatTheSiteUses(t *testing.T) {
	read := func(patterns ...string) (all string) {
		for _, pattern := range patterns {
			names, _ := filepath.Glob(pattern)
			for _, name := range names {
				text, err := os.ReadFile(name)
				if err != nil {
					t.Fatal(err)
				}
				all += string(text)
			}
		}
		return all
	}
	source := read("css/*.css", "web/*.ts", "web/*/*.ts")
	promised := regexp.MustCompile(`Chrome (\d+), Firefox (\d+) or Safari (\d+\.\d)`).FindStringSubmatch(read("../docs/*.md"))
	if promised == nil {
		t.Fatal("the docs name no browsers")
	}
	// The first Chrome, Firefox and Safari to have each of the newest features.
	for feature, first := range map[string][3]float64{
		"light-dark(":         {123, 120, 17.5},
		":has(":               {105, 121, 15.4},
		"wakeLock":            {84, 126, 16.4},
		"ariaLabel":           {81, 119, 12.1},
		"ClipboardItem":       {98, 127, 13.1},
		`" / ""`:              {77, 128, 17.4},
		"keepalive":           {66, 133, 13},
		"align-content: safe": {115, 63, 17.6},
	} {
		for i, needed := range first {
			if version, _ := strconv.ParseFloat(promised[i+1], 64); version < needed && strings.Contains(source, feature) {
				t.Errorf("the docs promise %s, but %s needs %v", promised[0], feature, needed)
			}
		}
	}
}
