package saves_test

import (
	"strings"
	"testing"
	"time"

	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/server/saves"
	"arcade/internal/server/servertest"
)

func TestACodeWorksAsPeopleTypeItUntilItExpires(t *testing.T) {
	s, now := servertest.New(t, 100, quix.Game)
	code, err := s.Guest(servertest.Ann).Transfers.Deposit(t.Context(), strings.NewReader(servertest.TenPoints))
	if err != nil {
		t.Fatal(err)
	}
	*now = now.Add(saves.CodeLife - time.Second)
	for _, typed := range []string{code, strings.ToLower(code), strings.NewReplacer("-", " ", "0", "o", "1", "l").Replace(code)} {
		if text, err := s.Guest(servertest.Bob).Transfers.Collect(t.Context(), typed); err != nil || !strings.Contains(text, "200 down") {
			t.Errorf("%q gives %q, %v", typed, text, err)
		}
	}
	*now = now.Add(time.Second)
	_, err = s.Guest(servertest.Bob).Transfers.Collect(t.Context(), code)
	servertest.ExpectRefusal(t, err, api.Missing, "over an hour old")
}
