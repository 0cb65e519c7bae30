package manual

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
)

// The kinds of node that pages have beside markdown's own.
var (
	KindEmbed  = ast.NewNodeKind("Embed")
	KindFigure = ast.NewNodeKind("Figure")
)

// An Embed is a game, or a table made from its declaration. It is written as a
// comment, which a code host hides:
//
//	<!-- arcade: keys quix -->
type Embed struct {
	ast.BaseBlock
	Game  *game.Game
	Table *game.Table // nil for the game itself
}

// Kind implements [ast.Node].
func (*Embed) Kind() ast.NodeKind { return KindEmbed }

// Dump implements [ast.Node].
func (e *Embed) Dump(source []byte, level int) { ast.DumpHelper(e, source, level, nil, nil) }

var directive = regexp.MustCompile(`(?s)^\s*<!--\s*arcade\s*:(.*?)-->(.*)`)

const notAlone = "an embed must be on a line of its own"

func (d *Document) findInserts(parent ast.Node) (faults []error) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		var (
			found ast.Node
			err   error
		)
		switch block := n.(type) {
		case *ast.HTMLBlock:
			match := directive.FindSubmatch(bytes.TrimSpace(RawBlock(block, d.Source)))
			if match != nil && len(match[2]) > 0 {
				err = d.Errorf(n, notAlone)
			} else if match != nil {
				found, err = d.embed(n, strings.Fields(string(match[1])))
			}
		case *ast.RawHTML:
			if directive.Match(block.Segments.Value(d.Source)) {
				err = d.Errorf(n, notAlone)
			}
		case *ast.FencedCodeBlock:
			if string(block.Language(d.Source)) == "arcade" {
				found, err = d.figure(block)
			}
		default:
			faults = append(faults, d.findInserts(n)...)
		}
		if err != nil {
			faults = append(faults, err)
		} else if found != nil {
			found.SetPos(n.Pos())
			parent.ReplaceChild(parent, n, found)
			n = found
		}
	}
	return faults
}

func (d *Document) embed(n ast.Node, words []string) (*Embed, error) {
	if len(words) != 2 {
		return nil, d.Errorf(n, "write <!-- arcade: WHAT GAME -->, where WHAT is game, keys, options or preferences")
	}
	g := game.Find(d.library.Games, words[1])
	if g == nil {
		return nil, d.Errorf(n, "%w", match.UnknownGame(words[1], d.library.Games))
	}
	var table game.Table
	switch words[0] {
	case "game":
		return &Embed{Game: g}, nil
	case "keys":
		table = player.KeyTable(g)
	case "options":
		table = settingsTable("Option", g.Options)
	case "preferences":
		table = settingsTable("Preference", g.Preferences)
	default:
		return nil, d.Errorf(n, "cannot embed %q: try game, keys, options or preferences", words[0])
	}
	return &Embed{Game: g, Table: &table}, nil
}

func settingsTable(heading string, settings game.Settings) game.Table {
	table := game.Table{Headings: []string{heading, "Values", "Default", "Meaning"}}
	for _, s := range settings {
		if s.Hidden {
			continue
		}
		name, isTyped := s.Label, heading == "Option" // an option is typed after --set
		if isTyped {
			name = s.Name
		}
		s = withLabels(s, isTyped)
		table.Rows = append(table.Rows, []string{name, s.Range(), s.Default, cmp.Or(s.Help, s.Label+".")})
	}
	return table
}

// withLabels calls a setting's choices by the words on their buttons, after the words to type if those are wanted too.
func withLabels(s game.Setting, isTyped bool) game.Setting {
	s.Choices = slices.Clone(s.Choices)
	for i, label := range s.ChoiceLabels {
		value := s.Choices[i]
		switch {
		case !isTyped:
			s.Choices[i] = label
		case !strings.EqualFold(label, value):
			s.Choices[i] = value + " (" + label + ")"
		}
		if !isTyped && value == s.Default {
			s.Default = label
		}
	}
	return s
}
