package bridge

import "testing"

func TestAnExportIsMergedIntoAnyGamesOwnStorage(t *testing.T) {
	for _, id := range []string{"quix", "maze", "unknown"} {
		b := browser{id: {"profile": "ours"}}
		e := b.engine()
		e.Open("quix", 1)
		e.Opener.ImportItems(map[string]map[string]string{id: {"profile": "theirs", "tiles": "new"}})
		expect(t, id+"'s clashes", len(e.Status().Prompt.Fields), 1)
		e.Input.Choose(0, []string{"replace"})
		delete(b[id], "aside-dates")
		expect(t, id+"'s items", b[id], map[string]string{"profile": "theirs", "profile-aside-1": "ours", "tiles": "new"})
	}
}

func TestASealedSaveIsNotExported(t *testing.T) {
	e := browser{"quix": {"save": inProgress}, "maze": {"save": "a game", "save-sealed": "yes"}}.engine()
	expect(t, "an ordinary save", e.Storage.Exportable("quix", "save"), true)
	expect(t, "a sealed save", e.Storage.Exportable("maze", "save"), false)
}
