package api_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"arcade/internal/api"
)

func TestJSONIsAsDocumented(t *testing.T) {
	run := api.Run{X: 1, Y: 2, Text: "\"▀\\\n", Foreground: 0xffffff, Flags: api.Bold | api.Underlined}
	for want, value := range map[string]any{
		`{"error":"why","code":"missing"}`:                                 api.Refuse(api.Missing, errors.New("why")),
		`{"server":false}`:                                                 api.About{},
		`{"runs":[[1,2,"\u0022▀\u005c\u000a",16777215,0,3]]}`:              api.Frame{Runs: []api.Run{run}},
		`{"token":"t","id":1,"name":"Ann","watchable":false,"devices":[]}`: api.Login{Token: "t", Profile: api.Profile{ID: 1, Name: "Ann", Devices: []api.Device{}}},
	} {
		got, err := json.Marshal(value)
		if err != nil || string(got) != want {
			t.Errorf("got %s (%v), want %s", got, err, want)
		}
	}
}

func TestOnlyARefusalHasACode(t *testing.T) {
	cause := errors.New("stale")
	wrapped := fmt.Errorf("saving: %w", api.Refuse(api.Stale, cause))
	if api.CodeOf(wrapped) != api.Stale || !errors.Is(wrapped, cause) {
		t.Error("a wrapped refusal has lost its code or its cause")
	}
	if api.CodeOf(cause) != "" || api.CodeOf(nil) != "" {
		t.Error("an error that is no refusal has a code")
	}
}
