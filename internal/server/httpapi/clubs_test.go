package httpapi

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade/games/quix"
	"arcade/internal/server/limits"
	"arcade/internal/server/servertest"
	"arcade/internal/server/store"
)

// newClub returns the club's path in the API.
func (b *browser) newClub(name string) string {
	b.Helper()
	return "clubs/" + b.do("POST clubs?name="+url.QueryEscape(name), "", 201, `{"code":"`).Code
}

func (b *browser) joinClub(club string) {
	b.Helper()
	b.do("POST "+club+"/members", "", 201, `"you":true`)
}

func TestOnlyMembersSeeAClub(t *testing.T) {
	c := newClient(t, 100)
	ann, bob := c.player(1, "Ann"), c.player(2, "Bob")
	c.guest(3).do("POST clubs?name=Office", "", 401, "stranger")
	club := ann.newClub("Office")
	c.guest(3).do("GET "+club, "", 401, "stranger")
	c.guest(3).do("POST "+club+"/members", "", 401, "stranger")
	bob.do("GET "+club, "", 404, "in no club with that code")
	bob.do("GET clubs/NOSUCHCLUB", "", 404, "in no club with that code")
	bob.joinClub(strings.ToLower(club))
	bob.joinClub(club)
	bob.do("GET "+club, "", 200, `"name":"Office","members":[{"id":1,"name":"Ann","place":1,"today":0,"points":0,"played":0,"you":false},{"id":2,"name":"Bob",`)
	bob.do("GET clubs", "", 200, `"name":"Office","size":2}]`)
	bob.do("GET players/me", "", 200, `"in_club":true`)
	bob.do("GET players/me/export", "", 200, `"name":"Office"`)
	bob.do("DELETE "+club+"/members/me", "", 200, "[]")
	bob.do("GET "+club, "", 404, "")
}

func TestAClubsNameIsCheckedAsAPlayersIs(t *testing.T) {
	c := newClient(t, 100)
	c.server.Accounts.Names.BlockList = filepath.Join(t.TempDir(), "blocked")
	if err := os.WriteFile(c.server.Accounts.Names.BlockList, []byte("turnip\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	ann := c.player(1, "Ann")
	for _, name := range []string{"", "<script>", "a\x1b[2J", "\u3164", strings.Repeat("a", 17)} {
		ann.do("POST clubs?name="+url.QueryEscape(name), "", 422, "a name is")
	}
	ann.do("POST clubs?name=Turnip", "", 422, "not allowed")
	ann.do("GET clubs", "", 200, "[]")
}

func TestOnlyTheOwnerRemovesAMemberAndReplacesTheCode(t *testing.T) {
	c := newClient(t, 100)
	ann, bob := c.player(1, "Ann"), c.player(2, "Bob")
	club, other := ann.newClub("Office"), bob.newClub("Home") // members 1 and 2
	bob.joinClub(club)                                        // member 3
	bob.do("DELETE "+club+"/members/1", "", 422, "only the club's owner")
	bob.do("POST "+club+"/code", "", 422, "only the club's owner")
	ann.do("DELETE "+club+"/members/2", "", 404, "no such member")
	bob.do("GET "+other, "", 200, "Bob")

	replaced := "clubs/" + ann.do("POST "+club+"/code", "", 201, "code").Code
	bob.do("GET "+replaced, "", 200, "Bob")
	ann.do("DELETE "+replaced+"/members/3", "", 200, `"you":true}],`)
	bob.do("GET "+replaced, "", 404, "")
	bob.do("POST "+club+"/members", "", 404, "no club has that code")
}

func TestAClubPassesToItsLongestMemberAndEndsWithItsLast(t *testing.T) {
	c := newClient(t, 100)
	ann, bob, cy, dee := c.player(1, "Ann"), c.player(2, "Bob"), c.player(3, "Cy"), c.player(4, "Dee")
	club := ann.newClub("Office")
	bob.joinClub(club)
	cy.joinClub(club)
	ann.do("DELETE "+club+"/members/me", "", 200, "")
	ann.do("POST "+club+"/members", "", 201, `"owned":false`)
	bob.do("GET "+club, "", 200, `"owned":true`)

	bob.do("DELETE players/me", "", 200, "")
	cy.do("GET "+club, "", 200, `"owned":true`)
	c.server.DB.Players().SetBanned(t.Context(), 3, true)
	ann.do("GET "+club, "", 200, `"members":[{"id":4,"name":"Ann","place":1,"today":0,"points":0,"played":0,"you":true}],"winners":[],"owned":true`)
	c.server.DB.Players().Forget(t.Context(), 3)
	ann.do("DELETE players/me", "", 200, "")
	dee.do("POST "+club+"/members", "", 404, "no club has that code")
}

func TestLinkingKeepsBothPlayersClubs(t *testing.T) {
	c := newClient(t, 100)
	phone, bob, laptop := c.player(1, "Ann"), c.player(2, "Bob"), c.player(3, "Annie")
	shared, own := phone.newClub("Office"), phone.newClub("Home")
	bob.joinClub(shared)
	laptop.joinClub(shared)
	phone.do("POST links/"+laptop.do("POST links", "", 201, "").Code, "", 201, "Annie")
	laptop.do("GET "+own, "", 200, `"owned":true`)
	laptop.do("GET "+shared, "", 200, `"name":"Bob","place":1,"today":0,"points":0,"played":0,"you":false}],"winners":[],"owned":true`)
}

func TestTheLimitsOfClubs(t *testing.T) {
	c := newClient(t, 1000)
	ann, bob := c.player(1, "Ann"), c.player(2, "Bob")
	bobs, club := bob.newClub("Home"), ""
	for range store.MostClubs {
		club = ann.newClub("Office")
	}
	ann.do("POST clubs?name=More", "", 422, "the limit is 20 clubs")
	ann.do("POST "+bobs+"/members", "", 422, "the limit is 20 clubs")
	bob.do("POST links/"+ann.do("POST links", "", 201, "").Code, "", 422, "the limit is 20 clubs")
	bob.do("GET "+bobs, "", 200, "Bob")

	for i := range store.MostMembers - 1 {
		c.player(3, fmt.Sprint("P", i)).joinClub(club)
	}
	bob.do("POST "+club+"/members", "", 422, "the limit is 100 members")
	ann.joinClub(club) // which she is in already
}

func TestAGuesserIsStoppedAndAClassThatMistypesIsNot(t *testing.T) {
	c := newClient(t, limits.Defaults.Submissions)
	club, guesser := c.player(1, "Teacher").newClub("Class 7"), c.player(1, "Guesser")
	for range limits.WrongClubCodes {
		guesser.do("POST clubs/WRONG/members", "", 404, "")
	}
	guesser.do("POST "+club+"/members", "", 429, "30 wrong club codes a minute for one player")
	for i := range 40 {
		pupil := c.player(1, fmt.Sprint("Pupil", i))
		pupil.do("POST clubs/WRONG/members", "", 404, "")
		pupil.do("POST clubs/AGAIN/members", "", 404, "")
		pupil.joinClub(club)
	}
	c.now = c.now.Add(time.Minute)
	guesser.joinClub(club)
}

func TestAPlayerOfEitherReleasedDatabaseCanMakeAClub(t *testing.T) {
	for _, format := range []string{"1", "3"} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS("../../../e2e/testdata/stored/"+format)); err != nil {
			t.Fatal(err)
		}
		s, _ := servertest.In(t, dir, 100, quix.Game)
		v, err := s.WithKey(t.Context(), servertest.Ann, "SHA256:fixture", "")
		if err != nil {
			t.Fatal(err)
		}
		code, _ := v.Clubs.Create(t.Context(), "Office")
		if club, err := v.Clubs.Standings(t.Context(), code); err != nil || club.Members[0].Name != "Zoë" {
			t.Errorf("format %s: %+v (%v)", format, club, err)
		}
	}
}
