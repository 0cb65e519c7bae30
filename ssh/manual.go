package ssh

import (
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/ssh/tui/theme"
	"arcade/ssh/tui/typeset"
)

const lostLettersNote = "Some letters are shown as ?, because your ssh did not say that it reads UTF-8. If it does, add -o SetEnv=LANG=C.UTF-8 after ssh.\n"

// manual prints a game's pages, one page, or the pages of a folder. The path is only compared with theirs, and never opened.
func (v *session) manual(args []string) error {
	texts := v.config.Manuals()
	if len(args) == 0 && len(v.config.Games) > 0 {
		return usageError{errors.New("the command is: manual GAME, or manual PATH for any page")}
	}
	if len(args) > 0 {
		name := strings.Join(args, " ") // a path may have spaces
		chosen := pagesAt(texts, name, v.config.Games)
		if len(chosen) == 0 {
			return usageError{fmt.Errorf("there is no manual or page %s: try %s", game.Quote(name), topPaths(texts))}
		}
		texts = chosen
	}
	plain, hasLost := typeset.Plain(texts, v.config.Games, v.channel.Environ())
	_, err := io.WriteString(v.out, plain)
	if err == nil && hasLost {
		_, err = io.WriteString(v.channel.Stderr(), lostLettersNote)
	}
	return err
}

// pagesAt takes a game's ID, a page's path on the site, or the name of its file.
func pagesAt(texts []manual.Text, name string, games []*game.Game) []manual.Text {
	only := func(wanted func(manual.Text) bool) []manual.Text {
		return slices.DeleteFunc(slices.Clone(texts), func(t manual.Text) bool { return !wanted(t) })
	}
	if g := game.Find(games, game.Lower(name)); g != nil {
		return only(func(t manual.Text) bool { return t.Game == g.ID })
	}
	if unescaped, err := url.PathUnescape(name); err == nil {
		name = unescaped
	}
	name = strings.TrimPrefix(path.Clean("/"+norm.NFC.String(name)), "/")
	for _, matches := range []func(manual.Text) bool{
		func(t manual.Text) bool { return strings.TrimSuffix(t.URL, "/") == name },
		func(t manual.Text) bool { return strings.EqualFold(t.URL, name+"/") },
		func(t manual.Text) bool {
			return strings.EqualFold(t.Path, name) || strings.EqualFold(t.Path, name+".md")
		},
		func(t manual.Text) bool { return strings.HasPrefix(t.URL, name+"/") },
	} {
		if found := only(matches); len(found) > 0 {
			return found
		}
	}
	return nil
}

// topPaths returns the first few paths that the command takes.
func topPaths(texts []manual.Text) string {
	const most = 10
	paths := []string{}
	for _, t := range texts {
		top, _, _ := strings.Cut(t.URL, "/")
		if top != "" && len(paths) < most && !slices.Contains(paths, theme.Clean(top)) {
			paths = append(paths, theme.Clean(top))
		}
	}
	return strings.Join(append(paths, "/ for the home page"), ", ")
}
