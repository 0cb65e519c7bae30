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
