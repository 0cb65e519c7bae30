package e2e

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"strings"
	"testing"

	"arcade/internal/server/static"
)

// The budgets, in bytes as they are served.
const (
	moduleBudget  = 1_050_000
	offlineBudget = 1_700_000
	pageBudget    = 45_000
)

// servedSize returns how many bytes the server sends a browser for a file of a site.
func servedSize(t *testing.T, site, name string) int {
	t.Helper()
	request, response := httptest.NewRequest("GET", "/"+name, nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", "gzip, br")
	static.Handler(site).ServeHTTP(response, request)
	if response.Code != http.StatusOK {
		t.Fatalf("%s is answered with %d", name, response.Code)
	}
	return response.Body.Len()
}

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
	size, hasModule := servedSize(t, site, "sw.js"), false
	for _, file := range files {
		name := file[0].(string)
		if name == "" || strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		hasModule = hasModule || path.Ext(name) == ".wasm"
		size += servedSize(t, site, name)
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
				size += servedSize(t, site, name)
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
