package tui

import (
	"cmp"
	"slices"
	"strconv"

	"arcade/internal/dialog"
	"arcade/internal/game"
	"arcade/internal/player"
	"arcade/internal/screen"
)

// The lobby lists the games.
type lobby struct {
	*model
	chosen  int
	dialogs dialog.Stack
	form    *form // for the dialog on top
}

func (l *lobby) choose(g *game.Game) { l.chosen = slices.Index(l.Games, g) }

func (l *lobby) press(key game.Key) {
	if l.form = l.form.follow(&l.dialogs); l.form != nil {
		if !l.dialogs.Key(key, "") {
			l.form.press(key)
		}
		return
	}
	g, count := l.Games[l.chosen], len(l.Games)
	switch game.Lower(string(key)) {
	case "up", "k", "shift+tab":
		l.chosen = (l.chosen + count - 1) % count
	case "down", "j", "tab":
		l.chosen = (l.chosen + 1) % count
	case "enter", "space":
		l.openGame(g)
	case "o":
		l.openGame(g)
		l.playing.cabinet.Show(game.OptionsPage)
	case "s":
		l.openGame(g)
		l.playing.cabinet.Show(game.ScoresPage)
	case "w":
		if l.LiveGames != nil {
			l.listLiveGames()
		}
	case "p":
		if l.LiveGames != nil {
			l.askAboutPlayer()
		}
	case "m":
		l.openManual(g)
	case "c":
		l.switchColor()
	case "a":
		l.switchASCII()
	case "q":
		l.leaving = true
	default:
		if n, err := strconv.Atoi(string(key)); err == nil && n >= 1 && n <= count {
			l.chosen = n - 1
			l.openGame(l.Games[l.chosen])
		}
	}
}

var stripes = [...]screen.Color{0xff3b4e, 0xff9d33, 0xf2e34d, 0x4fdc72, 0x35d7f2, 0xa46bff}

// drawLogo writes the arcade's name in the bitmap font: two dots to a cell, or
// in ASCII one.
func drawLogo(g *screen.Grid, top int, ascii bool) (rows int) {
	const name, dots = "ARCADE", screen.GlyphSize - 1
	left := (g.Width - len(name)*(screen.GlyphSize+1) + 2) / 2
	if rows = (dots + 1) / 2; ascii {
		rows = dots
	}
	for i, letter := range name {
		glyph, style := screen.Glyph(letter), screen.Style{Fg: stripes[i], Bg: night}
		for x := range dots {
			dot := func(y int) int { return int(glyph[y] >> (dots - x) & 1) }
			for y := range rows {
				r := rune(" #"[dot(y)])
				if !ascii {
					r = screen.Quadrants[3*dot(2*y)+12*dot(2*y+1)]
				}
				g.Set(left+i*(screen.GlyphSize+1)+x, top+y, r, style)
			}
		}
	}
	return rows
}

func (l *lobby) draw(g *screen.Grid) {
	const columns, listRows = 64, 6
	g.Reset(l.Size.Width, l.Size.Height, plain)
	display := l.painter.display
	x, y := (g.Width-columns)/2, (g.Height-leastSize.Height)/2+1
	if !display.ascii {
		y++
	}
	y += drawLogo(g, y, display.ascii)
	if !display.ascii {
		y++
	}
	g.Center(y+1, "Arcade: games of the 1980s and 90s, with their manuals", muted)

	y += 3
	first := max(min(l.chosen-listRows/2, len(l.Games)-listRows), 0)
	for i := first; i < min(first+listRows, len(l.Games)); i++ {
		l.drawEntry(g, x, y, columns, i)
		y++
	}
	chosen := l.Games[l.chosen]
	for _, line := range wrap(chosen.Tagline+" By "+chosen.Authors+".", columns-4) {
		y++
		write(g, x+2, y, line, muted)
	}

	write(g, (g.Width-width(l.Note))/2, g.Height-3, l.Note, muted)
	general := []string{"C", "colour", "A", "ASCII", "Q", "quit"}
	if l.LiveGames != nil {
		general = append([]string{"W", "watch live games", "P", cmp.Or(l.Player.Name, "your name")}, general...)
	}
	if l.form = l.form.follow(&l.dialogs); l.form != nil {
		l.form.draw(g)
		return
	}
	writeHints(g, g.Height-2, "Enter", "play", "O", "options", "M", "manual", "S", "scores")
	writeHints(g, g.Height-1, general...)
}

func (l *lobby) drawEntry(g *screen.Grid, x, y, columns, i int) {
	entry := l.Games[i]
	title, detail, pointer := plain, muted, ' '
	if entry.Accent != 0 {
		title.Fg = entry.Accent
	}
	if title.Bold = true; i == l.chosen {
		title, pointer = title.Inverted(), '>'
		detail = title
		detail.Bold = false
	}
	g.Fill(x, y, columns, 1, ' ', detail)
	g.Set(x, y, pointer, title)
	g.Int(x+2, y, i+1, 0, detail)
	end := write(g, x+5, y, entry.Title, title)
	if player.HasSave(l.storage(entry)) {
		write(g, end+1, y, "(in progress)", detail)
	}
	origin := entry.Machine + ", " + strconv.Itoa(entry.Year)
	write(g, x+columns-2-width(origin), y, origin, detail)
}
