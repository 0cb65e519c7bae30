package spectate

import (
	"slices"
	"sync"
	"testing"
)

func TestGamesAreListedLongestRunningFirst(t *testing.T) {
	var games Games
	ann, bob, cy := games.Add(nil, "Ann", State{}), games.Add(nil, "Bob", State{}), games.Add(nil, "Cy", State{})
	before := games.List()
	games.Remove(ann)
	if got := games.List(); !slices.Equal(got, []*Game{bob, cy}) {
		t.Errorf("after Ann left the list is %v", got)
	}
	if !slices.Equal(before, []*Game{ann, bob, cy}) {
		t.Errorf("the list from before she left is %v", before)
	}
}

func TestASlowSpectatorSkipsToTheLatestState(t *testing.T) {
	g := new(Games).Add(nil, "Ann", State{Score: 1})
	s := g.Watch()
	expect := func(score int, isNew bool) {
		t.Helper()
		if now, changed := s.CatchUp(); now.Score != score || changed != isNew {
			t.Errorf("score %d, changed %t; want %d, %t", now.Score, changed, score, isNew)
		}
	}
	expect(1, true)
	expect(1, false)
	g.Publish(State{Score: 2})
	g.Publish(State{Score: 3})
	expect(3, true)
}

func TestASpectatorIsWokenOnceForEachRequest(t *testing.T) {
	g := new(Games).Add(nil, "Ann", State{})
	s, woken := g.Watch(), 0
	wake := func() { woken++ }
	for _, step := range []struct {
		what string
		do   func()
		want int
	}{
		{"asking while behind", func() { s.Notify(wake) }, 1},
		{"asking twice while up to date", func() { s.CatchUp(); s.Notify(wake); s.Notify(wake) }, 0},
		{"two new states", func() { g.Publish(State{}); g.Publish(State{}) }, 1},
		{"a new state after leaving", func() { s.CatchUp(); s.Notify(wake); s.Leave(); g.Publish(State{}) }, 0},
	} {
		woken = 0
		step.do()
		if woken != step.want {
			t.Errorf("%s: woken %d times, want %d", step.what, woken, step.want)
		}
	}
}

func TestEverySpectatorSeesTheEndAndTheLastScore(t *testing.T) {
	const last = 1000
	var games Games
	var spectators sync.WaitGroup
	g := games.Add(nil, "Ann", State{})
	for range 8 {
		spectators.Go(func() {
			s, woken := g.Watch(), make(chan struct{}, 1)
			var now State
			for !now.Ended {
				s.Notify(func() { woken <- struct{}{} })
				<-woken
				now, _ = s.CatchUp()
			}
			if now.Score != last {
				t.Errorf("the game ended at %d, want %d", now.Score, last)
			}
		})
	}
	for score := range last {
		g.Publish(State{Score: score + 1})
	}
	games.Remove(g)
	spectators.Wait()
}
