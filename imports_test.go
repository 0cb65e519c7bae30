package arcade

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// list returns, for each package that matches, the packages in one of its fields.
func list(t *testing.T, env []string, field string, patterns ...string) map[string][]string {
	cmd := exec.Command("go", append([]string{"list", "-f", `{{.ImportPath}} {{join .` + field + ` " "}}`}, patterns...)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	output, err := cmd.Output()
	if err != nil || len(output) == 0 {
		t.Fatalf("go list %v: %v", patterns, err)
	}
	packages := map[string][]string{}
	for line := range strings.Lines(string(output)) {
		fields := strings.Fields(line)
		packages[fields[0]] = fields[1:]
	}
	return packages
}

// gameOf returns the folder of the game that a package belongs to, or "".
func gameOf(path string) string {
	rest, ok := strings.CutPrefix(path, "arcade/games/")
	if folder, _, _ := strings.Cut(rest, "/"); ok {
		return folder
	}
	return ""
}

func TestImportsPointDown(t *testing.T) {
	for path, imports := range list(t, nil, "Imports", "./...") {
		for _, imported := range imports {
			internal := strings.HasPrefix(path, "arcade/internal/")
			switch {
			case gameOf(imported) != "" && gameOf(imported) != gameOf(path) && !strings.HasPrefix(path, "arcade/cmd/"):
				t.Errorf("%s imports the game %s, which only cmd may", path, imported)
			case internal && strings.HasPrefix(imported, "arcade/") && !strings.HasPrefix(imported, "arcade/internal/"):
				t.Errorf("%s imports %s, which is above it", path, imported)
			}
		}
	}
}

func TestWhatShipsAsWasmStaysSmall(t *testing.T) {
	wasm := []string{"GOOS=wasip1", "GOARCH=wasm"}
	heavy := []string{"fmt", "os", "time", "embed", "encoding/json", "image/png"}
	roots := []string{"./internal/client/bridge"} // with the games, all that the module's main package imports
	folders, _ := os.ReadDir("games")
	for _, folder := range folders {
		roots = append(roots, "./games/"+folder.Name())
	}
	for module, linked := range list(t, wasm, "Deps", roots...) {
		for _, path := range linked {
			if root, _, _ := strings.Cut(path, "/"); slices.Contains(heavy, path) || strings.Contains(root, ".") {
				t.Errorf("%s links %s", module, path)
			}
		}
		if gameOf(module) == "" {
			continue
		}
		own := slices.DeleteFunc(append(linked, module), func(path string) bool { return gameOf(path) == "" })
		for path, imports := range list(t, wasm, "Imports", own...) {
			for _, imported := range imports {
				if strings.HasPrefix(imported, "arcade/") && gameOf(imported) == "" && imported != "arcade/internal/game" && imported != "arcade/internal/screen" {
					t.Errorf("%s imports %s: a game knows only the contract and the screen", path, imported)
				}
			}
		}
	}
}

// layers has the packages under internal/ that ship as wasm, each with those that it may import.
var layers = map[string]string{
	"game":           "screen",
	"record":         "game",
	"match":          "game record",
	"lesson":         "game record match",
	"api":            "api/race",
	"api/race":       "game match",
	"daily":          "game record match api",
	"client/dialog":  "game",
	"client/guard":   "game",
	"client/session": "game record match client/guard",
	"client/player":  "game record match api daily",
	"client/cabinet": "game screen record match api daily api/race client/dialog client/guard client/session client/player",
	"client/figure":  "game record match lesson client/session client/cabinet",
	"client/online":  "game record match api daily api/race client/session client/player client/cabinet",
	"client/words":   "game record daily api/race client client/dialog client/session client/cabinet",
	"client/menu":    "game record match api daily api/race client/dialog client/session client/player client/cabinet client/online",
}

func TestTheLayersStayApart(t *testing.T) {
	for path, imports := range list(t, nil, "Imports", "./internal/...") {
		allowed, layered := layers[strings.TrimPrefix(path, "arcade/internal/")]
		for _, imported := range imports {
			name, ours := strings.CutPrefix(imported, "arcade/internal/")
			if layered && ours && !slices.Contains(strings.Fields(allowed), name) {
				t.Errorf("%s imports %s", path, imported)
			}
		}
	}
}

// The server uses the player's storage formats, and a cabinet to draw live games
// for spectators. Otherwise the two sides meet only in internal/api.
func TestClientAndServerMeetInTheAPI(t *testing.T) {
	within := func(path, folder string) bool { return strings.HasPrefix(path+"/", "arcade/internal/"+folder+"/") }
	forbidden := map[string][]string{
		"api":    {"client", "server"},
		"client": {"server"},
		"server": {"client/menu", "client/online", "client/bridge"},
	}
	for side, others := range forbidden {
		for path, linked := range list(t, nil, "Deps", "./internal/"+side+"/...") {
			for _, dependency := range linked {
				if slices.ContainsFunc(others, func(other string) bool { return within(dependency, other) }) {
					t.Errorf("%s depends on %s", path, dependency)
				}
			}
		}
	}
}
