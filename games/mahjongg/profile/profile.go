// Package profile is what Mah Jongg keeps about a player from game to game: the
// statistics, the boards played and won, and the tournament. Its text is also the
// statistics file of statgen:
//
//	arcade mahjongg profile 1
//	games 3
//	wins 1
//	total 70
//	best 0
//	worst 46
//	won 200
//	played 100 101
//	kept 101 46 24
//	tournament 12345 15
//	result 24 Ann
//	playing Bo
//
// This package is linked into wasm, and so leaves out fmt and os.
package profile

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

const (
	signature     = "arcade mahjongg profile "
	header        = signature + "1"
	boardsPerLine = 10
)

// A Mark says how a board has gone for the player. A greater one is better.
type Mark uint8

// The marks.
const (
	Unplayed Mark = iota
	Played
	Won
)

// A Profile is one player's history. The zero value is a new player's.
type Profile struct {
	Games, Wins int
	// Total, Best and Worst are of the scores, which are the tiles left.
	Total, Best, Worst int
	Tournament         *Tournament // or nil

	marks   [turtle.Boards]Mark
	kept    *keptGame // or nil
	unknown []string  // lines that mean nothing to this release, and are kept
}

// Mark returns a board's mark.
func (p *Profile) Mark(board uint16) Mark { return p.marks[board] }

// Raise gives a board a mark, unless it has a better one.
func (p *Profile) Raise(board uint16, mark Mark) { p.marks[board] = max(p.marks[board], mark) }

// Count adds a finished game.
func (p *Profile) Count(board uint16, left int) {
	if p.Games == 0 || left < p.Best {
		p.Best = left
	}
	p.Games, p.Total, p.Worst = p.Games+1, p.Total+left, max(p.Worst, left)
	p.kept.noteOthers(left)
	p.Raise(board, Played)
	if left == 0 {
		p.Wins++
		p.Raise(board, Won)
	}
}

// Add takes in the history of another device. It reports false, and changes nothing, if
// a game might then be counted twice, as when both have played one board, or if something
// would be lost, as when both have a tournament.
func (p *Profile) Add(other *Profile) bool {
	recognisable := other.Games == 0 // when it is offered again
	for board := range other.marks {
		if other.marks[board] != Unplayed {
			recognisable = true
			if p.marks[board] != Unplayed {
				return false
			}
		}
	}
	if !recognisable || other.unknown != nil || other.Tournament != nil && p.Tournament != nil {
		return false
	}
	for board := range other.marks {
		p.Raise(uint16(board), other.marks[board])
	}
	if p.Games == 0 || other.Games > 0 && other.Best < p.Best {
		p.Best = other.Best
	}
	p.Games, p.Wins, p.Total, p.Worst = p.Games+other.Games, p.Wins+other.Wins, p.Total+other.Total, max(p.Worst, other.Worst)
	p.kept.noteOthers(other.Worst)
	p.Tournament = cmp.Or(p.Tournament, other.Tournament)
	return true
}

var figureNames = [...]string{"games", "wins", "total", "best", "worst"}

func (p *Profile) figures() [len(figureNames)]*int {
	return [...]*int{&p.Games, &p.Wins, &p.Total, &p.Best, &p.Worst}
}

// Parse reads a profile. An empty text is a new player's.
func Parse(text string) (*Profile, error) {
	p, begun := new(Profile), false
	for _, line := range strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n") {
		line = strings.TrimSpace(line)
		switch {
		case line == "":
		case begun:
			if !p.read(line) {
				p.unknown = append(p.unknown, line)
			}
		case line == header:
			begun = true
		case strings.HasPrefix(line, signature):
			return nil, errors.New("the statistics are from a newer release: update Arcade to open them")
		default:
			return nil, errors.New("these are not Mah Jongg statistics, which begin \"" + header + "\"")
		}
	}
	return p, nil
}

// read takes in a line, if it is well formed.
func (p *Profile) read(line string) bool {
	word, rest, _ := strings.Cut(line, " ")
	for i, figure := range p.figures() {
		if n, err := strconv.Atoi(rest); word == figureNames[i] && err == nil && n >= 0 {
			*figure = n
			return true
		}
	}
	switch numbers, t := smallNumbers(rest), p.Tournament; {
	case word == "won" || word == "played":
		mark := Played
		if word == "won" {
			mark = Won
		}
		for _, board := range numbers {
			p.Raise(board, mark)
		}
		return numbers != nil
	case word == "kept" && len(numbers) == 3:
		p.kept = &keptGame{board: numbers[0], left: int(numbers[1]), worstOther: int(numbers[2])}
	case word == "tournament" && len(numbers) == 2:
		p.Tournament = &Tournament{Board: numbers[0], Minutes: int(numbers[1])}
	case word == "playing" && t != nil && game.CheckName(rest) == nil:
		t.Playing = rest
	case word == "result" && t != nil:
		score, name, _ := strings.Cut(rest, " ")
		numbers = smallNumbers(score)
		if numbers == nil || game.CheckName(name) != nil {
			return false
		}
		t.Results = append(t.Results, Result{name, int(numbers[0])})
	default:
		return false
	}
	return true
}

// smallNumbers returns nil unless text is numbers of 16 bits, and nothing else.
func smallNumbers(text string) (numbers []uint16) {
	for _, field := range strings.Split(text, " ") {
		n, err := strconv.ParseUint(field, 10, 16)
		if err != nil {
			return nil
		}
		numbers = append(numbers, uint16(n))
	}
	return numbers
}

// String returns the profile's text.
func (p *Profile) String() string {
	text := []byte(header + "\n")
	write := func(words ...string) { text = append(append(text, strings.Join(words, " ")...), '\n') }
	for i, figure := range p.figures() {
		write(figureNames[i], strconv.Itoa(*figure))
	}
	for _, line := range p.boards(Won) {
		write("won", line[0])
	}
	for _, line := range p.boards(Played) {
		write("played", line[0])
	}
	if k := p.kept; k != nil {
		write("kept", strconv.Itoa(int(k.board)), strconv.Itoa(k.left), strconv.Itoa(k.worstOther))
	}
	if t := p.Tournament; t != nil {
		write("tournament", strconv.Itoa(int(t.Board)), strconv.Itoa(t.Minutes))
		for _, result := range t.Results {
			write("result", strconv.Itoa(result.Left), result.Name)
		}
		if t.Playing != "" {
			write("playing", t.Playing)
		}
	}
	for _, line := range p.unknown {
		write(line)
	}
	return string(text)
}

// boards lists those with a mark, as rows of one cell with a few numbers in it.
func (p *Profile) boards(mark Mark) (rows [][]string) {
	count := 0
	for board := range p.marks {
		if p.marks[board] != mark {
			continue
		}
		if count%boardsPerLine == 0 {
			rows = append(rows, []string{strconv.Itoa(board)})
		} else {
			rows[len(rows)-1][0] += " " + strconv.Itoa(board)
		}
		count++
	}
	return rows
}

// Tables returns the statistics, as the game and statgen both show them.
func (p *Profile) Tables() []game.Table {
	rows := [][]string{{"Games played", strconv.Itoa(p.Games)}, {"Games won", strconv.Itoa(p.Wins)}}
	if p.Games > 0 {
		rows = append(rows,
			[]string{"Average score", Ratio(p.Total, p.Games)},
			[]string{"Best score", strconv.Itoa(p.Best)},
			[]string{"Worst score", strconv.Itoa(p.Worst)})
	}
	tables := []game.Table{{Title: "All games", Rows: rows}, {Title: "Boards won", Rows: p.boards(Won)}, {Title: "Other boards played", Rows: p.boards(Played)}}
	for i := range tables {
		if tables[i].Rows == nil {
			tables[i].Rows = [][]string{{"none"}}
		}
	}
	return tables
}

// Ratio writes a quotient to the nearest tenth.
func Ratio(dividend, divisor int) string {
	tenths := (10*dividend + divisor/2) / divisor
	return strconv.Itoa(tenths/10) + "." + strconv.Itoa(tenths%10)
}
