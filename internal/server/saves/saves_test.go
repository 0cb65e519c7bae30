package saves_test

import (
	"context"
	"strings"
	"testing"

	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/client/player"
	"arcade/internal/server/servertest"
)

// costly takes seconds to replay.
const costly = "arcade record 1\ngame quix\nrules 1\nseed 1\noption qixes 20\noption sparx 0\noption speed fast\noption men 9\n\n14400000 end\n"

func TestAnInterruptedReplayHarmsNoSave(t *testing.T) {
	s, _ := servertest.New(t, 100, quix.Game)
	v, _ := s.WithKey(t.Context(), servertest.Ann, "key", "")
	storage := v.Saves.Storage(t.Context(), "quix")
	player.Edit(storage, "save", func(string) string { return costly })
	gone, hangUp := context.WithCancel(t.Context())
	hangUp()

	_, err := v.Saves.Export(gone, s.Games[0])
	servertest.ExpectRefusal(t, err, api.Busy, "called off")
	p := player.Open(s.Games[0], player.Config{Storage: storage, Throttle: v.Checker.Throttle(gone), Tell: func(string) {}})
	if saved := p.Saves.Load(); saved.Match != nil || len(p.Asides.List()) > 0 {
		t.Error("it was opened, or taken for damaged")
	}
	if text, _ := storage.Load("save"); text != costly {
		t.Errorf("the save is %q", text)
	}
}

func TestAVisitorWhoHangsUpStillHasTheirLastSaveWritten(t *testing.T) {
	s, _ := servertest.New(t, 100, quix.Game)
	v, _ := s.WithKey(t.Context(), servertest.Ann, "key", "")
	visit, hangUp := context.WithCancel(t.Context())
	storage := v.Saves.Storage(visit, "quix")
	hangUp()
	if stored, err := storage.Swap("save", "", unfinished); !stored {
		t.Fatalf("a terminal's save was not stored: %v", err)
	}
	current, _ := v.Saves.Download(t.Context(), player.SaveRequest{Game: "quix"})
	later := unfinished + "200 right\n"
	_, err := v.Saves.Upload(visit, player.SaveRequest{Game: "quix", Version: current.Version}, 0, strings.NewReader(later))
	if text, _ := storage.Load("save"); text != later {
		t.Errorf("after a browser's upload the save is %q (%v)", text, err)
	}
}
