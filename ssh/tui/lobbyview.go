package tui

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/internal/game"
	"arcade/internal/screen"
	"arcade/ssh/tui/theme"
)

// A lobbyLayout has the places of the lobby's parts. One that there is no room for is empty.
type lobbyLayout struct {
	logo, list, demo, about, others, notes image.Rectangle
}

// wordsHint is on the first line, where a screen reader begins. It fits the narrowest window.
const wordsHint = "Screen reader? L plays in words."

const (
	listColumns = 35
	aboutRows   = 3
	// wholeDemoRows hold a game's preview, in its frame.
	wholeDemoRows = 16
)

// layOut gives the list its room first, then the logo, the notes and the demo.
func (l *lobby) layOut() (at lobbyLayout) {
	size := l.app.window.size
	const mostWidth, mostHeight, bar = 170, 48, 1
	width, height := min(size.Width-2, mostWidth), min(size.Height-bar, mostHeight)
	room := image.Rect(0, 0, width, height).Add(image.Pt((size.Width-width)/2, (size.Height-bar-height)/2))
	take := func(rows int) image.Rectangle {
		part := room
		room.Min.Y += rows
		part.Max.Y = room.Min.Y
		return part
	}
	take(1) // for wordsHint
	if rows := logoRows(l.title, width, l.app.prefs.display().ASCII); height >= 15+rows {
		at.logo = take(rows)
		if height >= 28 {
			take(1)
		}
	} else {
		at.logo = take(1)
	}
	at.notes = room
	room.Max.Y -= min(len(l.notes(width)), max(room.Dy()-8, 1))
	at.notes.Min.Y = room.Max.Y
	at.others = room // has what the whole list can spare
	room.Max.Y -= min(len(l.others.lines(width)), max(room.Dy()-len(l.list(listColumns)), 0))
	at.others.Min.Y = room.Max.Y

	at.list = room
	const leastDemo, leastDemoRows = 38, 11
	if room.Dx() >= listColumns+2+leastDemo && room.Dy() >= leastDemoRows {
		at.list.Max.X = room.Min.X + listColumns
		room.Min.X = at.list.Max.X + 1
		if room.Dy() >= wholeDemoRows+aboutRows {
			at.demo = take(room.Dy() - aboutRows).Inset(1)
			at.about = room
		} else { // the demo needs every row, so the words go under the list
			at.demo, at.about = room.Inset(1), at.list
			at.about.Min.Y = min(at.list.Min.Y+len(l.list(listColumns))+1, at.list.Max.Y)
		}
	}
	return at
}

// line returns that of the list which is chosen.
func (l *lobby) line() int {
	if l.onBoard() {
		return l.chosen + 3
	}
	return l.chosen + 1
}

func accent(g *game.Game) lipgloss.Style {
	return theme.Page.Strong.Foreground(theme.Color(cmp.Or(g.Accent, theme.Gold)))
}

func (l *lobby) list(columns int) []string {
	row := func(item int, label, detail string, labelStyle, detailStyle lipgloss.Style) string {
		pointer := "  "
		if item == l.chosen {
			pointer, labelStyle = "> ", accent(l.game()).Reverse(true)
			detailStyle = labelStyle.Bold(false)
		}
		detail = ansi.Truncate(detail, max(columns-lipgloss.Width(label)-4, 0), "…") + " "
		return labelStyle.Render(theme.Fit(pointer+label, columns-lipgloss.Width(detail))) + detailStyle.Render(detail)
	}
	heading := func(text string) string {
		return theme.Page.Muted.Render(text+" ") + theme.Page.Faint.Render(strings.Repeat("─", max(columns-len(text)-1, 0)))
	}
	games, boards := []string{heading("GAMES")}, []string{"", heading("TODAY'S BOARDS")}
	if l.news.streak > 0 {
		boards[1] = heading(fmt.Sprintf("TODAY (* played), %d-day streak", l.news.streak))
	} else if len(l.news.played) > 0 {
		boards[1] = heading("TODAY'S BOARDS (* played)")
	}
	for i, g := range l.app.config.Games {
		label := fmt.Sprint(i+1, " ", g.Title)
		detail, style := fmt.Sprint(g.Machine, ", ", g.Year), theme.Page.Muted
		if l.news.saved[g] {
			detail, style = "(in progress)", theme.Page.Text.Foreground(theme.Color(theme.Green))
		} else if lipgloss.Width(label+detail) > columns-4 {
			detail = fmt.Sprint(g.Year)
		}
		games = append(games, row(i, label, detail, accent(g), style))

		label, detail, style = g.Title, "", theme.Page.Faint
		result, played := l.news.played[g]
		if played {
			label += " *"
		}
		if l.news.begun[g] {
			detail, style = "(in progress)", theme.Page.Text.Foreground(theme.Color(theme.Green))
		} else if best, ok := l.news.leaders[g]; ok {
			name := ansi.Truncate(best.name, max(columns-lipgloss.Width(label+best.result)-5, 1), "…")
			detail, style = name+" "+best.result, theme.Page.Strong.Bold(false)
		} else if played {
			detail = "you " + dailyText(g, result)
		} else if l.app.config.Arcade != nil {
			detail = "be the first"
		}
		boards = append(boards, row(len(l.app.config.Games)+i, label, detail, theme.Page.Text, style))
	}
	return append(games, boards...)
}

// notes are the lines above the bar, the most pressing first.
func (l *lobby) notes(columns int) (lines []string) {
	add := func(text string, style lipgloss.Style) {
		for _, line := range theme.Wrap(text, columns) {
			lines = append(lines, style.Render(line))
		}
	}
	for _, g := range l.app.config.Games {
		if l.app.saves.unsaved[g] {
			add("Your last moves in "+g.Title+" were not saved.", theme.Page.Warning)
		}
	}
	if g := l.news.racing; g != nil {
		add("Your race at "+g.Title+" is still running.", theme.Page.Warning)
	}
	if room, ok := l.openRoom(); ok {
		add(waitingText(room)+" Press Y to join.", theme.Page.Strong.Foreground(theme.Color(theme.Green)))
	}
	add(l.app.config.Message, theme.Page.Strong)
	for _, summary := range l.news.clubs {
		add(theme.Clean(summary), theme.Page.Text)
	}
	add(l.app.note, theme.Page.Muted)
	add(l.app.config.Contact, theme.Page.Muted)
	return lines
}

func (l *lobby) View() string {
	at, size, g := l.layOut(), l.app.window.size, l.game()
	put := func(r image.Rectangle, lines []string) string {
		return theme.Place(r.Min.X, r.Min.Y, strings.Join(lines[:min(len(lines), r.Dy())], "\n"))
	}
	list := l.list(at.list.Dx())
	view := theme.Place(at.logo.Min.X, 0, theme.Page.Muted.Render(wordsHint)) +
		put(at.logo, logo(l.title, at.logo.Size(), l.app.prefs.display().ASCII)) +
		put(at.list, list[min(l.first, max(len(list)-at.list.Dy(), 0)):]) +
		put(at.others, l.others.lines(at.others.Dx())) +
		put(at.notes, elide(l.notes(at.notes.Dx()), at.notes.Size()))
	if l.app.dialogs.Empty() {
		view += theme.Place(0, size.Height-1, theme.HintBar(size.Width, l.barHints()...))
	}
	if at.demo.Empty() {
		return view
	}
	about := theme.Wrap(g.Tagline, at.about.Dx()-1)
	for _, line := range theme.Wrap("By "+g.Authors+".", at.about.Dx()-1) {
		about = append(about, theme.Page.Muted.Render(line))
	}
	return view + frame(at.demo, g) + put(at.about.Add(image.Pt(1, 0)), elide(about, at.about.Size()))
}

// elide marks the last line that fits, if more follow.
func elide(lines []string, room image.Point) []string {
	if last := room.Y - 1; len(lines) > room.Y && last >= 0 && !strings.HasSuffix(ansi.Strip(lines[last]), ".") {
		lines[last] = ansi.Truncate(lines[last], room.X-1, "") + theme.Page.Muted.Render("…")
	}
	return lines
}

// frame returns a line around a demo, which shows through it.
func frame(r image.Rectangle, g *game.Game) string {
	rim, title := accent(g).Bold(false), ansi.Truncate(" "+g.Title+": demo ", r.Dx()-2, "")
	side := strings.Repeat(rim.Render("│")+"\n", r.Dy())
	return theme.Place(r.Min.X-1, r.Min.Y-1, rim.Render("╭─"+title+strings.Repeat("─", r.Dx()-1-lipgloss.Width(title))+"╮")) +
		theme.Place(r.Min.X-1, r.Min.Y, side) + theme.Place(r.Max.X, r.Min.Y, side) +
		theme.Place(r.Min.X-1, r.Max.Y, rim.Render("╰"+strings.Repeat("─", r.Dx())+"╯"))
}

var stripes = [...]screen.Color{0xff3b4e, 0xff9d33, 0xf2e34d, 0x4fdc72, 0x35d7f2, 0xa46bff}

// logoRows returns the height of a title in the bitmap font: two dots to a cell,
// or in ASCII one. It is 1 for a title that the font or the width cannot take.
func logoRows(title string, width int, ascii bool) int {
	switch {
	case len(title)*screen.GlyphSize > width || strings.ContainsFunc(title, func(r rune) bool { return r > '~' }):
		return 1
	case ascii:
		return screen.GlyphSize - 1
	}
	return screen.GlyphSize / 2
}

func logo(title string, size image.Point, ascii bool) []string {
	lines := make([]string, size.Y)
	if size.Y == 1 {
		lines[0] = theme.Page.Strong.Render(theme.Fit(title, size.X))
		return lines
	}
	for i, letter := range strings.ToUpper(title) {
		glyph, style := screen.Glyph(letter), theme.Page.Text.Foreground(theme.Color(stripes[i%len(stripes)]))
		for y := range lines {
			var cells []rune
			for x := range screen.GlyphSize {
				dot := func(y int) int { return int(glyph[y] >> (screen.GlyphSize - 1 - x) & 1) }
				if ascii {
					cells = append(cells, rune(" #"[dot(y)]))
				} else {
					cells = append(cells, screen.Quadrants[3*dot(2*y)+12*dot(2*y+1)])
				}
			}
			lines[y] += style.Render(string(cells))
		}
	}
	for y := range lines {
		lines[y] = lipgloss.PlaceHorizontal(size.X, lipgloss.Center, lines[y])
	}
	return lines
}
