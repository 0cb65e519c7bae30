package httpapi

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"arcade/games/mines"
	"arcade/internal/api"
	"arcade/internal/match"
	"arcade/internal/server/accounts"
	"arcade/internal/server/scores"
	"arcade/internal/server/servertest"
	"arcade/internal/server/store"
	"arcade/internal/server/subnet"
)

const unfinished = "arcade record 1\ngame quix\nrules 1\nseed 42\n\n0 up\n100 pause\n"

// A browser is at an address of its own, and keeps any token that it is given.
type browser struct {
	*client
	address int
	token   string
}

type answer struct {
	Token, Code, Version, Record string
	Devices                      []api.Device
}

func (b *browser) request(route, body string) *http.Request {
	method, target, _ := strings.Cut(route, " ")
	r := httptest.NewRequest(method, "/api/"+target, strings.NewReader(body))
	r.RemoteAddr = fmt.Sprintf("192.0.2.%d:1", b.address)
	if b.token != "" {
		r.Header.Set("Authorization", "Bearer "+b.token)
	}
	return r
}

func (b *browser) do(route, body string, status int, want string) (a answer) {
	b.Helper()
	w := httptest.NewRecorder()
	b.handler.ServeHTTP(w, b.request(route, body))
	if w.Code != status || !strings.Contains(w.Body.String(), want) || !json.Valid(w.Body.Bytes()) {
		b.Errorf("%s: got %d %.500s, want %d %s", route, w.Code, w.Body, status, want)
	}
	json.Unmarshal(w.Body.Bytes(), &a)
	b.token = cmp.Or(a.Token, b.token)
	return a
}

func (c *client) guest(address int) *browser { return &browser{client: c, address: address} }

func (c *client) player(address int, name string) *browser {
	b := c.guest(address)
	b.do("POST players?name="+name, "", 201, `"name":"`+name+`"`)
	return b
}

func (b *browser) newCode() string { return b.do("POST links", "", 201, "code").Code }

func endingAt(ms int) string { return strings.Replace(tenPoints, "500", strconv.Itoa(ms), 1) }

func TestANameAndItsLookAlikesHaveOneOwner(t *testing.T) {
	c := newClient(t, 1000)
	c.server.Accounts.Names.BlockList = filepath.Join(t.TempDir(), "list")
	bob, eve := c.player(1, "Bob"), c.guest(2)
	for _, name := range []string{"Bob", "bob", "B\u043eb", "B0B"} {
		eve.do("POST players?name="+url.QueryEscape(name), "", 409, "another player")
	}
	os.WriteFile(c.server.Accounts.Names.BlockList, []byte("\ufeffadmin\r\n"), 0o600)
	for _, name := range []string{"Bob\u3164", "fuck you", "The Admin"} {
		eve.do("POST players?name="+url.QueryEscape(name), "", 422, "name")
		eve.do("POST scores?name="+url.QueryEscape(name), tenPoints, 422, "name")
	}
	eve.do("POST scores?name=Bob", tenPoints, 201, `"claimed":false`)
	bob.do("POST scores?name=Other", endingAt(600), 201, `"claimed":true`)
	bob.do("POST players?name=Robert", "", 201, bob.token)
	eve.do("GET scores/quix", "", 200, `"place":2,"name":"Robert"`)
	c.player(2, "bob")
}

func TestAWrongUsedExpiredOrRevokedSecretGetsNothing(t *testing.T) {
	c := newClient(t, 1000)
	ann, phone, eve := c.player(1, "Ann"), c.guest(1), c.player(2, "Eve")
	ann.do("PUT players/me/saves/quix", unfinished, 200, "version")
	used, expired := ann.newCode(), ann.newCode()
	if !regexp.MustCompile(`^[0-9A-Z]{12}$`).MatchString(used) {
		t.Errorf("the code is %q", used)
	}
	ann.do("POST links/"+used, "", 422, "from this device")
	c.now = c.now.Add(accounts.LinkLife - time.Second)
	devices := phone.do("POST links/"+strings.ToLower(used[:4]+"-"+used[4:]), "", 201, `"name":"Ann"`).Devices
	phone.do("GET players/me/saves/quix", "", 200, "0 up")
	eve.do("POST links/"+used, "", 404, "used already")
	c.now = c.now.Add(time.Second)

	revoked, drop := phone.newCode(), fmt.Sprint("DELETE players/me/devices/", devices[1].ID)
	eve.do(drop, "", 404, "no such device")
	ann.do(drop, "", 200, "")
	ann.do(fmt.Sprint("DELETE players/me/devices/", devices[0].ID), "", 422, "only device")
	for _, code := range []string{"000000000000", expired, revoked} {
		eve.do("POST links/"+code, "", 404, "no player has that code")
	}
	eve.do("GET players/me/saves/quix", "", 200, `{"version":""}`)
	for _, b := range []*browser{phone, c.guest(2), {c, 2, "WRONG"}} {
		for _, route := range []string{"GET players/me", "GET players/me/export", "GET players/me/saves/quix", "PUT players/me/saves/quix", "POST links", "DELETE players/me", drop} {
			b.do(route, "", 401, "player")
		}
	}
	ann.do("GET players/me/saves/quix", "", 200, "0 up")
}

func TestLinkingMergesAndForgettingLeavesNothing(t *testing.T) {
	c := newClient(t, 1000)
	ann, phone := c.player(1, "Ann"), c.player(1, "Phone")
	ann.do("PUT players/me/saves/quix", unfinished, 200, "")
	phone.do("PUT players/me/saves/quix", strings.Replace(unfinished, "42", "43", 1), 200, "")
	phone.do("POST scores", tenPoints, 201, "Phone")
	phone.do("POST links/"+ann.newCode(), "", 201, phone.token)
	for _, want := range []string{
		`"save":"arcade record 1\ngame quix\nrules 1\nseed 42`, `"save-aside-1":"arcade record 1\ngame quix\nrules 1\nseed 43`, `"place":1,"name":"Ann"`, `500 resign\n"}`,
	} {
		phone.do("GET players/me/export", "", 200, want)
	}
	ann.do("DELETE players/me", "", 200, "")
	phone.do("GET players/me", "", 401, "no longer")
	if left, _ := c.server.DB.Usage(t.Context()); left != 0 {
		t.Errorf("%d bytes are left", left)
	}
	c.player(2, "Ann").do("GET players/me/export", "", 200, `"games":{},`)
}

func TestASaveIsStoredOnlyOverTheVersionThatWasRead(t *testing.T) {
	const put, get = "PUT players/me/saves/quix?version=", "GET players/me/saves/quix?version="
	ann := newClient(t, 1000).player(1, "Ann")
	first := ann.do(put, unfinished, 200, "").Version
	ann.do(put, unfinished+"200 right\n", 412, "another device")
	ann.do(put+first, "a note", 422, "not an Arcade record")
	ann.do(put+first, tenPoints, 422, "over")
	ann.do("PUT players/me/saves/maze", unfinished, 422, "a game of")
	ann.do(get+first, "", 200, `{"version":"`+first+`"}`)
	ann.do(put+first, "", 200, `{"version":""}`)
	ann.do(get+first, "", 200, `{"version":""}`)
}

func TestCopiesOfTheBestRecordPushNobodyOut(t *testing.T) {
	c := newClient(t, 1000)
	c.guest(1).do("POST scores?name=Ann", tenPoints, 201, "")
	for thief, most := range map[*browser]int{c.guest(2): 10, c.player(3, "Eve"): 3} {
		for i := range 100 {
			if text := endingAt(500 + 100*(thief.address-2) + i + 1); i < most {
				thief.do("POST scores?name=Eve", text, 201, "")
			} else {
				thief.do("POST scores?name=Eve", text, 422, fmt.Sprint("the best ", most))
			}
		}
	}
	if all, _ := c.server.DB.Scores().All(t.Context(), "quix"); len(all) != 14 || all[0].Name != "Ann" {
		t.Errorf("the table is %+v", all)
	}
}

func TestAnothersMovesAreRefusedWhateverTheirTimes(t *testing.T) {
	c := newClient(t, 1000)
	honest := servertest.Play(match.Daily(mines.Game, scores.Day(c.now)-match.DailyDays), 1, 3_600_000)
	halved := regexp.MustCompile(`(?m)^\d+`).ReplaceAllStringFunc(honest, func(digits string) string {
		ms, _ := strconv.Atoi(digits)
		return strconv.Itoa(ms / 2)
	})
	ann := c.player(1, "Ann")
	ann.do("POST scores", honest, 201, "")
	c.guest(1).do("POST scores?name=Eve", halved, 409, "a copy")
	c.player(2, "Eve").do("POST scores", halved, 409, "a copy")
	ann.do("POST scores", halved, 201, `"place":1`)
}

func TestModerationSticks(t *testing.T) {
	c := newClient(t, 1000)
	c.server.Contact = "the front desk"
	db, mallory, ann := c.server.DB, c.player(1, "Mallory"), c.guest(2)
	ann.do("POST scores?name=Rude", tenPoints, 201, "")
	if removed, err := db.Scores().RemoveName(t.Context(), "RUDE"); removed != 1 {
		t.Errorf("%d were removed (%v)", removed, err)
	}
	ann.do("POST scores?name=Polite", endingAt(501), 409, "removed")

	other := strings.Replace(tenPoints, "42", "43", 1)
	mallory.do("POST scores", other, 201, `"id":2`)
	code := mallory.newCode()
	db.Players().SetBanned(t.Context(), 1, true)
	mallory.do("DELETE players/me", "", 403, "the front desk")
	ann.do("POST links/"+code, "", 404, "")
	ann.do("POST players?name=mallory", "", 409, "")
	ann.do("POST scores?name=mallory", strings.Replace(tenPoints, "42", "44", 1), 403, "banned")
	ann.do("GET scores/quix", "", 200, "[]")
	ann.do("GET records/2", "", 404, "")
	db.Players().SetBanned(t.Context(), 1, false)
	mallory.do("GET scores/quix", "", 200, "Mallory")
	ann.do("GET about.json", "", 200, `{"server":true,"contact":"the front desk"}`)
}

// unread is a client that takes no answer until it is told to.
type unread struct {
	http.ResponseWriter
	status chan<- int
	read   <-chan struct{}
}

func (u unread) WriteHeader(status int) {
	u.status <- status
	<-u.read
}

func TestUnreadRecordsAndAFullQueueHurtOnlyTheirOwnAddress(t *testing.T) {
	c := newClient(t, 1000)
	big := store.Entry{Score: store.Score{Game: "quix", Table: "main"}, Digest: []byte{1}, Record: strconv.Quote(strings.Repeat("x", 8<<20-2))}
	if err := c.server.DB.Client("", "", subnet.Of("192.0.2.9")).AddScore(t.Context(), &big); err != nil {
		t.Fatal(err)
	}
	mallory, status, served := c.guest(1), make(chan int), map[int]int{}
	for range 100 {
		go c.handler.ServeHTTP(unread{httptest.NewRecorder(), status, t.Context().Done()}, mallory.request("GET records/1", ""))
		served[<-status]++
	}
	if served[200] != 6 || served[429] != 94 {
		t.Errorf("the answers are %v", served)
	}
	c.guest(2).do("GET records/1", "", 200, "xxx")

	running := make(chan struct{})
	for range 48 {
		go c.server.Guest("192.0.2.1").Checker.Replay(t.Context(), func(proceed func() error) (err error) {
			for running <- struct{}{}; err == nil; err = proceed() {
			}
			return err
		})
		<-running
	}
	mallory.do("POST scores?name=Eve", tenPoints, 503, "busy")
	c.guest(2).do("POST scores?name=Ann", tenPoints, 201, "")
}
