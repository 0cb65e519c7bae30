package httpapi

import (
	"net/netip"
	"strings"
	"testing"

	"arcade/internal/server/limits"
	"arcade/internal/server/store"
	"arcade/internal/server/subnet"
)

func TestAVisitorWhoReadsInALoopIsRefusedAndOthersAreNot(t *testing.T) {
	const greedy, honest = "198.51.100.1", "198.51.100.2"
	c := newClient(t, 30, netip.MustParsePrefix("192.0.2.0/24"))
	for range limits.Reads {
		c.expect("live", "", 200, "", greedy)
	}
	for _, route := range []string{"tables", "live", "scores/quix", "records/1", "races/X", "races/X/qr.png"} {
		c.expect(route, "", 429, "the limit is 1800 reads a minute from one address", greedy)
	}
	c.expect("about.json", "", 200, "true", greedy)
	c.expect("scores?name=Ann", tenPoints, 201, "", greedy)
	c.expect("tables", "", 200, "main", honest)
}

func TestALongAnswerCountsAsManyReads(t *testing.T) {
	c := newClient(t, 30)
	long := store.Entry{Score: store.Score{Game: "quix", Table: "main"}, Digest: []byte("long"), Record: strings.Repeat("x", 99*32<<10)}
	if err := c.server.DB.Client("", "", subnet.Of("192.0.2.9")).AddScore(t.Context(), &long); err != nil {
		t.Fatal(err)
	}
	for range limits.Reads / 100 {
		c.expect("records/1", "", 200, "")
	}
	c.expect("tables", "", 429, "reads a minute")
}
