package refusal_test

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/server/servertest"
)

func TestADatabaseFaultIsLoggedAndNotShown(t *testing.T) {
	s, _ := servertest.New(t, 100, quix.Game)
	var log strings.Builder
	s.Refusals.Log = slog.New(slog.NewTextHandler(&log, nil))
	s.DB.Close()
	_, _, err := s.Scores.Table(t.Context(), "quix", "")
	servertest.ExpectRefusal(t, err, api.Unavailable, "has a fault")
	if strings.Contains(fmt.Sprint(err), "closed") || !strings.Contains(log.String(), "closed") {
		t.Errorf("the visitor got %q, and the log %q", err, &log)
	}
}

func TestAVisitorWhoHasGoneIsNoFaultOfTheDatabase(t *testing.T) {
	s, _ := servertest.New(t, 100, quix.Game)
	var log strings.Builder
	s.Refusals.Log = slog.New(slog.NewTextHandler(&log, nil))
	gone, hangUp := context.WithCancel(t.Context())
	hangUp()
	_, _, err := s.Scores.Table(gone, "quix", "")
	servertest.ExpectRefusal(t, err, api.Busy, "called off")
	if log.Len() > 0 {
		t.Errorf("the log has %q", &log)
	}
}
