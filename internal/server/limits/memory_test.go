package limits_test

import (
	"strings"
	"testing"

	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/client/player"
	"arcade/internal/record"
	"arcade/internal/server"
	"arcade/internal/server/servertest"
)

func TestOneAddressHoldsOnlySoMuchMemory(t *testing.T) {
	s, _ := servertest.New(t, 1000, quix.Game)
	owner, _ := s.WithKey(t.Context(), servertest.Bob, "key", "")
	player.Edit(owner.Saves.Storage(t.Context(), "quix"), "save", func(string) string { return strings.Repeat("x", 3400<<10) })
	var channels []*server.Visitor
	opened := 0
	for range 40 {
		v, _ := s.WithKey(t.Context(), servertest.Bob, "key", "")
		channels = append(channels, v)
		if _, err := v.Saves.Storage(t.Context(), "quix").Load("save"); err == nil {
			opened++
		} else {
			servertest.ExpectRefusal(t, err, api.TooMany, "96 MB of memory")
		}
	}
	if opened != 2 {
		t.Errorf("%d channels opened the save", opened)
	}
	long := servertest.TenPoints + strings.Repeat("\n", record.MaxBytes-len(servertest.TenPoints))
	_, err := s.Guest(servertest.Bob).Checker.Check(t.Context(), strings.NewReader(long))
	servertest.ExpectRefusal(t, err, api.TooMany, "96 MB of memory")
	for from, text := range map[string]string{servertest.Ann: long, servertest.Bob: servertest.TenPoints} {
		if _, err := s.Guest(from).Checker.Check(t.Context(), strings.NewReader(text)); err != nil {
			t.Errorf("%s: %v", from, err)
		}
	}
	for _, v := range channels {
		v.Close()
	}
	if _, err := owner.Saves.Storage(t.Context(), "quix").Load("save"); err != nil {
		t.Errorf("once they have closed: %v", err)
	}
}
