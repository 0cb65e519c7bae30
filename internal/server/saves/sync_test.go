package saves_test

import (
	"strings"
	"testing"

	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/client/player"
	"arcade/internal/server/servertest"
)

const unfinished = "arcade record 1\ngame quix\nrules 1\nseed 42\n\n0 up\n100 pause\n"

// The database is given one more byte of room at each try, so the room runs out
// at each of the upload's three writes in turn.
func TestAGameItsGhostAndItsReceiptAreStoredTogetherOrNotAtAll(t *testing.T) {
	s, _ := servertest.New(t, 1000, quix.Game)
	v, _ := s.WithKey(t.Context(), servertest.Ann, "key", "")
	if _, err := v.Device.DB.Enrol(t.Context()); err != nil {
		t.Fatal(err)
	}
	empty, _ := s.DB.Usage(t.Context())
	request, ghost := player.SaveRequest{Game: "quix", Sender: "7"}, servertest.TenPoints
	for room := range int64(1000) {
		s.DB.Quotas.Total = empty + room
		_, err := v.Saves.Upload(t.Context(), request, int64(len(ghost)), strings.NewReader(ghost+unfinished))
		if err == nil {
			break
		}
		servertest.ExpectRefusal(t, err, api.Unavailable, "no room left")
		if used, _ := s.DB.Usage(t.Context()); used != empty {
			t.Fatalf("with room for %d bytes, a refused upload left %d behind", room, used-empty)
		}
	}
	save, err := v.Saves.Download(t.Context(), request)
	if save.Record != unfinished || save.Ghost != ghost || save.Receipt == "" {
		t.Errorf("with room enough, the save is %+v (%v)", save, err)
	}
}

func TestPaddingIsNotStoredAndTheSenderStaysInStep(t *testing.T) {
	padding := strings.Repeat("x", 200<<10)
	for _, pad := range []func(string) string{
		func(text string) string { return text + "# " + padding + "\n" },
		func(text string) string { return strings.Replace(text, "\n\n", "\nnote "+padding+"\n\n", 1) },
		func(text string) string { return text + strings.Repeat("\n", len(padding)) },
	} {
		s, _ := servertest.New(t, 1000, quix.Game)
		v, _ := s.WithKey(t.Context(), servertest.Ann, "key", "")
		request, ghost := player.SaveRequest{Game: "quix", Sender: "7"}, pad(servertest.TenPoints)
		sent, err := v.Saves.Upload(t.Context(), request, int64(len(ghost)), strings.NewReader(ghost+pad(unfinished)))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := v.Transfers.Deposit(t.Context(), strings.NewReader(pad(unfinished))); err != nil {
			t.Fatal(err)
		}
		if used, _ := s.DB.Usage(t.Context()); used > 1000 {
			t.Errorf("%d bytes are stored", used)
		}
		other, _ := v.Saves.Download(t.Context(), player.SaveRequest{Game: "quix"})
		if !strings.HasSuffix(other.Record, "\n\n0 up\n100 pause\n") || other.Ghost != servertest.TenPoints || other.Version != sent.Version {
			t.Errorf("another device gets %.300v, after version %s", other, sent.Version)
		}
		request.Version, request.Receipt = sent.Version, sent.Receipt
		if same, _ := v.Saves.Download(t.Context(), request); same != sent {
			t.Errorf("the sender gets %.300v, after %v", same, sent)
		}
		if _, err := v.Saves.Upload(t.Context(), request, 0, strings.NewReader(unfinished+"200 right\n")); err != nil {
			t.Errorf("the next upload: %v", err)
		}
	}
}

func TestADailySaveIsStoredBesideTheMainOne(t *testing.T) {
	s, _ := servertest.New(t, 1000, quix.Game)
	v, _ := s.WithKey(t.Context(), servertest.Ann, "key", "")
	if _, err := v.Device.DB.Enrol(t.Context()); err != nil {
		t.Fatal(err)
	}
	if _, err := v.Saves.Upload(t.Context(), player.SaveRequest{Game: "quix", Slot: "daily-odd"}, 0, strings.NewReader(unfinished)); err != nil {
		t.Fatal(err)
	}
	for slot, want := range map[string]string{"": "", "daily-even": "", "daily-odd": unfinished} {
		if save, err := v.Saves.Download(t.Context(), player.SaveRequest{Game: "quix", Slot: slot}); err != nil || save.Record != want {
			t.Errorf("the slot %q has %q (%v)", slot, save.Record, err)
		}
	}
	_, err := v.Saves.Download(t.Context(), player.SaveRequest{Game: "quix", Slot: "settings"})
	servertest.ExpectRefusal(t, err, api.Invalid, "a slot is")
}
