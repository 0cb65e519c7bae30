package world

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// metrics are those that docs/hosting.md lists. No label names a visitor.
type metrics struct {
	registry         *prometheus.Registry
	refusals, scores *prometheus.CounterVec
	visitors, games  *prometheus.GaugeVec
	visits           *prometheus.CounterVec
}

func newMetrics(w *World) *metrics {
	m := &metrics{registry: prometheus.NewRegistry()}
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
	for _, g := range w.Games {
		m.scores.WithLabelValues(g.ID)
		m.games.WithLabelValues(g.ID)
	}
	m.gauge("arcade_replay_queue", "Replays running or waiting.", w.queue.length)
	m.gauge("arcade_held_bytes", "Memory counted against visitors' addresses.", w.memory.held)
	m.gauge("arcade_storage_quota_bytes", "The most that may be stored.", func() int { return int(w.DB.Quotas.Total) })
	m.gauge("arcade_storage_bytes", "What counts against that quota.", func() int {
		bytes, _ := w.DB.Usage()
		return int(bytes)
	})
	return m
}

func (m *metrics) gauge(name, help string, read func() int) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
}

// CountVisit counts a visit by way of "ssh" or "http", until the function that it returns is called.
func (w *World) CountVisit(via string) (ended func()) {
	w.metrics.visits.WithLabelValues(via).Inc()
	return raise(w.metrics.visitors.WithLabelValues(via))
}

// CountGame counts an open game, until the function that it returns is called.
func (w *World) CountGame(id string) (closed func()) {
	return raise(w.metrics.games.WithLabelValues(id))
}

func raise(level prometheus.Gauge) (lower func()) {
	level.Inc()
	return level.Dec
}

// Metrics serves the metrics to Prometheus.
func (w *World) Metrics() http.Handler {
	return promhttp.HandlerFor(w.metrics.registry, promhttp.HandlerOpts{})
}
