package mahjongg

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/screen"
)

// layoutRules is the rules number that brought the layouts other than the turtle.
const layoutRules = 2

// The layouts of the presets, beside the turtle.
const (
	quickLayout = "heart"
	tallLayout  = "koi"
)

// The ladders that are not named after a built-in layout.
const (
	turtleLadder   = "main"
	importedLadder = "imported"
)

func layoutSetting() game.Setting {
	ids, titles := layout.Names()
	return game.Setting{
		Name: layoutOption, Label: "Layout", Kind: game.Choice, Choices: append([]string{turtle.Layout.ID}, ids...), Default: turtle.Layout.ID,
		ChoiceLabels: append([]string{turtle.Layout.Title}, titles...),
		Open:         true, Since: layoutRules, InRace: true, Help: "The shape of the heap.",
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
	return text, strings.FieldsFunc(rest, unicode.IsSpace), nil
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

// fitToPhone chooses the tall layout for a new player whose phone is too narrow for the
// turtle. It does so only once, because a later choice of the turtle is the option's
// default, and so looks the same as no choice at all.
func fitToPhone(host game.StorageHost) {
	const widestPhone = 500 // held upright, in CSS pixels
	surface := host.Surface()
	if !surface.Touch || surface.Width > widestPhone || host.Preferences().On(fittedPreference) {
		return
	}
	if host.Chosen(layoutOption) == turtle.Layout.ID && host.Load(game.Profile) == "" {
		host.Choose(layoutOption, tallLayout)
		host.Prefer(fittedPreference, game.On)
	}
}
