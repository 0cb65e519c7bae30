// Package pump is the least that a game can be, and the one that the arcade's own
// tests play: a balloon loses a puff of air every second, and you pump it up to
// its size. docs/architecture.md walks through it.
package pump

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// Game declares Pump.
var Game = &game.Game{
	ID: "pump", Title: "Pump", Rules: 1,
	Options:     game.Settings{{Name: "size", Label: "Size", Kind: game.Number, Min: 2, Max: 50, Default: "10"}},
	Preferences: game.Settings{game.Bell, game.ResumeAtStart},
	Actions: []game.Action{
		{Name: "pump", Label: "Pump", Keys: []game.Key{"Up", "KeyW", "PadUp"}, Repeats: true},
		{Name: game.PauseAction, Label: "Pause", Keys: []game.Key{"p"}},
		{Name: game.QuitAction, Label: "Give up", Keys: []game.Key{"q"}},
	},
	Ladders: []game.Ladder{{Name: "main", Title: "Most strokes"}},
	Rank:    func(r game.Result) (game.Rank, error) { return game.Rank{Ladder: "main", Key: r.Score}, nil },
	Extras:  outcomeLog{},

	NewRules: func(s game.Setup) (game.Rules, error) {
		return &balloon{size: s.Options.Int("size"), due: 1000, outcome: game.Playing}, nil
	},
	NewView:       func(r game.Rules, host game.Host) game.View { return &balloonView{balloon: r.(*balloon), host: host} },
	NewTitle:      func(host game.Host) game.View { return &balloonView{balloon: new(balloon), host: host} },
	NewAutoplayer: func(game.Rules, uint32) game.Autoplayer { return pumper{} },
}

// The rules.

type balloon struct {
	size, air, strokes int
	due                game.Millis
	outcome            game.Outcome
}

func (b *balloon) Play(move game.Move, _ game.Millis) (bool, error) {
	if move != "pump" {
		return false, move.Unknown()
	}
	b.strokes++
	b.air++
	if b.air == b.size {
		b.outcome = game.Won
	}
	return true, nil
}

func (b *balloon) Due() game.Millis      { return b.due }
func (b *balloon) Step()                 { b.air, b.due = max(b.air-1, 0), b.due+1000 }
func (b *balloon) Resign()               { b.outcome = game.Lost }
func (b *balloon) Outcome() game.Outcome { return b.outcome }
func (b *balloon) Score() int            { return b.strokes }
func (b *balloon) Stats() game.Stats     { return game.Stats{{Name: "air", Value: b.air}} }
func (b *balloon) Hash(h *game.Hash)     { h.Int(b.size, b.air, b.strokes, int(b.due)) }

// The view.

type balloonView struct {
	*balloon
	host game.Host
	grid screen.Grid
}

func (v *balloonView) Input(in game.Input) {
	if (in.Event == game.Press || in.Event == game.Repeat) && v.host.Play(game.Move(in.Action)) {
		v.host.Ring()
	}
}

func (v *balloonView) Update(*game.Pace) {}

func (v *balloonView) Draw(g *screen.Grid, _ game.Surface) {
	style := screen.Style{Fg: screen.White}
	g.Reset(v.size+2, 1, style)
	g.Text(0, 0, "[", style)
	g.Fill(1, 0, v.air, 1, 'o', style)
	g.Text(v.size+1, 0, "]", style)
}

func (v *balloonView) Paint(c *screen.Canvas, surface game.Surface) {
	v.Draw(&v.grid, surface)
	c.Print(&v.grid)
}

// The autoplayer.

type pumper struct{}

func (pumper) Next(game.Millis) (game.Move, game.Millis) { return "pump", 400 }

// outcomeLog keeps a profile with a line for each finished game.
type outcomeLog struct{}

func (outcomeLog) Settle(profile string, rules game.Rules) string {
	return profile + string(rules.Outcome()) + "\n"
}
