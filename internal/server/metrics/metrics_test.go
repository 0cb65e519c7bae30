package metrics_test

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"

	"arcade/games/quix"
	"arcade/internal/server/servertest"
)

func TestMetricsCountWhatHappens(t *testing.T) {
	s, _ := servertest.New(t, 100, quix.Game)
	for range 2 {
		s.Guest(servertest.Ann).Scores.Submit(t.Context(), "Ann", strings.NewReader(servertest.TenPoints), false)
	}
	s.Metrics.CountVisit("ssh")
	s.Metrics.CountVisit("ssh")()
	s.Metrics.CountGame("quix")
	used, _ := s.DB.Usage(t.Context())
	page := httptest.NewRecorder()
	s.Metrics.Handler().ServeHTTP(page, httptest.NewRequest("GET", "/metrics", nil))
	for _, want := range []string{
		`refusals_total{reason="repeated"} 1`, `scores_total{game="quix"} 1`, `visitors{via="ssh"} 1`, `visits_total{via="ssh"} 2`,
		`games{game="quix"} 1`, "replay_queue 0", fmt.Sprint("storage_bytes ", used),
	} {
		if !strings.Contains(page.Body.String(), "\narcade_"+want+"\n") {
			t.Errorf("the metrics lack %s", want)
		}
	}
}

func TestCountersStartAtZeroAndRacesAndPlayersAreCounted(t *testing.T) {
	s, _ := servertest.New(t, 100, quix.Game)
	expect := func(lines ...string) {
		t.Helper()
		page := httptest.NewRecorder()
		s.Metrics.Handler().ServeHTTP(page, httptest.NewRequest("GET", "/metrics", nil))
		for _, want := range lines {
			if !strings.Contains(page.Body.String(), "\narcade_"+want+"\n") {
				t.Errorf("the metrics lack %s", want)
			}
		}
	}
	expect(`refusals_total{reason="too_often"} 0`, `visits_total{via="websocket"} 0`, `races_total{game="quix"} 0`,
		"backup_failures_total 0", "races 0", "players 0")

	ann, err := s.WithKey(t.Context(), servertest.Ann, "SHA256:ann", "")
	if err != nil {
		t.Fatal(err)
	}
	ann.Device.DB.Claim(t.Context(), "Ann")
	ann.Races.Create(t.Context(), "quix", nil)
	expect(`races_total{game="quix"} 1`, "players 1", "players_today 1")
}
