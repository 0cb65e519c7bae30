package e2e

import (
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The budgets, in bytes after brotli.
const (
	moduleBudget  = 950_000
	offlineBudget = 1_500_000
	pageBudget    = 45_000
)

func TestTheModuleIsWithinBudget(t *testing.T) {
	t.Parallel()
	size := len(readFile(t, shippedModule(t, compressedSite(t), gameIDs(t)[0])+".br"))
	t.Logf("%d bytes", size)
	if size > moduleBudget {
		t.Errorf("the module is over the budget of %d", moduleBudget)
	}
}

func TestAllThatTheWorkerCachesIsWithinBudget(t *testing.T) {
	t.Parallel()
	site := compressedSite(t)
	var files [][]any // each begins with its URL
	list := strings.TrimPrefix(readFile(t, site, "sw.js"), "const RELEASE=")
	if err := json.NewDecoder(strings.NewReader(list)).Decode(&files); err != nil {
		t.Fatal(err)
	}
	size, hasModule := len(readFile(t, site, "sw.js.br")), false
	for _, file := range files {
		name := file[0].(string)
		if name == "" || strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		hasModule = hasModule || path.Ext(name) == ".wasm"
		if _, err := os.Stat(filepath.Join(site, name+".br")); err == nil { // a picture has no such copy
			name += ".br"
		}
		size += len(readFile(t, site, name))
	}
	t.Logf("%d bytes in %d files", size, len(files))
	if size > offlineBudget || !hasModule {
		t.Errorf("the app is over the budget of %d, or its module is not listed", offlineBudget)
	}
}

func TestManualsAreWithinBudgetBeforeThePlayerLoads(t *testing.T) {
	t.Parallel()
	site := compressedSite(t)
	// What a page links, and what that imports at once.
	eager := regexp.MustCompile(`(?:src=|href=|from|import)"([^"]+\.(?:js|css))"`)
	for _, id := range gameIDs(t) {
		size, queue, seen := 0, []string{id + "/index.html"}, map[string]bool{}
		for ; len(queue) > 0; queue = queue[1:] {
			if name := queue[0]; !seen[name] {
				seen[name] = true
				size += len(readFile(t, site, filepath.FromSlash(name)+".br"))
				for _, match := range eager.FindAllStringSubmatch(readFile(t, site, name), -1) {
					queue = append(queue, path.Join(path.Dir(name), match[1]))
				}
			}
		}
		t.Logf("%s: %d bytes in %d files", id, size, len(seen))
		if size > pageBudget || len(seen) < 3 {
			t.Errorf("%s is over the budget of %d, or its style and script were not found", id, pageBudget)
		}
	}
}
