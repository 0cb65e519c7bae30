// Package metrics counts what the server does, for Prometheus.
package metrics

import (
	"net/http"
	"time"

	"arcade/internal/api"
	"arcade/internal/game"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics are those that docs/hosting.md lists. No label names a visitor.
type Metrics struct {
	registry         *prometheus.Registry
	refusals, scores *prometheus.CounterVec
	visitors, games  *prometheus.GaugeVec
	visits, races    *prometheus.CounterVec
	dailyResults     *prometheus.CounterVec
	failedBackups    prometheus.Counter
	lastBackup       prometheus.Gauge
}

// New returns metrics in which every counter exists, at zero, so that its first increase shows in a rate.
func New(games []*game.Game) *Metrics {
	m := &Metrics{registry: prometheus.NewRegistry()}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	counter := func(name, help, label string) *prometheus.CounterVec {
		return promauto.With(m.registry).NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{label})
	}
	level := func(name, help, label string) *prometheus.GaugeVec {
		return promauto.With(m.registry).NewGaugeVec(prometheus.GaugeOpts{Name: name, Help: help}, []string{label})
	}
	m.refusals = counter("arcade_refusals_total", "Requests and connections refused.", "reason")
	m.scores = counter("arcade_scores_total", "Entries added to the world tables.", "game")
	m.visits = counter("arcade_visits_total", "SSH commands and API requests.", "via")
	m.visitors = level("arcade_visitors", "SSH commands and API requests under way.", "via")
	m.games = level("arcade_games", "Games open over SSH.", "game")
	m.races = counter("arcade_races_total", "Races created.", "game")
	m.dailyResults = promauto.With(m.registry).NewCounterVec(
		prometheus.CounterOpts{Name: "arcade_daily_results_total", Help: "First attempts at daily boards."}, []string{"game", "outcome"})
	m.failedBackups = promauto.With(m.registry).NewCounter(prometheus.CounterOpts{Name: "arcade_backup_failures_total", Help: "Daily backups that failed."})
	m.lastBackup = promauto.With(m.registry).NewGauge(prometheus.GaugeOpts{Name: "arcade_backup_timestamp_seconds", Help: "When the newest daily backup was made."})
	for _, code := range api.Codes {
		m.refusals.WithLabelValues(string(code))
	}
	for _, via := range []string{"ssh", "http", "websocket"} {
		m.visits.WithLabelValues(via)
		m.visitors.WithLabelValues(via)
	}
	for _, g := range games {
		m.races.WithLabelValues(g.ID)
		m.scores.WithLabelValues(g.ID)
		m.games.WithLabelValues(g.ID)
		for _, outcome := range []api.DailyOutcome{api.DailyWon, api.DailyLost, api.DailyGivenUp} {
			m.dailyResults.WithLabelValues(g.ID, string(outcome))
		}
	}
	return m
}

// Gauge adds a value that is read whenever the metrics are served.
func (m *Metrics) Gauge(name, help string, read func() int) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
}

// CountVisit counts a visit by way of "ssh", "http" or "websocket", until the function that it returns is called.
func (m *Metrics) CountVisit(via string) (ended func()) {
	m.visits.WithLabelValues(via).Inc()
	return raise(m.visitors.WithLabelValues(via))
}

// CountGame counts an open game, until the function that it returns is called.
func (m *Metrics) CountGame(id string) (closed func()) {
	return raise(m.games.WithLabelValues(id))
}

func raise(level prometheus.Gauge) (lower func()) {
	level.Inc()
	return level.Dec
}

// CountRefusal counts a refused request or connection.
func (m *Metrics) CountRefusal(code api.Code) { m.refusals.WithLabelValues(string(code)).Inc() }

// CountScore counts an entry that was added to one of a game's tables.
func (m *Metrics) CountScore(game string) { m.scores.WithLabelValues(game).Inc() }

// CountDailyResult counts a first attempt at a daily board.
func (m *Metrics) CountDailyResult(r api.DailyResult) {
	m.dailyResults.WithLabelValues(r.Game, string(r.Outcome)).Inc()
}

// CountRace counts a race that was created.
func (m *Metrics) CountRace(game string) { m.races.WithLabelValues(game).Inc() }

// CountFailedBackup counts a daily backup that failed.
func (m *Metrics) CountFailedBackup() { m.failedBackups.Inc() }

// SetLastBackup notes when the newest daily backup was made.
func (m *Metrics) SetLastBackup(made time.Time) { m.lastBackup.Set(float64(made.Unix())) }

// Handler serves the metrics to Prometheus.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}
