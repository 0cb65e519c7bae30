package e2e

import (
	"encoding/json"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arcade/internal/server/store"
)

// Each folder of testdata/stored has what one released format stored for a
// player named Zoë: in every game a save, a top score and F9 as the first
// action's key, and a place in a world table.
// A later database was migrated from the first, and so holds the items of the first export.
func storedFormats(t *testing.T, file string) (dirs []string) {
	files, _ := filepath.Glob("testdata/stored/*/" + file)
	if len(files) == 0 {
		t.Fatal("no stored format has " + file)
	}
	for _, file := range files {
		dirs = append(dirs, filepath.Dir(file))
	}
	return dirs
}

func exportedGames(t *testing.T, dir string) map[string]map[string]string {
	var export struct{ Games map[string]map[string]string }
	if err := json.Unmarshal([]byte(readFile(t, dir, "export.json")), &export); err != nil || len(export.Games) < 5 {
		t.Fatalf("%v: %d games", err, len(export.Games))
	}
	return export.Games
}

func TestEveryReleasedBrowserExportOpens(t *testing.T) {
	t.Parallel()
	url, _ := host(t, plainSite(t))
	for _, dir := range storedFormats(t, "export.json") {
		b := newTab(t)
		b.open(url + "quix/play/")
		b.state("ready")
		b.importFile(filepath.Join(dir, "export.json"))
		b.click("Import")
		b.state("paused")
		for id := range exportedGames(t, dir) {
			b.open(url + id + "/play/")
			b.state("paused")
			b.click("Menu")
			for page, want := range map[string]string{"Scores": "Zoë", "How to play": "F9"} {
				b.click(page)
				if page == "Scores" {
					b.click("Mine")
				}
				b.until(`document.querySelector("dialog").innerText.includes("` + want + `")`)
				b.click("Close")
			}
			if notice := eval[string](b, `document.querySelector(".notice").textContent`); notice != "" {
				t.Errorf("%s, %s: %s", dir, id, notice)
			}
		}
	}
}

func TestEveryReleasedDatabaseOpens(t *testing.T) {
	t.Parallel()
	for _, dir := range storedFormats(t, store.File) {
		data := t.TempDir()
		if err := os.CopyFS(data, os.DirFS(dir)); err != nil {
			t.Fatal(err)
		}
		s := serve(t, "--data", data)
		db, err := store.Open(t.Context(), data)
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		fixture := db.Client("SHA256:fixture", "", netip.Prefix{})
		if player, err := fixture.Player(t.Context()); player.Name != "Zoë" || player.Watchable {
			t.Errorf("%s: the player is %+v (%v)", dir, player, err)
		}
		// It holds the items that the first export does, and those are shown to open.
		for id, items := range exportedGames(t, "testdata/stored/1") {
			for item, want := range items {
				if text, err := fixture.Items(t.Context(), id).Load(item); text != want {
					t.Errorf("%s: %s's %s has changed (%v)", dir, id, item, err)
				}
			}
			table := s.table(id)
			if len(table) != 1 || table[0].Name != "Zoë" {
				t.Fatalf("%s: the table of %s is %v", dir, id, table)
			}
			record, _ := db.Scores().Record(t.Context(), int64(table[0].ID))
			var replayed struct{ Score int }
			json.NewDecoder(strings.NewReader(arcade(t, record, "replay", "-"))).Decode(&replayed)
			if replayed.Score != table[0].Score {
				t.Errorf("%s: the entry %v replays to %d", dir, table[0], replayed.Score)
			}
		}
	}
}
