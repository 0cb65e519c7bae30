package menu

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
)

const (
	seedField = " seed" // no option can have this name
	// importedChoice stands in the form for a value that an open choice does not list.
	importedChoice = "(imported)"
)

// newGamePages are the choice of the next game, and the form for a custom one.
type newGamePages struct {
	cabinet *cabinet.Cabinet
	show    func(game.Page)
}

func (p *newGamePages) page() *game.Dialog {
	c := p.cabinet
	d := &game.Dialog{ID: string(game.NewGamePage), Title: "New game"}
	if c.Own.UnderWay() && !c.Own.Saves().IsDaily() && c.Display.Own().Match.Begun() {
		d.Text = "Starting a new game ends the one in progress."
	}
	current := currentOptions(c)
	for _, preset := range c.Game.Presets {
		options := presetOptions(c.Game, preset)
		button := committing(preset.Label, func() { c.Dialogs.Report(d.Title, p.start(options, c.Own.FreshSeed(), c.Own.Enter)) })
		button.Preset, button.Selected = true, maps.Equal(options, current)
		if whyUnranked(c.Game, options) != nil {
			button.Detail = "not ranked"
		}
		d.Buttons = append(d.Buttons, button)
	}
	d.Buttons = append(d.Buttons, link(raceTitle, func() { p.show(game.RacePage) }), link("Custom", func() { p.show(game.OptionsPage) }), game.Back)
	return d
}

func (p *newGamePages) custom() *game.Dialog {
	g, options := p.cabinet.Game, p.cabinet.Player.Settings.Options
	fields := append(slices.Clone(g.Options), game.Setting{Name: seedField, Label: "Board number", Kind: game.Text, Max: 10, Help: "Leave it empty for a random board."})
	d := &game.Dialog{ID: string(game.OptionsPage), Title: "Custom game", Text: rankingRules(g), Fields: filled(fields, options)}
	for i, field := range d.Fields {
		if field.Open && !slices.Contains(field.Choices, field.Default) {
			d.Fields[i].Choices, d.Fields[i].Default = append(slices.Clip(field.Choices), importedChoice), importedChoice
			if field.ChoiceLabels != nil {
				d.Fields[i].ChoiceLabels = append(slices.Clip(field.ChoiceLabels), importedChoice)
			}
		}
	}
	d.Buttons = []game.Button{{Label: "Start", Submit: p.startCustom}, game.Cancel}
	return d
}

func (p *newGamePages) startCustom(form game.Values) error {
	c := p.cabinet
	typed := form[seedField]
	delete(form, seedField)
	for name, value := range form {
		if value == importedChoice {
			form[name] = c.Player.Settings.Options[name]
		}
	}
	if typed == "" {
		return p.start(form, c.Own.FreshSeed(), c.Own.Propose)
	}
	seed, err := match.ParseSeed(c.Game, typed)
	if err != nil {
		return errors.New("the board number must be 0 to " + strconv.FormatUint(uint64(c.Game.LastSeed()), 10) + ", not " + game.Quote(typed))
	}
	return p.start(form, seed, c.Own.Propose)
}

// start stores options as the player's own, if they fit together, and offers a game with them.
func (p *newGamePages) start(options game.Values, seed uint32, offer func(*match.Match)) error {
	m, err := match.New(p.cabinet.Game, seed, options)
	if err != nil {
		return err
	}
	p.cabinet.ChangeSettings(func(s *player.Settings) { s.Options = maps.Clone(options) })
	offer(m)
	return nil
}

// play is the Play button.
func (p *newGamePages) play() {
	if s := p.cabinet.Display.Own(); s.Mode == game.ModeOwn && s.Match.Over() {
		p.playAgain(s.Match)
	} else {
		p.deal(nil)
	}
}

// playAgain offers another board of the same kind as a finished game. A game that may
// not leave the device is a turn in a tournament, and is followed by the player's own kind.
func (p *newGamePages) playAgain(finished *match.Match) {
	if finished.CheckExport() != nil {
		p.deal(nil)
		return
	}
	p.deal(optionsAfter(p.cabinet.Game, finished.Setup().Options))
}

// optionsAfter returns the options of a finished game, unless they are those of a first board,
// which has unranked defaults. The first ranked preset follows such a board.
func optionsAfter(g *game.Game, options game.Values) game.Values {
	if !g.Options.AreDefault(options) || whyUnranked(g, options) == nil {
		return options
	}
	for _, preset := range g.Presets {
		if ranked := presetOptions(g, preset); whyUnranked(g, ranked) == nil {
			return ranked
		}
	}
	return options
}

// deal offers a random board. Options that are left out are the player's own, which are shown if they do not fit together.
func (p *newGamePages) deal(options game.Values) {
	own := p.cabinet.Own
	m, err := own.NewMatch(own.FreshSeed(), options)
	if err != nil {
		p.show(game.OptionsPage)
		p.cabinet.Dialogs.Refuse(err)
		return
	}
	own.Propose(m)
}

func presetOptions(g *game.Game, preset game.Preset) game.Values {
	options := g.Options.Defaults()
	maps.Copy(options, preset.Options)
	return options
}

// currentOptions returns those of the player's game, or on the title those that they last chose.
func currentOptions(c *cabinet.Cabinet) game.Values {
	if m := c.Display.Own().Match; m != nil {
		return m.Setup().Options
	}
	return c.Player.Settings.Options
}

// currentLadder returns the ladder of the kind of game that the player is playing, or else the main one.
func currentLadder(c *cabinet.Cabinet) game.Ladder {
	if m, err := match.New(c.Game, 0, currentOptions(c)); err == nil {
		rank, _ := cabinet.RankIfWon(c.Game, m.Result())
		if ladder, ok := ladderOf(c.Game, rank.Ladder); ok {
			return ladder
		}
	}
	return c.Game.Ladders[0]
}

func ladderOf(g *game.Game, table string) (game.Ladder, bool) {
	i := slices.IndexFunc(g.Ladders, func(l game.Ladder) bool { return l.Holds(table) })
	if i < 0 {
		return game.Ladder{}, false
	}
	return g.Ladders[i], true
}

// whyUnranked returns why no game with some options can be ranked. It is nil too
// for options that do not fit together.
func whyUnranked(g *game.Game, options game.Values) error {
	m, err := match.New(g, 0, options)
	if err != nil {
		return nil
	}
	_, err = cabinet.RankIfWon(g, m.Result())
	return err
}

// rankingRules says which options are ranked. Presets say so for themselves.
// Otherwise it has the words with which the game refuses the others, and finds
// those by trying the ends of each option's range.
func rankingRules(g *game.Game) (text string) {
	if whyUnranked(g, nil) != nil {
		return "A custom game is ranked only if it is the same as a ranked choice under New game."
	}
	for _, option := range g.Options {
		for _, value := range append([]string{strconv.Itoa(option.Min), strconv.Itoa(option.Max), game.On, game.Off}, option.Choices...) {
			if err := whyUnranked(g, game.Values{option.Name: value}); err != nil && !strings.Contains(text, game.Sentence(err)) {
				text += " " + game.Sentence(err)
			}
		}
	}
	if text == "" {
		return "Every custom game is ranked."
	}
	return strings.TrimSpace(text)
}
