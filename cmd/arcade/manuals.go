package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"sync"
	"time"

	"arcade/build"
	"arcade/internal/game"
	"arcade/internal/manual"
)

// ownManuals are those built into the program.
var ownManuals = sync.OnceValue(func() []manual.Text {
	library, err := manual.Open(ownContent(), contentDir, games)
	var texts []manual.Text
	if err == nil {
		texts, err = library.Texts()
	}
	if err != nil {
		panic(err) // no release has a manual that does not build
	}
	return texts
})

// manualsIn returns a function that gives the manuals of the site in a folder,
// as it was last built, or else the program's own.
func manualsIn(public string) func() []manual.Text {
	var (
		mu    sync.Mutex
		read  time.Time
		texts []manual.Text
	)
	name := filepath.Join(public, manual.TextsFile)
	return func() []manual.Text {
		mu.Lock()
		defer mu.Unlock()
		if info, err := os.Stat(name); err == nil && !info.ModTime().Equal(read) {
			read, texts = info.ModTime(), nil
			if data, err := os.ReadFile(name); err != nil || json.Unmarshal(data, &texts) != nil {
				texts = nil
			}
		}
		if len(texts) == 0 {
			return ownManuals()
		}
		return texts
	}
}

// gamesIn returns the games of the site in a folder, in its order. One that does not say has them all.
func gamesIn(public string) (chosen []*game.Game) {
	var ids []string
	if data, err := os.ReadFile(filepath.Join(public, build.GamesFile)); err != nil || json.Unmarshal(data, &ids) != nil {
		return games
	}
	for _, id := range ids {
		if g := game.Find(games, id); g != nil {
			chosen = append(chosen, g)
		}
	}
	return chosen
}
