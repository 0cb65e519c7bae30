// Package metrics counts what the server does, for Prometheus.
package metrics

import (
	"net/http"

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
	visits           *prometheus.CounterVec
}

// New returns metrics in which each game has its counters, at zero.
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
	for _, g := range games {
		m.scores.WithLabelValues(g.ID)
		m.games.WithLabelValues(g.ID)
	}
	return m
}

// Gauge adds a value that is read whenever the metrics are served.
func (m *Metrics) Gauge(name, help string, read func() int) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
}

// CountVisit counts a visit by way of "ssh" or "http", until the function that it returns is called.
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

// Handler serves the metrics to Prometheus.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}
