package lesson_test

import (
	"strings"
	"testing"

	"arcade/games/mines"
	"arcade/games/quix"
	"arcade/internal/game"
	"arcade/internal/lesson"
	"arcade/internal/match"
)

// box claims two cells for 10 points, with its third move.
const box = "0 up, 300 right, 600 down"

func read(t *testing.T, headers string) (*lesson.Lesson, error) {
	t.Helper()
	m, err := match.Replay("arcade record 1\ngame quix\nrules 1\nseed 42\noption speed slow\n"+headers, quix.Game)
	if err != nil {
		t.Fatal(err)
	}
	return lesson.Read(m)
}

func TestVerdicts(t *testing.T) {
	const timeUp = "The time ran out before the goal was reached."
	for headers, want := range map[string]string{
		"goal score +10":                              "Well done.",
		"goal score +10\npraise Good.":                "Good.",
		"goal score +11":                              timeUp,
		"goal score = 10\ngoal moves >= 3":            "Well done.",
		"goal score = 10\ngoal moves <= 2":            timeUp,
		"goal won or played right and played down":    "Well done.",
		"goal played righ":                            timeUp,
		"goal men -1":                                 timeUp,
		"goal score +10\nfail score: Too soon: wait.": "Too soon: wait.",
		"goal score +10\nlimit 2 moves":               "No moves are left, and the goal was not reached.",
		"goal played down\nlimit 3 moves":             "Well done.",
		"goal seconds >= 2":                           "Well done.",
		"goal seconds >= 3":                           timeUp,
	} {
		l, err := read(t, headers+"\nlimit 2 seconds\nsolution "+box)
		if err != nil {
			t.Fatalf("%q: %v", headers, err)
		}
		if got, err := l.Begin().Play(l.Solution); err != nil || got.Text != want {
			t.Errorf("%q: got %q and %v, want %q", headers, got.Text, err, want)
		}
	}
}

func TestTheCheckOfAnUntimedLessonEndsAfterAMinute(t *testing.T) {
	m, _ := match.Replay("arcade record 1\ngame mines\nrules 1\nseed 2\ngoal uncovered +1\n\n5000 uncover 0 0 0", mines.Game)
	l, _ := lesson.Read(m)
	attempt := l.Begin()
	if verdict, _ := attempt.Play(nil); verdict.Outcome != game.Lost || attempt.Match.Now() != 65_000 {
		t.Errorf("got %v at %d ms", verdict, attempt.Match.Now())
	}
}

func TestMistakesAreNamed(t *testing.T) {
	const rest = "\nadvice Draw.\nsolution " + box
	for headers, want := range map[string]string{
		"goal scor +1" + rest:                     `cannot measure "scor"`,
		"goal score > 1" + rest:                   "is not a test",
		"goal score +1\nfail lost" + rest:         "CONDITION: REASON",
		"goal score +1\nlimit 61 seconds" + rest:  "from 1 to 60",
		"goal score +1\nsolution up" + rest:       "begins with its time",
		"goal score +1\nsolution 0 jump" + rest:   `unknown move "jump"`,
		"goal score +1\nsolution 5 left" + rest:   "time goes back",
		"goal score +1":                           "needs the headers",
		"goal score +500\nlimit 3 seconds" + rest: "the solution fails this lesson after 3000 ms",
		"goal seconds >= 1" + rest:                "passed by doing nothing",
	} {
		l, err := read(t, headers)
		if err == nil {
			err = l.Check()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", headers, err, want)
		}
	}
}
