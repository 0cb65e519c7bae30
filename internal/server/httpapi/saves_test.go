package httpapi

import (
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"

	"arcade/internal/api"
)

func (b *browser) save(query string) (save api.Save) {
	b.Helper()
	w := httptest.NewRecorder()
	b.handler.ServeHTTP(w, b.request("GET players/me/saves/quix?"+query, ""))
	if err := json.Unmarshal(w.Body.Bytes(), &save); err != nil || w.Code != 200 {
		b.Fatalf("got %d %s", w.Code, w.Body)
	}
	return save
}

func TestAnUploadWhoseAnswerWasLostIsNotStoredTwice(t *testing.T) {
	const put = "PUT players/me/saves/quix?"
	ann := newClient(t, 1000).player(1, "Ann")
	version := ann.do(put+"sender=7", unfinished, 200, `"receipt"`).Version
	ann.do(put+"sender=8&version="+version, "", 200, `"version":""`)
	ann.do(put+"sender=7", unfinished, 412, "another device")
	save := ann.save("sender=7")
	if save.Version != "" || !strings.HasSuffix(save.Receipt, version) {
		t.Errorf("the first sender is told %+v, want no game and a receipt for version %s", save, version)
	}
	ann.do(put+"sender=7&receipt="+save.Receipt, unfinished, 200, version)
	ann.do(put+"sender=a+b", unfinished, 422, "letters and digits")

	w := httptest.NewRecorder()
	ann.handler.ServeHTTP(w, ann.request("GET players/me/export", ""))
	if export := w.Body.String(); !strings.Contains(export, "0 up") || strings.Contains(export, "receipts") {
		t.Errorf("the export should have the game and no receipts: %s", export)
	}
}

func TestAGhostIsStoredAndServedWithItsGame(t *testing.T) {
	const put = "PUT players/me/saves/quix?ghost="
	ghost := strings.Replace(tenPoints, "seed 42\n", "seed 42\nplayer Zoë\n", 1)
	ann := newClient(t, 1000).player(1, "Ann")
	ann.do(put+"-1", unfinished, 422, "number of bytes")
	ann.do(put+"262145", unfinished, 413, "256 kB")
	ann.do(put+"1000", unfinished, 422, "did not arrive whole")
	version := ann.do(fmt.Sprint(put, len(ghost)), ghost+unfinished, 200, "").Version
	if got, want := ann.save(""), (api.Save{Version: version, Record: unfinished, Ghost: ghost}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
