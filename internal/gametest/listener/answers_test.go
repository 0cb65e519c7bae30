package listener

import (
	"regexp"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
)

// state is all that a command could change.
func state(typist *gametest.Typist) [2]uint64 {
	m := typist.Player.Cabinet.Display.Match()
	return [2]uint64{uint64(len(m.Moves())), uint64(m.Now())}
}

func TestQuestionsAndImpossibleCommandsChangeNothing(t *testing.T) {
	for _, c := range []struct{ game, before, line, want string }{
		{"mines", "", "next", "try dig 4 2 2"},
		{"mines", "", "flag 0 0 0", "Uncover any cell first"},
		{"mines", "", "hint", "Uncover any cell first"},
		{"mines", "", "dig", "Type it as: uncover"},
		{"mines", "", "DIG 8,0,0", "0,0,0 to 7,4,4"},
		{"mines", "", "layer 5", "layers are 0 to 4"},
		{"mines", "", "layer 4", "Row 0 to 4: x 0 to 7 is covered."},
		{"mines", "dig 4 2 2", "dig 4 2 2", "already uncovered"},
		{"mahjongg", "", "c3 d3", "blocked on the left by 3 of dots at C3"},
		{"mahjongg", "", "h4 c7", "lies under winter at H5"},
		{"mahjongg", "", "c3 k2", "does not match"},
		{"mahjongg", "", "c3 c3", "one tile twice"},
		{"mahjongg", "", "z9 a1", "columns are A to O"},
		{"mahjongg", "", "pair a1 c3", "no tile at A1"},
		{"mahjongg", "", "undo", "nothing to undo"},
		{"mahjongg", "", "yes", "No hint is waiting"},
		{"mahjongg", "", "shuffle", "never shuffled"},
		{"mahjongg", "", "hint", "is not ranked"},
		{"mahjongg", "", "where zebra", "No tile in sight"},
		{"mahjongg", "", "where seasons", "winter at H5"},
		{"mahjongg", "", "blocks d3", "a hidden tile at E3"},
		{"maze", "left", "forward 3", "A wall is in front of you"},
		{"maze", "", "forward 0", "from 1 to 200"},
		{"maze", "", "map", "no map"},
		{"frac", "", "left", "wall is in the way"},
		{"frac", "", "right 5", "from A1 to E5"},
		{"frac", "", "drop f6", "from A1 to E5"},
		{"frac", "", "drop z9", "is not a place"},
		{"frac", "drop c1", "heights", "Row 2: 0, 0, 1, 1, 0, 0."},
		{"frac", "drop c1", "layer 1", "32 gaps. Open: A1 to B1, E1 to F1,"},
		{"quix", "", "down", "cannot go down"},
		{"quix", "up 5", "down 2", "cannot go down"},
		{"quix", "", "continue", "not cleared yet"},
		{"quix", "", "edge", "left 17, up 21, right 36, down 21, left 19."},
	} {
		t.Run(c.game+" "+c.line, func(t *testing.T) {
			typist := start(t, c.game, 1)
			typist.Ask(c.before)
			before := state(typist)
			typist.Expect(c.line, c.want)
			if state(typist) != before {
				t.Errorf("the game changed:\n%s", typist.Transcript)
			}
		})
	}
}

func TestEveryCommandHasAPlainAnswerWhateverFollowsIt(t *testing.T) {
	arguments := []string{"", "", "", "1", "3", "200", "-1", "1 1 1", "4,2,2", "0 0 99", "a1", "c3", "c3 i4", "h5 e6", "f6", "dots", "s", "é", "99999999999999999999"}
	for _, g := range games {
		t.Run(g.ID, func(t *testing.T) {
			typist, rand := start(t, g.ID, 1), game.Rand(1)
			commands := findAll(`(?m)^[a-z-]+`, strings.Split(typist.Ask("help"), "\npause")[0])
			for turn := range 600 {
				if turn%60 == 0 {
					typist = start(t, g.ID, uint32(turn+1))
				}
				line := commands[rand.Below(len(commands))][0] + " " + arguments[rand.Below(len(arguments))]
				answer := typist.Ask(line)
				if answer == "" || answer == "Done." || regexp.MustCompile(` [.,;]|\.\.\s|: \n`).MatchString(answer) {
					t.Fatalf("the answer to %q is %q:\n%s", line, answer, typist.Transcript)
				}
				if strings.Contains(answer, "2. Yes.") {
					typist.Ask("yes")
				}
			}
		})
	}
}

func TestAHintNamesWhatToPlay(t *testing.T) {
	typist := start(t, "mahjongg", 1)
	typist.Ask("hint")
	hint := find(`Hint: (.* at [A-O]\d and .*[A-O]\d)\.`, typist.Ask("yes"))
	if hint == nil {
		t.Fatalf("no tiles were named:\n%s", typist.Transcript)
	}
	typist.Expect("yes", "Removed "+hint[1], "142 tiles left")
	typist.Expect("undo", "Put back "+hint[1], "144 tiles left")

	typist = start(t, "mines", 1, "mines=18")
	typist.Ask("dig 4 2 2")
	typist.Expect("hint", "Take a hint?")
	hint = find(`^(\S+) is (safe|a mine)`, typist.Ask("yes"))
	if hint == nil {
		t.Fatalf("no cell was named:\n%s", typist.Transcript)
	}
	typist.Expect("flag", "Flagged "+hint[1])

	typist = start(t, "frac", 1)
	typist.Ask("drop a1")
	hint = find(`Hint: (?:(turn\S*), and then )?(drop [A-F]\d)\.`, typist.Ask("hint"))
	if hint == nil {
		t.Fatalf("no place was named:\n%s", typist.Transcript)
	}
	typist.Ask(hint[1])
	typist.Expect(hint[2], "Landed. ")
}

func TestOnlyTheTopOfEachStackIsEverNamed(t *testing.T) {
	const stacks = 12 + 8 + 10 + 12 + 4 + 12 + 10 + 8 + 12 // in the turtle's nine rows
	typist, named := start(t, "mahjongg", 1), map[string]int{}
	for _, place := range findAll(`[A-O]\d`, typist.Ask("where of")) {
		named[place[0]]++
		if named[place[0]] > 1 {
			t.Errorf("two tiles were named at %s", place[0])
		}
	}
	if len(named) != stacks {
		t.Errorf("%d tiles were named, want %d", len(named), stacks)
	}
}

func TestTheMapsWayLeadsToTheExit(t *testing.T) {
	typist := start(t, "maze", 3, "columns=80")
	answer := typist.Ask("look")
	for _, stretch := range findAll(`(\d+) (\w+)`, find(`exit is ([^.]*)`, typist.Ask("map"))[1]) {
		for turns := 0; turns < 4 && !strings.Contains(typist.Ask("look"), "Facing "+stretch[2]); turns++ {
			typist.Ask("right")
		}
		for range number(stretch[1]) {
			answer = typist.Ask("forward")
		}
	}
	if !strings.Contains(answer, escaped) {
		t.Errorf("the way did not lead out:\n%s", typist.Transcript)
	}
}
