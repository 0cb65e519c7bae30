package mahjongg

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/screen"
)

// layoutRules is the rules number that brought the layouts other than the turtle.
const layoutRules = 2

// The ladders that are not named after a built-in layout.
const (
	turtleLadder   = "main"
	importedLadder = "imported"
)

func layoutSetting() game.Setting {
	ids, _ := layout.Names()
	return game.Setting{
		Name: layoutOption, Label: "Layout", Kind: game.Choice, Choices: append([]string{turtle.Layout.ID}, ids...), Default: turtle.Layout.ID,
		Open: true, Since: layoutRules, InRace: true, Help: "The shape of the heap.",
	}
}

// layoutFor returns the layout that a game is set up with.
func layoutFor(setup game.Setup) (*layout.Layout, error) {
	switch option := setup.Options[layoutOption]; {
	case setup.Rules < layoutRules:
		return turtle.Layout, nil
	case option == turtle.Layout.ID:
		return nil, errors.New("rules 2 needs a layout other than the turtle, which is played under rules 1")
	default:
		return layout.Find(option)
	}
}

// ladders returns the turtle's, which alone has a world table, and one for each other layout.
func ladders() []game.Ladder {
	all := []game.Ladder{{Name: turtleLadder, Title: "Mah Jongg", ByTime: true, Detail: "Board"}}
	ids, titles := layout.Names()
	for i, id := range ids {
		all = append(all, game.Ladder{Name: id, Title: titles[i], ByTime: true, Detail: "Board", Local: true})
	}
	return append(all, game.Ladder{Name: importedLadder, Title: "An imported layout", ByTime: true, Detail: "Board", Local: true})
}

// ladderOf names the table for wins with a value of the layout option.
func ladderOf(option string) string {
	_, shape, spelt := layout.SplitOption(option)
	switch {
	case option == turtle.Layout.ID:
		return turtleLadder
	case !spelt:
		return option
	}
	var h game.Hash
	for _, c := range []byte(shape) {
		h.Int(int(c))
	}
	return importedLadder + "/" + h.String()
}

// The imported layouts are stored as a header, then each one's spelling on a line.
const (
	layoutsItem   = "layouts"
	layoutsHeader = "arcade layouts 1\n"
	mostImported  = 100
)

// importedLayouts are those that the player has brought as files. Lines that
// this release cannot read are passed over, and kept.
type importedLayouts struct{ host game.StorageHost }

// read returns the stored text, and its lines.
func (i importedLayouts) read() (text string, lines []string, err error) {
	text = i.host.Load(layoutsItem)
	rest, ours := strings.CutPrefix(text, layoutsHeader)
	if !ours && text != "" {
		return "", nil, errors.New("your imported layouts are damaged or from a newer release, and are left as they are")
	}
	return text, strings.Fields(rest), nil
}

func (i importedLayouts) store(read string, lines []string) error {
	return i.host.Store(layoutsItem, read, layoutsHeader+strings.Join(append(lines, ""), "\n"))
}

func (i importedLayouts) list() (layouts []*layout.Layout) {
	_, lines, _ := i.read() // add tells the player
	for _, line := range lines {
		if l, err := layout.Find(line); err == nil {
			layouts = append(layouts, l)
		}
	}
	return layouts
}

func (i importedLayouts) add(l *layout.Layout) error {
	switch text, lines, err := i.read(); {
	case err != nil || slices.Contains(lines, l.Option()):
		return err
	case len(lines) >= mostImported:
		return errors.New("at most " + strconv.Itoa(mostImported) + " imported layouts are kept, so remove one first")
	default:
		return i.store(text, append(lines, l.Option()))
	}
}

func (i importedLayouts) remove(l *layout.Layout) {
	if text, lines, err := i.read(); err == nil {
		i.store(text, slices.DeleteFunc(lines, func(line string) bool { return line == l.Option() })) // if it fails the player is told
	}
}

// titleOf returns what a layout is called, with each accented letter as one character.
func titleOf(l *layout.Layout) string { return screen.Compose(l.Title) }

// phoneLayout returns the layout to offer a new player whose upright phone is too
// narrow for the turtle: the largest that it shows unturned, with large tiles.
func phoneLayout(surface game.Surface) (best *layout.Layout) {
	fits := func(l *layout.Layout) bool {
		f := frameFor(surface, l, modernLook, false)
		return !f.turned && f.scale*pitch >= largeTile
	}
	if !surface.Touch || surface.Width > surface.Height || fits(turtle.Layout) {
		return nil
	}
	for _, l := range layout.Builtin() {
		if fits(l) && l.Difficulty() != "hard" && (best == nil || l.Places() > best.Places()) {
			best = l
		}
	}
	return best
}
