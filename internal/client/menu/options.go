package menu

import (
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

// optionsPage is the form for the options and the seed of the next game.
type optionsPage struct {
	cabinet *cabinet.Cabinet
	// seed is one that was typed and saved, until a new game takes it.
	seed string
}

func (p *optionsPage) page() *game.Dialog {
	values := maps.Clone(p.cabinet.Player.Settings.Options)
	values[seedField] = p.seed
	return p.form(values)
}

func (p *optionsPage) form(values game.Values) *game.Dialog {
	g := p.cabinet.Game
	fields := append(slices.Clone(g.Options), game.Setting{
		Name: seedField, Label: g.SeedLabel(), Kind: game.Text, Max: 10,
		Help: "For one game. Leave it empty for a random one.",
	})
	d := &game.Dialog{ID: string(game.OptionsPage), Title: "Options", Text: "These apply from the next game." + rankingRules(g), Fields: filled(fields, values)}
	for i, field := range d.Fields {
		if field.Open && !slices.Contains(field.Choices, field.Default) {
			d.Fields[i].Choices, d.Fields[i].Default = append(slices.Clip(field.Choices), importedChoice), importedChoice
		}
	}
	d.Buttons = []game.Button{
		{Label: "Start a game", Submit: func(form game.Values) error {
			if err := p.keep(form); err != nil {
				return err
			}
			return p.startGame()
		}},
		{Label: "Save", Submit: func(form game.Values) error {
			err := p.keep(form)
			if err == nil && p.seed != "" {
				p.cabinet.Messages.Tell("Your next new game will have " + game.Lower(g.SeedLabel()) + " " + p.seed + ".")
			}
			return err
		}},
	}
	for _, preset := range append(slices.Clone(g.Presets), game.Preset{Label: "Defaults", Options: g.Options.Defaults()}) {
		kind := game.Ranked
		if whyUnranked(g, preset.Options) != nil {
			kind = game.Unranked
		}
		d.Buttons = append(d.Buttons, game.Button{Label: preset.Label, Detail: string(kind), Preset: true, Edit: func(typed game.Values) {
			maps.Copy(typed, preset.Options)
			p.cabinet.Dialogs.Show(p.form(typed))
		}})
	}
	d.Buttons = append(d.Buttons, game.Cancel)
	return d
}

// keep stores the options of a form, if they fit together, and holds on to its seed.
func (p *optionsPage) keep(form game.Values) error {
	seed := form[seedField]
	delete(form, seedField)
	if seed != "" {
		if _, err := match.ParseSeed(p.cabinet.Game, seed); err != nil {
			return err
		}
	}
	for name, value := range form {
		if value == importedChoice {
			form[name] = p.cabinet.Player.Settings.Options[name]
		}
	}
	if _, err := match.New(p.cabinet.Game, 0, form); err != nil {
		return err
	}
	p.seed = seed
	p.cabinet.ChangeSettings(func(s *player.Settings) { s.Options = form })
	return nil
}

// startGame offers a game with the player's own options. The error is for ones that do not fit together.
func (p *optionsPage) startGame() error {
	seed, err := match.ParseSeed(p.cabinet.Game, p.seed)
	if err != nil {
		seed = p.cabinet.Own.FreshSeed()
	}
	m, err := p.cabinet.Own.NewMatch(seed, nil)
	if err == nil {
		p.seed = ""
		p.cabinet.Own.Propose(m)
	}
	return err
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
		return " Only a preset that says so is ranked, with no option changed."
	}
	for _, option := range g.Options {
		for _, value := range append([]string{strconv.Itoa(option.Min), strconv.Itoa(option.Max), game.On, game.Off}, option.Choices...) {
			if err := whyUnranked(g, game.Values{option.Name: value}); err != nil && !strings.Contains(text, game.Sentence(err)) {
				text += " " + game.Sentence(err)
			}
		}
	}
	if text == "" {
		return " All of them are ranked."
	}
	return text
}
