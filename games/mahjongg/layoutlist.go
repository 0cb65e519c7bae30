package mahjongg

import (
	"cmp"
	"slices"
	"strconv"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

// A layoutEntry is a layout and what is said of it.
type layoutEntry struct {
	*layout.Layout
	title, tiles, difficulty, best string
}

// A layoutList is the screen on which a layout is chosen.
type layoutList struct {
	host     game.StorageHost
	dialogs  *dialogs
	imported importedLayouts

	entries []layoutEntry // nil while the list is closed
	chosen  int
	buttons []choice

	// The entries lie in rows, of which an area shows a part. Each frame sets all but the scroll.
	area                           rect
	columns, cellWidth, cellHeight int
	scroll                         int
	revealed                       int // the entry that was last scrolled to
	order                          drawingOrder
}

func (l *layoutList) isOpen() bool { return l.entries != nil }

// open shows the list at a layout, which is added if it is a custom one that is not kept.
func (l *layoutList) open(at *layout.Layout) {
	imported := l.imported.list()
	all := slices.Concat([]*layout.Layout{turtle.Layout}, layout.Builtin(), imported)
	l.chosen = slices.IndexFunc(all, func(other *layout.Layout) bool { return other.Option() == at.Option() })
	if l.chosen < 0 {
		l.chosen, all = len(all), append(all, at)
	}
	l.entries, l.revealed, l.columns = nil, -1, max(l.columns, 1)
	for _, one := range all {
		e := layoutEntry{one, titleOf(one), strconv.Itoa(one.Places()) + " tiles", cmp.Or(one.Difficulty(), "yours"), ""}
		if time, won := l.host.Best(ladderOf(one.Option())); won {
			e.best = game.Millis(time).String()
		}
		l.entries = append(l.entries, e)
	}
	l.buttons = []choice{{"Back", sayNo}}
	if !l.host.Surface().Terminal {
		l.buttons = append(l.buttons, choice{"Import", doImport})
	}
	if imported != nil {
		l.buttons = append(l.buttons, choice{"Remove", doRemove})
	}
	l.choose(l.chosen)
}

// openFile keeps a layout file, and shows it in the list.
func (l *layoutList) openFile(name string, file []byte) {
	read, err := layout.Read(name, file)
	if err != nil {
		tell(l.host, "Layout", game.Quote(name)+" was not loaded: "+err.Error()+".")
		return
	}
	err = l.imported.add(read)
	l.open(read)
	if err != nil {
		tell(l.host, "Layout", "It can be played now, but is not kept: "+err.Error()+".")
	}
	warnIfIllegible(l.host, "Layout", titleOf(read))
}

func (l *layoutList) choose(index int) {
	l.chosen = clamp(index, 0, len(l.entries)-1)
	e := &l.entries[l.chosen]
	sentence := e.Title + ", " + e.tiles + ", " + e.difficulty
	if e.best != "" {
		sentence += ", best time " + e.best
	}
	l.host.Say(sentence + ".")
}

func (l *layoutList) input(in game.Input, clicked command) {
	switch in.Event {
	case game.Press, game.Repeat:
		l.do(in.Action)
	case game.Type:
		key := game.Key(game.Lower(string(in.Key)))
		l.do(cmp.Or(listKeys[key], scrollKeys[key]))
	case game.Drag:
		l.scroll -= in.DY
	case game.Zoom: // the wheel
		l.scroll += wheelWay(in) * max(l.cellHeight/3, 1)
	case game.Click, game.Dwell: // a slow tap is still a tap
		switch index := l.entryAt(in); {
		case clicked != "":
			l.do(clicked)
		case index < 0:
		case index == l.chosen || !l.host.Surface().Terminal: // which shows only the chosen one's picture
			l.chosen = index
			l.do(doPick)
		default:
			l.choose(index)
		}
	}
}

var listKeys = map[game.Key]command{
	"enter": doPick, "backspace": sayNo, "q": sayNo, "i": doImport, "r": doRemove,
}

func (l *layoutList) do(c command) {
	page := l.columns * max(l.area.height/max(l.cellHeight, 1), 1)
	steps := map[command]int{
		goLeft: -1, goRight: 1, goUp: -l.columns, goDown: l.columns,
		scrollUp: -page, scrollDown: page, scrollLeft: -len(l.entries), scrollRight: len(l.entries),
	}
	switch {
	case steps[c] != 0:
		l.choose(l.chosen + steps[c])
	case c == doPick:
		l.dialogs.play(l.entries[l.chosen].Layout)
	case c == sayNo || c == game.PauseAction:
		l.entries = nil
	case c == doImport:
		l.host.PickFile()
	case c == doRemove:
		l.askWhichToRemove()
	}
}

func (l *layoutList) askWhichToRemove() {
	var buttons []game.Button
	for _, one := range l.imported.list() {
		buttons = append(buttons, game.Button{Label: one.Title, Warning: "Remove this layout? Its file brings it back, with its best times.", Do: func() {
			l.imported.remove(one)
			if l.host.Chosen(layoutOption) == one.Option() {
				l.host.Choose(layoutOption, turtle.Layout.ID)
			}
			l.open(turtle.Layout)
		}})
	}
	if buttons != nil {
		l.host.Open(&game.Dialog{Title: "Remove an imported layout", List: true, Buttons: append(buttons, game.Cancel)})
	}
}

// arrange lays the entries out in an area, and scrolls to the chosen one if that or the area has changed.
func (l *layoutList) arrange(area rect, columns, cellHeight int) {
	if area != l.area {
		l.revealed = -1
	}
	l.area, l.columns, l.cellWidth, l.cellHeight = area, columns, area.width/columns, cellHeight
	if top := l.chosen / columns * cellHeight; l.revealed != l.chosen {
		l.revealed, l.scroll = l.chosen, clamp(l.scroll, top+cellHeight-area.height, top)
	}
	l.scroll = clamp(l.scroll, 0, l.height()-area.height)
}

// height returns that of all the rows.
func (l *layoutList) height() int { return (len(l.entries) + l.columns - 1) / l.columns * l.cellHeight }

func (l *layoutList) cell(index int) rect {
	return rect{l.area.x + index%l.columns*l.cellWidth, l.area.y + index/l.columns*l.cellHeight - l.scroll, l.cellWidth, l.cellHeight}
}

// entryAt returns the entry under the pointer, or -1.
func (l *layoutList) entryAt(in game.Input) int {
	for i := range l.entries {
		if l.area.contains(in.X, in.Y) && l.cell(i).contains(in.X, in.Y) {
			return i
		}
	}
	return -1
}

// wheelWay returns 1 for a wheel that is turned down, and -1 for up.
func wheelWay(in game.Input) int {
	if in.Scale > 1 {
		return -1
	}
	return 1
}
