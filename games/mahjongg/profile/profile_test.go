package profile

import (
	"reflect"
	"strings"
	"testing"
)

const sample = `arcade mahjongg profile 1
games 3
wins 1
total 70
best 0
worst 46
won 200
played 100 101
tournament 12345 15
result 24 Ann Ö
playing Bo
`

func TestGamesAreCounted(t *testing.T) {
	p := Profile{Tournament: &Tournament{Board: 12345, Minutes: 15, Results: []Result{{"Ann Ö", 24}}, Playing: "Bo"}}
	p.Count(101, 24)
	if p.Best != 24 {
		t.Errorf("the best of one game is %d", p.Best)
	}
	p.Count(200, 0)
	p.Count(100, 46)
	p.Raise(200, Played) // a win is never taken away
	if p.String() != sample {
		t.Errorf("got\n%s", p.String())
	}
	if average := p.Tables()[0].Rows[2]; average[1] != "23.3" {
		t.Errorf("70 over 3 is %v", average)
	}
}

func TestAProfileIsReadAsDOSSavedItAndKeepsWhatItDoesNotKnow(t *testing.T) {
	const strange = "streak 4\nwon 70000\ngames -1\nresult 3 \x1b[2J\n"
	p, err := Parse("\ufeff" + strings.ReplaceAll("\n"+sample+strange, "\n", " \r\n"))
	if err != nil || p.String() != sample+strange {
		t.Errorf("%v, got\n%s", err, p)
	}
}

func TestOtherTextsAreRefused(t *testing.T) {
	for text, want := range map[string]string{"arcade mahjongg profile 2\n": "newer release", "200\n-1\n": "not Mah Jongg statistics"} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestStandingsAreLowestFirstAndATieGoesToTheEarlier(t *testing.T) {
	var tournament Tournament
	for _, result := range []Result{{"A", 20}, {"B", 40}, {"C", 20}, {"D", 0}} {
		tournament.Playing = result.Name
		tournament.Finish(result.Left)
	}
	if want := (Tournament{Results: []Result{{"D", 0}, {"A", 20}, {"C", 20}, {"B", 40}}}); !reflect.DeepEqual(tournament, want) {
		t.Errorf("got %v", tournament)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Parse(text)
		if err != nil {
			return
		}
		p.Tables()
		if again, err := Parse(p.String()); err != nil || again.marks != p.marks || again.Games != p.Games {
			t.Errorf("%q does not survive being written: %v", text, err)
		}
	})
}

func TestTwoHistoriesAreAddedOnlyIfNoGameCanCountTwice(t *testing.T) {
	var phone, laptop Profile
	phone.Count(101, 24)
	laptop.Count(200, 0)
	laptop.Count(100, 46)
	laptop.Tournament = &Tournament{Board: 12345, Minutes: 15, Results: []Result{{"Ann Ö", 24}}, Playing: "Bo"}
	if !phone.Add(&laptop) || phone.String() != sample {
		t.Fatalf("got\n%s", phone.String())
	}
	for what, other := range map[string]*Profile{
		"the same history again":   &laptop,
		"games with no boards":     {Games: 1},
		"a second tournament":      {Tournament: &Tournament{Board: 1}},
		"lines of a later release": {unknown: []string{"streak 3"}},
	} {
		if phone.Add(other) || phone.String() != sample {
			t.Errorf("%s was taken in", what)
		}
	}
}
