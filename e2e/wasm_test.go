package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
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

// wasmReplayer returns a function that replays a record in the shipped module.
func wasmReplayer(t testing.TB) func(record string) (hash string) {
	ctx := t.Context()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	runtime := wazero.NewRuntime(ctx)
	t.Cleanup(func() { runtime.Close(ctx) })
	wasi_snapshot_preview1.MustInstantiate(ctx, runtime)
	page := runtime.NewHostModuleBuilder("arcade") // which a replay must never call
	page.NewFunctionBuilder().WithFunc(func(_, _, _, _, _, _ int32) int32 { panic("load") }).Export("load")
	page.NewFunctionBuilder().WithFunc(func(_, _, _, _, _, _ int32) int32 { panic("store") }).Export("store")
	page.NewFunctionBuilder().WithFunc(func() int32 { panic("today") }).Export("today")
	_, err := page.Instantiate(ctx)
	check(err)
	wasm := []byte(readFile(t, shippedModule(t, plainSite(t), gameIDs(t)[0])))
	module, err := runtime.InstantiateWithConfig(ctx, wasm, wazero.NewModuleConfig().WithStartFunctions("_initialize").WithStderr(os.Stderr))
	check(err)

	call := func(name string, args ...uint64) uint32 {
		results, err := module.ExportedFunction(name).Call(ctx, args...)
		check(err)
		return uint32(results[0])
	}
	return func(record string) string {
		module.Memory().WriteString(call("buffer", uint64(len(record))), record)
		header := call("replay")
		address, _ := module.Memory().ReadUint32Le(header)
		size, _ := module.Memory().ReadUint32Le(header + 4)
		reply, _ := module.Memory().Read(address, size)
		return string(reply)
	}
}

func TestWasmAndNativeAgree(t *testing.T) {
	inWasm := wasmReplayer(t)
	for _, id := range gameIDs(t) {
		t.Run(id, func(t *testing.T) {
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
				if seen[native.Hash] = true; inWasm(record) != native.Hash {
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
