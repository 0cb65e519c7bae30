package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// gameIDs lists the games of the built site.
func gameIDs(t testing.TB) (ids []string) {
	t.Helper()
	pages, _ := filepath.Glob(filepath.Join(plainSite(t), "*", "play", "index.html"))
	for _, page := range pages {
		ids = append(ids, filepath.Base(filepath.Dir(filepath.Dir(page))))
	}
	if ids == nil {
		t.Fatal("the site has no games")
	}
	return ids
}

func readFile(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// shippedModule returns the file that a game's page loads.
func shippedModule(t testing.TB, site, id string) string {
	t.Helper()
	url := regexp.MustCompile(`data-module="([^"]+)"`).FindStringSubmatch(readFile(t, site, id, "play", "index.html"))[1]
	return filepath.Join(site, id, "play", url)
}

// instantiate leaves the module's exports in window.go, and what it prints in
// window.printed. It has the page's WASI calls, but may not call the page itself.
const instantiate = `
	window.printed = "";
	console.error = (text) => (printed += text);
	const imports = {
		wasi_snapshot_preview1: shim.wasi(() => go.memory.buffer),
		arcade: new Proxy({}, { get: (_, name) => () => { throw new Error("the module called " + name) } }),
	};
	window.go = (await WebAssembly.instantiateStreaming(fetch(module), imports)).instance.exports;
	go._initialize();
	window.replay = (record) => {
		const text = new TextEncoder().encode(record);
		const address = go.buffer(text.length);
		new Uint8Array(go.memory.buffer).set(text, address);
		const header = go.replay();
		const [reply, size] = new Uint32Array(go.memory.buffer, header, 2);
		return new TextDecoder().decode(new Uint8Array(go.memory.buffer, reply, size));
	}`

// bareModule returns a tab that runs the shipped module under the page's own
// WASI shim, with no player around it.
func bareModule(t testing.TB) *tab {
	t.Helper()
	shim := esbuild.Transform(readFile(t, "../site/web/player/wasi.ts"),
		esbuild.TransformOptions{Loader: esbuild.LoaderTS, Format: esbuild.FormatIIFE, GlobalName: "shim"})
	if len(shim.Errors) > 0 {
		t.Fatal(shim.Errors[0].Text)
	}
	module := shippedModule(t, plainSite(t), gameIDs(t)[0])
	url, _ := host(t, filepath.Dir(module)) // whose listing is a page with no script
	b := newTab(t)
	b.open(url)
	b.run(fmt.Sprintf("%s const module = %q; %s", shim.Code, filepath.Base(module), instantiate))
	return b
}

func TestAPanicsMessageReachesTheConsole(t *testing.T) {
	t.Parallel()
	b := bareModule(t)
	b.run(`try { go.buffer(-2) } catch {}`)
	if printed := eval[string](b, "printed"); !strings.HasPrefix(printed, "panic: cannot be negative") {
		t.Errorf("the console lacks the message:\n%s", printed)
	}
}

func TestWasmAndNativeAgree(t *testing.T) {
	t.Parallel()
	b := bareModule(t)
	for _, id := range gameIDs(t) {
		t.Run(id, func(t *testing.T) {
			inWasm := func(record string) string {
				quoted, _ := json.Marshal(record)
				hash, err := tryEval[string](b, "replay("+string(quoted)+")")
				if err != nil {
					t.Fatal(err)
				}
				return hash
			}
			var records []string
			for _, seed := range []string{"1", "2", "65535"} {
				records = append(records, arcade(t, "", "demo", id, "--seed", seed, "--limit", "3m"))
			}
			files, _ := filepath.Glob("../games/" + id + "/testdata/*.arcade")
			for _, file := range files {
				records = append(records, readFile(t, file))
			}
			seen := map[string]bool{}
			for _, record := range records {
				var native struct{ Hash string }
				if err := json.Unmarshal([]byte(arcade(t, record, "replay", "-")), &native); err != nil {
					t.Fatal(err)
				}
				seen[native.Hash] = true
				if inWasm(record) != native.Hash {
					t.Errorf("wasm gives %s and native %s for\n%s", inWasm(record), native.Hash, record)
				}
			}
			if len(seen) < 3 {
				t.Errorf("%d records gave only the hashes %v", len(records), seen)
			}
			if reply := inWasm("arcade record 1\ngame " + id + "\nrules 1\nseed 1\n\n0 fly\n"); !strings.HasPrefix(reply, "error: line 6") {
				t.Errorf("a damaged record gives %q", reply)
			}
		})
	}
}

func TestEveryGameLoadsTheSameModule(t *testing.T) {
	t.Parallel()
	modules, _ := filepath.Glob(filepath.Join(plainSite(t), "assets", "*.wasm"))
	for _, id := range gameIDs(t) {
		if module := shippedModule(t, plainSite(t), id); len(modules) != 1 || module != modules[0] {
			t.Errorf("%s loads %s, and the site has %v", id, module, modules)
		}
	}
}
