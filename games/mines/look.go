package mines

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// A look is how a cell appears, in either view. Those from 1 to 26 are counts.
type look uint8

const (
	emptyLook   look = 0
	coveredLook look = mostNeighbours + iota
	flaggedLook
	queriedLook
	speckLook // stands for a cell that is beside the point

	sharedLook // the next three are for hints
	safeLook
	minedLook

	mineLook // the rest are for the end of a game
	blastLook
	rightLook
	wrongLook
	fireLook
	cheerLook
	looks
)

// A hue is a ramp of tones in the palette, darkest first.
type hue uint8

const (
	steel hue = iota
	blue
	amber
	red
	green
	violet
)

const tones = 7

var ramps = [...][tones]screen.Color{
	steel:  {0x06070f, 0x1b2030, 0x39415a, 0x656f8c, 0x97a1ba, 0xcdd3e2, 0xffffff},
	blue:   {0x081038, 0x122880, 0x1c42c0, 0x2f63ee, 0x5a90ff, 0x9cc4ff, 0xe6f2ff},
	amber:  {0x241200, 0x6e3c00, 0xb46c00, 0xeb9c10, 0xffc138, 0xffdf88, 0xfff8e0},
	red:    {0x000000, 0x520a0e, 0x9c1218, 0xdc2026, 0xff4c44, 0xff9080, 0xfff0ea},
	green:  {0x02200e, 0x08522a, 0x0e8640, 0x1cb858, 0x50e080, 0xa0f5b4, 0xf0fff2},
	violet: {0x1c0838, 0x431c80, 0x6e30bc, 0x9a4ee8, 0xbc7cff, 0xdab2ff, 0xf8eeff},
}

// An appearance is a look in both its forms.
type appearance struct {
	hue          hue
	emblem       screen.Bitmap // on its disc
	fancy, plain rune          // in a terminal, with and without Unicode
}

var appearances = [looks]appearance{
	emptyLook:   {hue: steel, fancy: '·', plain: '.'},
	coveredLook: {hue: blue, fancy: '■', plain: '#'},
	flaggedLook: {red, flagEmblem, '▲', '!'},
	queriedLook: {amber, screen.Glyph('?'), '?', '?'},
	speckLook:   {hue: steel, fancy: '·', plain: '.'},
	sharedLook:  {violet, screen.Glyph('='), '=', '='},
	safeLook:    {green, tickEmblem, '○', 'o'},
	minedLook:   {hue: amber, fancy: '*', plain: '*'},
	mineLook:    {hue: steel, fancy: '*', plain: '*'},
	blastLook:   {hue: amber, fancy: '@', plain: '@'},
	rightLook:   {green, flagEmblem, '▲', '!'},
	wrongLook:   {red, crossEmblem, '×', 'x'},
	fireLook:    {hue: amber, fancy: '▓', plain: '%'},
	cheerLook:   {hue: green, fancy: '+', plain: '+'},
}

var (
	flagEmblem = emblem(
		".######",
		".######",
		".######",
		".######",
		".#.....",
		".#.....",
		".#.....",
	)
	tickEmblem = emblem(
		".......",
		".....##",
		"....###",
		"##.###.",
		"#####..",
		".###...",
		"..#....",
	)
	crossEmblem = emblem(
		"##...##",
		"###.###",
		".#####.",
		"..###..",
		".#####.",
		"###.###",
		"##...##",
	)
)

func emblem(rows ...string) (b screen.Bitmap) {
	for y, row := range rows {
		for x := range len(row) {
			if row[x] == '#' {
				b[y] |= 0x80 >> x
			}
		}
	}
	return b
}

func (l look) isCount() bool { return l >= 1 && l <= mostNeighbours }

func (l look) isSpiked() bool { return l == mineLook || l == minedLook || l == blastLook }

// frameLooks decides each cell's look for one frame.
type frameLooks struct {
	*display
	final    bool
	tidying  string  // what is done with finished counts
	origin   spot    // of the finale's wave
	wave     float64 // how many steps from there it has come, or -1
	lighting cell    // whose neighbours are lit, or noCell
	undug    look    // of a safe cell that a lost game left covered
}

func (d *display) frameLooks() frameLooks {
	p := frameLooks{display: d, final: d.revealing(), wave: -1, lighting: noCell, undug: coveredLook, tidying: d.host.Preferences()[finishedPreference.Name]}
	if progress, running := d.finale.progress(); running {
		p.origin = d.rules.spot(d.rules.lastCell)
		if d.rules.blast != noCell {
			p.origin = d.rules.spot(d.rules.blast)
		}
		p.wave = progress * 1.5 * float64(max(d.rules.size[xAxis], d.rules.size[yAxis], d.rules.size[zAxis])+waveDepth)
	}
	return p
}

// waveDepth is how many cells thick the finale's wave is.
const waveDepth = 3

// light lights the neighbours of the cell with the focus, if there is a count
// in it or the view is flat, where they are hard to find; or else the pinned letter's.
func (p *frameLooks) light(flat bool) {
	if c := p.focus.cell(); c != noCell && p.advice.hint == nil && p.wave < 0 && (flat || p.rules.isLettered(c) && !p.final) {
		p.lighting = c
	} else {
		p.lighting = p.focus.pinned
	}
}

func (p *frameLooks) isLit(c cell) bool {
	if p.advice.hint != nil {
		return p.advice.roles[c] != noRole
	}
	return p.lighting != noCell && p.rules.touch(c, p.lighting)
}

func (p *frameLooks) isDimmed(c cell) bool {
	return p.finished[c] && p.tidying == dimmed && p.advice.hint == nil
}

func (p *frameLooks) look(c cell) look {
	switch {
	case p.final:
		return p.finalLook(c)
	case p.wave >= 0:
		return p.finaleLook(c)
	case p.advice.hint == nil:
		if p.finished[c] && p.tidying == hidden {
			return emptyLook
		}
	case p.advice.roles[c] == sharedRole && p.rules.states[c] == covered:
		return sharedLook
	case p.advice.roles[c] == subjectRole && !p.advice.hint.mined:
		return safeLook
	case p.advice.roles[c] == subjectRole:
		return minedLook
	case p.advice.roles[c] == provedRole && p.rules.states[c] != flagged:
		return mineLook
	}
	return p.playLook(c)
}

// solidLook is look for the solid grid, where whole discs for a lost game's covered cells would hide its mines.
func (p *frameLooks) solidLook(c cell) look {
	solid := *p
	solid.undug = speckLook
	return solid.look(c)
}

func (p *frameLooks) playLook(c cell) look {
	if p.rules.states[c] == uncovered {
		return look(p.rules.counts[c])
	}
	return coveredLook + look(p.rules.states[c])
}

func (p *frameLooks) finalLook(c cell) look {
	switch flag := p.rules.states[c] == flagged; {
	case c == p.rules.blast:
		return blastLook
	case flag && p.rules.mined[c]:
		return rightLook
	case flag:
		return wrongLook
	case p.rules.mined[c]:
		return mineLook
	case p.rules.outcome != game.Lost:
		return speckLook
	case p.rules.states[c] == uncovered:
		return p.playLook(c) // the player can work out what went wrong
	}
	return p.undug
}

// finaleLook sends a wave through the grid, which leaves the final display behind it.
func (p *frameLooks) finaleLook(c cell) look {
	switch behind := p.wave - float64(p.rules.spot(c).distance(p.origin)); {
	case behind < 0:
		return p.playLook(c)
	case behind > waveDepth || p.rules.mined[c] || p.rules.states[c] == flagged:
		return p.finalLook(c)
	case p.rules.outcome == game.Won:
		return cheerLook
	}
	return fireLook
}
