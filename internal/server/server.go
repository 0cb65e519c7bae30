// Package server joins the parts of the server, which are the packages below this
// folder. HTTP and SSH serve one [Server], and each request or SSH channel is a [Visitor].
package server

import (
	"context"
	"log/slog"
	"runtime"
	"time"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/server/accounts"
	"arcade/internal/server/limits"
	"arcade/internal/server/metrics"
	"arcade/internal/server/presence"
	"arcade/internal/server/races"
	"arcade/internal/server/refusal"
	"arcade/internal/server/replay"
	"arcade/internal/server/scores"
	"arcade/internal/server/spectate"
	"arcade/internal/server/store"
)

// A Server is what all visitors share. It is safe for concurrent use.
type Server struct {
	Games []*game.Game
	DB    *store.DB
	Log   *slog.Logger

	Accounts *accounts.Accounts
	Scores   *scores.Tables
	Races    *races.Referee
	// LiveGames are those that are being played over SSH and may be watched.
	LiveGames spectate.Games
	Rates     *limits.Rates
	Memory    *limits.MemoryPool
	Replays   *replay.Queue
	Refusals  *refusal.Reporter
	Metrics   *metrics.Metrics
	Visits    presence.Visits
	Notices   presence.Notices

	// These may be set or replaced before use.
	Now func() time.Time
	// Contact tells visitors how to reach the operator.
	Contact string
	// Addresses are for invitations, and for commands that are to be copied.
	Addresses Addresses
	// Public says that other machines can reach the server, so a loopback address is of no use in an invitation.
	Public bool
	// PublicURL is the site's address if the operator has given one. It ends in a slash.
	PublicURL string
}

// Addresses are how people reach an arcade. Either may be empty.
type Addresses struct {
	Site string `json:"site"` // ends in a slash
	SSH  string `json:"ssh"`  // what follows "ssh" on a command line
}

// New returns a server that keeps its data in a database.
func New(games []*game.Game, db *store.DB, perAddress limits.Config, log *slog.Logger) *Server {
	s := &Server{Games: games, DB: db, Log: log, Now: time.Now, Metrics: metrics.New(games)}
	now := func() time.Time { return s.Now() }
	db.Now = now
	s.Refusals = &refusal.Reporter{Metrics: s.Metrics, Log: log, Contact: func() string { return s.Contact }}
	s.Rates = limits.NewRates(perAddress, now, s.Refusals)
	s.Memory = &limits.MemoryPool{Refusals: s.Refusals}
	// However costly the records are, live games keep the other half of the cores.
	s.Replays = replay.NewQueue(max(runtime.GOMAXPROCS(0)/2, 1))
	s.Accounts = &accounts.Accounts{Games: games, DB: db, Refusals: s.Refusals, Names: accounts.Names{Refusals: s.Refusals, Log: log}}
	s.Scores = &scores.Tables{Games: games, DB: db, Now: now, Refusals: s.Refusals, Metrics: s.Metrics, Log: log}
	s.Races = &races.Referee{
		Games: games, Store: races.Database{DB: db, Refusals: s.Refusals}, Log: log, Now: now, Name: races.ShownNames(s.Accounts),
		MayCreate: func(by races.Racer) error { return s.Rates.For(by.From).As(by.CountedAs).AdmitRace() },
	}
	s.Races.Created = s.Metrics.CountRace
	s.addGauges()
	return s
}

func (s *Server) addGauges() {
	s.Metrics.Gauge("arcade_replay_queue", "Replays running or waiting.", s.Replays.Length)
	s.Metrics.Gauge("arcade_held_bytes", "Memory counted against visitors' addresses.", s.Memory.Held)
	s.Metrics.Gauge("arcade_storage_quota_bytes", "The most that may be stored.", func() int { return int(s.DB.Quotas.Total) })
	s.Metrics.Gauge("arcade_storage_bytes", "What counts against that quota.", func() int {
		bytes, _ := s.DB.Usage(context.Background()) // Prometheus gives a gauge no context
		return int(bytes)
	})
	s.Metrics.Gauge("arcade_races", "Races that are being run.", func() int { return len(s.Races.Running()) })
	s.Metrics.Gauge("arcade_players", "Players in the database.", func() int {
		players, _ := s.DB.Players().Count(context.Background())
		return players
	})
	s.Metrics.Gauge("arcade_players_today", "Players who have visited on this UTC day.", func() int {
		players, _ := s.DB.Players().CountSeenToday(context.Background())
		return players
	})
}

// Run keeps connected visitors up to date with their players, whichever process
// changes those. It also stores racers' moves, and deletes expired codes and races,
// until the context ends.
func (s *Server) Run(ctx context.Context) {
	look, sweep := time.NewTicker(500*time.Millisecond), time.NewTicker(time.Minute)
	defer look.Stop()
	defer sweep.Stop()
	for seen := int64(-1); ; {
		select {
		case <-look.C:
			if revision, err := s.DB.Players().Revision(ctx); err == nil && revision != seen {
				seen = revision
				s.Accounts.Watchers.Notify(ctx)
				s.Races.FollowPlayers(ctx)
			}
			s.Races.Save(ctx)
		case <-sweep.C:
			s.DB.Sweep(ctx) // a failure leaves them for next time
		case <-ctx.Done():
			return
		}
	}
}

// Live returns the games and races in progress, the open rooms, and the most recent scores.
func (s *Server) Live(ctx context.Context) api.Live {
	live := api.Live{Games: []api.LiveGame{}, Races: s.Races.Running(), Rooms: s.Races.OpenRooms(), RecentScores: s.Scores.Recent(ctx)}
	for _, g := range s.LiveGames.List() {
		live.Games = append(live.Games, g.Listing())
	}
	return live
}
