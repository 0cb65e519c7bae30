package server_test

import (
	"cmp"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"arcade/games/quix"
	"arcade/internal/client/player"
	"arcade/internal/server"
	"arcade/internal/server/limits"
	"arcade/internal/server/servertest"
)

const classSize, school = 40, "192.0.2.1"

func TestAClassroomFitsTheDefaultsForAnHour(t *testing.T) {
	for _, named := range []bool{false, true} {
		t.Run(fmt.Sprint("named=", named), func(t *testing.T) {
			s, now := servertest.New(t, limits.Defaults.Submissions, quix.Game)
			class := make([]*server.Visitor, classSize)
			everybody := func(what string, do func(i int, v *server.Visitor) error) {
				t.Helper()
				var all sync.WaitGroup
				for i := range class {
					all.Go(func() {
						if err := do(i, class[i]); err != nil {
							t.Errorf("pupil %d could not %s at %v: %v", i, what, *now, err)
						}
					})
				}
				all.Wait()
				if t.Failed() {
					t.FailNow()
				}
			}
			nameOf := func(i int) string { return fmt.Sprint("Pupil ", i) }

			everybody("arrive", func(i int, _ *server.Visitor) (err error) {
				class[i] = s.Guest(school)
				if !named {
					return nil
				}
				account, token := s.Accounts.NewBrowser(class[i].Allowance, "Firefox")
				if err := account.Claim(t.Context(), nameOf(i)); err != nil {
					return err
				}
				class[i], err = s.WithToken(t.Context(), school, token)
				return err
			})
			everybody("send a score", func(i int, v *server.Visitor) error {
				record := strings.Replace(servertest.TenPoints, "500 resign", fmt.Sprint(500+i, " resign"), 1)
				_, err := v.Scores.Submit(t.Context(), nameOf(i), strings.NewReader(record), false)
				return err
			})
			if kept, _ := s.DB.Scores().All(t.Context(), "quix"); len(kept) != classSize {
				t.Errorf("%d scores were kept", len(kept))
			}
			codes := make([]string, classSize/2)
			everybody("make a race", func(i int, v *server.Visitor) (err error) {
				if i%2 == 0 {
					codes[i/2], err = v.Races.Create(t.Context(), "quix", nil)
				}
				return err
			})
			everybody("join a race, after a mistake", func(i int, v *server.Visitor) error {
				v.Races.Summary(t.Context(), "WRONG")
				if _, err := v.Allowance.OpenSocket(); err != nil {
					return err
				}
				conn, err := v.Races.Connect(t.Context(), codes[i/2])
				if err != nil {
					return err
				}
				defer conn.Close()
				conn.Receive("join 1.1 quix -\nPlayer")
				if first, _ := conn.Poll(); !strings.HasPrefix(first, "seat") {
					return fmt.Errorf("the answer was %q", first)
				}
				return nil
			})
			if named {
				everybody("save", func(_ int, v *server.Visitor) error {
					_, err := v.Saves.Upload(t.Context(), player.SaveRequest{Game: "quix"}, 0, strings.NewReader(strings.TrimSuffix(servertest.TenPoints, "500 resign\n")))
					return err
				})
			}

			// From here on only the allowances are drawn on. Everybody finishes a game
			// every 30 seconds, reads a page every 2 seconds, and races every 2 minutes.
			for round := range 120 {
				*now = now.Add(30 * time.Second)
				everybody("keep playing", func(i int, v *server.Visitor) error {
					errs := []error{v.Allowance.Admit(), v.Allowance.AdmitSave()}
					for range 15 {
						errs = append(errs, v.Allowance.AdmitRead())
					}
					if round%4 == 0 && i%2 == 0 {
						errs = append(errs, v.Allowance.AdmitRace())
					}
					return cmp.Or(errs...)
				})
			}
		})
	}
}
