//go:build unix

package httpapi

import (
	"database/sql"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"arcade/games/frac"
	"arcade/games/mahjongg"
	"arcade/games/maze"
	"arcade/games/mines"
	"arcade/games/quix"
	"arcade/internal/server/names"
	"arcade/internal/server/secret"
	"arcade/internal/server/servertest"
	"arcade/internal/server/store"
)

var wholeYear = flag.Bool("year", false, "BenchmarkReads also measures a whole year's database, which takes 500 MB of disk")

const readBudget = 10 * time.Millisecond

// readRoutes are all that a visitor can read. Each is asked for by player 1, who has
// an even share of the entries and results. What a route reads must be in fillScript.
var readRoutes = []string{
	"about.json",
	"tables",
	"live",
	"scores/quix",
	"scores/quix?table=daily",
	"scores/mines?table=daily-2026-12-30",
	"records/99",
	"transfers/ABCD-2345",
	"races/BCDFGH",
	"races/BCDFGH/qr.png?link=https://arcade.example/quix/play/%23race=BCDFGH",
	"clubs",
	"clubs/C1",
	"players/me",
	"players/me/saves/quix",
	"players/me/export",
}

// keenRoutes are asked for by player 2, who has a result for every board of every day.
var keenRoutes = []string{"players/me/results", "players/by-name/Player%202"}

// fillScript makes so many players and days, with 100 entries in each of a day's five
// tables, and every player in each main table. One player in a hundred is banned. The race is as large as a race can be.
// Player 1 is in 20 full clubs, whose members have played every board of two weeks.
const fillScript = `
	CREATE TEMP TABLE numbers AS WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT :players) SELECT n FROM up;
	CREATE TEMP TABLE games AS SELECT key AS number, value AS game FROM json_each('["quix", "maze", "mines", "frac", "mahjongg"]');
	CREATE TEMP TABLE tabs AS SELECT n AS day, 'daily-' || date('2027-01-03', -n || ' days') AS tab FROM numbers WHERE n <= :days UNION SELECT 0, 'main';
	INSERT INTO players (id, name, banned) SELECT n, 'Player ' || n, n % 100 = 0 FROM numbers;
	INSERT INTO name_keys SELECT iif(n = 2, :key, 'player' || n), n FROM numbers;
	INSERT INTO devices SELECT n, n, CASE n WHEN 1 THEN :credential WHEN 2 THEN :keen ELSE 'key ' || n END, 'Firefox', '2027-01-02' FROM numbers;
	INSERT INTO items SELECT n, 'quix', 'save', CAST(:record AS BLOB) FROM numbers;
	INSERT INTO scores (game, tab, division, merit, name, key, score, ms, detail, witnessed, date, digest, player, address, moves)
	SELECT game, tab, 0, n * 37 % 101, 'Player', n * 37 % 101, 0, 60000, '1', 0, '2027-01-02', randomblob(32),
		1 + ((day * 5 + number) * 100 + n - 1) % :players, randomblob(16), randomblob(32)
	FROM (SELECT * FROM tabs, (SELECT n FROM numbers LIMIT 100) UNION ALL SELECT 0, 'main', n FROM numbers WHERE n > 100), games ORDER BY day DESC;
	INSERT INTO results SELECT 2, unixepoch(substr(tab, 7)) / 86400, game, 'won', 60000, 0, randomblob(32) FROM tabs, games WHERE day > 0;
	INSERT OR IGNORE INTO results SELECT player, unixepoch(substr(tab, 7)) / 86400, game, 'won', key, 0, digest FROM scores WHERE tab != 'main';
	INSERT INTO clubs SELECT n, 'C' || n, 'Club' FROM numbers WHERE n <= 20;
	INSERT INTO members SELECT NULL, id, n, 0 FROM clubs, numbers WHERE n <= 101 ORDER BY n;
	INSERT OR IGNORE INTO results SELECT n, unixepoch('2027-01-04') / 86400 - day, game, 'won', 60000 + n * day * 37 % 101, 0, randomblob(32)
	FROM numbers, tabs, games WHERE n <= 101 AND day BETWEEN 1 AND 14;
	INSERT INTO records SELECT id, :record FROM scores;
	INSERT INTO transfers VALUES ('ABCD2345', 1 << 40, CAST(:record AS BLOB));
	INSERT INTO races VALUES ('BCDFGH', 1 << 40, CAST('{"Code":"BCDFGH","Game":"quix","Made":"2027-01-02T00:00:00Z","Begun":true}' AS BLOB));
	INSERT INTO seats SELECT 'BCDFGH', n, n, CAST('{"Phase":"finished"}' AS BLOB) FROM numbers WHERE n <= 32;
	INSERT INTO seat_games SELECT race, id, CAST(json_object('Record', hex(zeroblob(64000))) AS BLOB) FROM seats`

// BenchmarkReads measures the CPU time of every read, on a tenth of a year's database
// and with -year on a whole one. It runs a set number of times, whatever -benchtime says.
func BenchmarkReads(b *testing.B) {
	tenths := []int{1}
	if *wholeYear {
		tenths = append(tenths, 10)
	}
	for _, size := range tenths {
		measureReads(b, 2000*size, (365*size+9)/10)
	}
	b.ReportMetric(0, "ns/op")
}

func measureReads(b *testing.B, players, days int) {
	const token, keenToken, times = "token", "keen", 30
	dir := b.TempDir()
	s, now := servertest.In(b, dir, 1000, quix.Game, maze.Game, mines.Game, frac.Game, mahjongg.Game)
	db, _ := sql.Open("sqlite", filepath.Join(dir, store.File)+"?_pragma=synchronous(OFF)&_pragma=cache_size(-200000)")
	record := "arcade record 1\ngame quix\nrules 1\nseed 42\n\n" + strings.Repeat("0 up\n0 right\n", 140)
	_, err := db.Exec(fillScript, sql.Named("players", players), sql.Named("days", days), sql.Named("credential", secret.Hash(token)), sql.Named("record", record),
		sql.Named("key", names.Keys("Player 2")[0]), sql.Named("keen", secret.Hash(keenToken)))
	db.Close()
	if err != nil {
		b.Fatal(err)
	}

	fmt.Printf("\nCPU time for one read, with %d players and %d days (the budget is %v):\n", players, days, readBudget)
	handler := Handler(s, nil)
	for _, route := range slices.Concat(readRoutes, keenRoutes) {
		began, size := processTime(), 0
		for range times {
			*now = now.Add(10 * time.Second) // which outlasts any cache, and refills the rate limits
			r, w := httptest.NewRequest("GET", "/api/"+route, nil), httptest.NewRecorder()
			r.Header.Set("Authorization", "Bearer "+token)
			if slices.Contains(keenRoutes, route) {
				r.Header.Set("Authorization", "Bearer "+keenToken)
			}
			handler.ServeHTTP(w, r)
			if w.Code != http.StatusOK {
				b.Fatalf("%s: %d %s", route, w.Code, w.Body)
			}
			size = w.Body.Len()
		}
		each := (processTime() - began) / times
		fmt.Printf("  %6.2f ms  %7d bytes  %.40s\n", each.Seconds()*1000, size, route)
		if each > readBudget {
			b.Errorf("%s takes %v", route, each)
		}
	}
}

func processTime() time.Duration {
	var used syscall.Rusage
	syscall.Getrusage(syscall.RUSAGE_SELF, &used) // which fails only for an unknown first argument
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}
