package scores_test

import (
	"context"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/server/servertest"
)

func inUTF16(text string, order unicode.Endianness, mark unicode.BOMPolicy) string {
	text, _ = unicode.UTF16(order, mark).NewEncoder().String(text)
	return text
}

func TestARecordIsTheSameGameHoweverItWasSaved(t *testing.T) {
	s, _ := servertest.New(t, 100, quix.Game)
	submit := func(text string) (api.SubmittedScore, error) {
		return s.Guest(servertest.Ann).Scores.Submit(t.Context(), "Ann", strings.NewReader(text), false)
	}
	if score, err := submit(inUTF16(servertest.TenPoints, unicode.LittleEndian, unicode.UseBOM)); err != nil || score.Score.Score != 10 || score.Place != 1 {
		t.Fatalf("%+v, %v", score, err)
	}
	for _, text := range []string{
		servertest.TenPoints,
		"\ufeff" + strings.ReplaceAll(servertest.TenPoints, "\n", "\r\n"),
		inUTF16(servertest.TenPoints, unicode.BigEndian, unicode.UseBOM),
	} {
		_, err := submit(text)
		servertest.ExpectRefusal(t, err, api.Repeated, "already in the table")
	}
}

func TestAVisitorWhoHangsUpHasStillSentTheirScore(t *testing.T) {
	s, _ := servertest.New(t, 100, quix.Game)
	gone, hangUp := context.WithCancel(t.Context())
	hangUp()
	s.Guest(servertest.Ann).Scores.Submit(gone, "Ann", strings.NewReader(servertest.TenPoints), false)
	if _, table, err := s.Scores.Table(t.Context(), "quix", ""); len(table) != 1 || table[0].Name != "Ann" {
		t.Errorf("the table is %+v (%v)", table, err)
	}
}
