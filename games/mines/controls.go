package mines

import (
	"slices"
	"strconv"

	"arcade/internal/game"
)

// The controls other than the limits. The first two share a place: one in play, the other after it.
const (
	toolControl    = "tool"
	displayControl = "display"
	layerControl   = "layer"
	queryControl   = "query"
)

// controls are one row: a switch and the layer. The rest fold away.
func (d *display) controls() []game.Control {
	tool, z := d.tool(), d.rules.spot(d.focus.cursor)[zAxis]
	first := game.Control{Name: toolControl, Label: "Action", Choices: []string{"Dig", "Flag"}, Value: oneIf(tool != moveUncover)}
	if d.rules.over() {
		first = game.Control{Name: displayControl, Label: "Show", Choices: []string{"Mines", "My board"}, Value: oneIf(d.reviewing)}
	} else if tool == moveQuery {
		first.Choices[1] = "Query"
	}
	controls := []game.Control{
		first,
		{Name: layerControl, Label: "Layer", Max: d.rules.whole.high[zAxis], Value: z, Steps: true, Text: "Layer " + strconv.Itoa(z)},
	}
	for _, l := range limits {
		controls = append(controls, game.Control{Name: l.name, Label: l.label, Max: d.rules.whole.high[l.axis], Value: l.of(d.viewport.ranged), Folded: true})
	}
	return append(controls, game.Control{Name: queryControl, Label: "Mark with", Choices: []string{"Flags", "Queries"}, Value: oneIf(tool == moveQuery), Folded: true})
}

func oneIf(set bool) int { return game.Flag("", set).Value }

// tool returns the move that a tap or the left button makes.
func (d *display) tool() string { return d.host.Preferences()[toolPreference.Name] }

func (ct *controller) adjust(control string, value int) {
	tools := toolPreference.Choices
	switch control {
	case toolControl:
		if value != 1 || ct.display.tool() != moveQuery {
			ct.display.host.Prefer(toolPreference.Name, tools[min(max(value, 0), len(tools)-1)])
		}
	case queryControl:
		ct.display.host.Prefer(toolPreference.Name, tools[1+oneIf(value == 1)])
	case displayControl:
		ct.display.reviewing = ct.rules.over() && value == 1
	case layerControl:
		ct.display.goToLayer(value)
	}
	if i := slices.IndexFunc(limits, func(l limit) bool { return l.name == control }); i >= 0 {
		ct.setLimit(limits[i], value)
	}
}

// goToLayer changes the layer for a pointer. A count that was chosen stays lit
// while its layer is in sight.
func (d *display) goToLayer(z int) {
	at := d.rules.spot(d.focus.cursor)
	z = min(max(z, 0), d.rules.whole.high[zAxis])
	if z == at[zAxis] {
		return
	}
	at[zAxis] = z
	if !d.focus.mousing {
		d.focus.putAway()
	}
	d.setCursor(at)
	d.sound(cueLayer)
	d.host.Say("Layer " + strconv.Itoa(z) + ".")
}
