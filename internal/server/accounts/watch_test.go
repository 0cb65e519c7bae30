package accounts_test

import (
	"slices"
	"testing"

	"arcade/internal/api"
	"arcade/internal/server/servertest"
	"arcade/internal/server/store"
)

func TestAWatcherHearsOfARenameAndABan(t *testing.T) {
	s, _ := servertest.New(t, 30)
	ann, _ := s.WithKey(t.Context(), servertest.Ann, "key", "")
	account, _ := ann.Device.Account()
	var heard []string
	ann.Device.Watch(t.Context(), func(p store.Player, err error) { heard = append(heard, p.Name+":"+string(api.CodeOf(err))) })
	account.Claim(t.Context(), "Ann")
	s.Accounts.Watchers.Notify(t.Context())
	s.DB.Players().SetBanned(t.Context(), 1, true)
	s.Accounts.Watchers.Notify(t.Context())
	if want := []string{":", "Ann:", "Ann:banned"}; !slices.Equal(heard, want) {
		t.Errorf("the watcher heard %q, want %q", heard, want)
	}
}
