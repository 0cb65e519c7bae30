package lesson

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
)

// A condition holds if all the tests of any one of its alternatives do.
type condition [][]test

// A test holds if a measure is within a range, or else if a move has been made.
type test struct {
	measure     string
	least, most int
	move        string // its first words, or all of them
}

const unbounded = 1 << 30

// parseCondition reads tests that are joined by "and" and "or".
func parseCondition(text string, start *match.Match) (c condition, err error) {
	for _, alternative := range strings.Split(text, " or ") {
		var tests []test
		for _, words := range strings.Split(alternative, " and ") {
			t, err := parseTest(words, start)
			if err != nil {
				return nil, err
			}
			tests = append(tests, t)
		}
		c = append(c, tests)
	}
	return c, nil
}

func parseTest(text string, start *match.Match) (test, error) {
	name, rest, _ := strings.Cut(text, " ")
	if name == "played" && rest != "" {
		return test{move: rest}, nil
	}
	atStart := newAttempt(nil, start)
	now, known := atStart.measure(name)
	if !known {
		var names []string
		for _, m := range atStart.Measures() {
			names = append(names, m.Name)
		}
		return test{}, errors.New("cannot measure " + game.Quote(name) + ": try played MOVE, " + game.Either(names))
	}
	if rest == "" {
		rest = ">= 1"
	}
	number := strings.TrimLeft(rest, "+-<=> ")
	n, err := strconv.Atoi(number)
	t := test{measure: name, least: -unbounded, most: unbounded}
	switch strings.TrimSpace(strings.TrimSuffix(rest, number)) {
	case "+":
		t.least = now + n
	case "-":
		t.most = now - n
	case ">=":
		t.least = n
	case "<=":
		t.most = n
	case "=":
		t.least, t.most = n, n
	default:
		err = strconv.ErrSyntax
	}
	if err != nil {
		return t, errors.New(game.Quote(text) + " is not a test: after " + name + " write +N, -N, >= N, <= N or = N")
	}
	return t, nil
}

func (c condition) holds(a *Attempt) bool {
	for _, tests := range c {
		all := true
		for _, t := range tests {
			all = all && t.holds(a)
		}
		if all {
			return true
		}
	}
	return false
}

func (t test) holds(a *Attempt) bool {
	if t.move != "" {
		return slices.ContainsFunc(a.Moves(), func(e record.Entry) bool { return strings.HasPrefix(string(e.Move)+" ", t.move+" ") })
	}
	value, _ := a.measure(t.measure)
	return value >= t.least && value <= t.most
}
