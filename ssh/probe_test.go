package ssh

import (
	"fmt"

	"arcade/internal/game"
	"arcade/internal/screen"
)

// probeGame shows what reaches it, and goes wrong on request.
var probeGame = &game.Game{
	ID: "probe", Title: "Probe", Tagline: "Shows its input.", Authors: "the tests", Machine: "Any", Year: 1990, Rules: 1,
	Options: game.Settings{
		{Name: "panic", Label: "Panic in", Kind: game.Choice, Choices: []string{"nothing", "setup", "step", "move", "draw", "pause"}, Default: "nothing"},
		{Name: "noise", Label: "Change every cell at every step", Kind: game.Toggle, Default: game.Off},
	},
	Actions: []game.Action{{Name: "up", Label: "Up", Keys: []game.Key{"Up", "u"}, Repeats: true}},
	Pointer: true,
	Ladders: []game.Ladder{{Name: "main", Title: "Most moves"}},
	Rank:    func(r game.Result) (game.Rank, error) { return game.Rank{Ladder: "main", Key: r.Score}, nil },

	NewRules: func(s game.Setup) (game.Rules, error) {
		p := &probe{options: s.Options, outcome: game.Playing}
		p.reach("setup")
		return p, nil
	},
	NewView:       func(r game.Rules, host game.Host) game.View { return &probeView{r.(*probe), host} },
	NewTitle:      func(host game.Host) game.View { return &probeView{new(probe), host} },
	NewAutoplayer: func(game.Rules, uint32) game.Autoplayer { return new(probe) },
}

const probeStep game.Millis = 30

type probe struct {
	options      game.Values
	moves, steps int
	outcome      game.Outcome
}

// reach panics at the place that the options name: but for the setup, not before the first move.
func (p *probe) reach(place string) {
	if p.options["panic"] == place && (p.moves > 0 || place == "setup") {
		panic("probe\x1b in " + place)
	}
}

func (p *probe) Play(move game.Move, _ game.Millis) (bool, error) {
	if move != "up" {
		return false, move.Unknown()
	}
	p.moves++
	p.reach("move")
	return true, nil
}

func (p *probe) Due() game.Millis      { return game.Millis(p.steps+1) * probeStep }
func (p *probe) Step()                 { p.steps++; p.reach("step") }
func (p *probe) Pause()                { p.reach("pause") }
func (p *probe) Resign()               { p.outcome = game.Lost }
func (p *probe) Outcome() game.Outcome { return p.outcome }
func (p *probe) Score() int            { return p.moves }
func (p *probe) Stats() game.Stats     { return nil }
func (p *probe) Hash(h *game.Hash)     { h.Int(p.moves, p.steps) }

func (p *probe) Next(game.Millis) (game.Move, game.Millis) { return "up", 1000 }

type probeView struct {
	*probe
	host game.Host
}

func (v *probeView) Input(in game.Input) {
	if in.Event == game.Press || in.Event == game.Repeat {
		v.host.Play(game.Move(in.Action))
	}
}

func (v *probeView) Update(*game.Pace) {}

func (v *probeView) Paint(*screen.Canvas, game.Surface) {}

func (v *probeView) Draw(g *screen.Grid, s game.Surface) {
	v.reach("draw")
	style := screen.Style{Fg: screen.White, Bg: 0x000080}
	g.Reset(s.Width, s.Height, style)
	if v.options.On("noise") {
		for i := range g.Width * g.Height {
			g.Set(i%g.Width, i/g.Width, 'x', screen.Style{Fg: screen.Color((i + v.steps) % 7 * 0x1f1f1f)})
		}
	}
	g.Text(0, 1, fmt.Sprintf("█ size %dx%d moves %d held %v steps %d.", s.Width, s.Height, v.moves, v.host.Held("up"), v.steps), style)
}
