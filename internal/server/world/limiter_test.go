package world

import (
	"testing"
	"time"
)

func TestAnAllowanceRefillsSteadilyUpToAMinutesWorth(t *testing.T) {
	w, now := newWorld(t, 30)
	for _, step := range []struct {
		wait time.Duration
		want int
	}{{0, 30}, {time.Second, 0}, {9 * time.Second, 5}, {50 * time.Second, 25}, {time.Hour, 30}} {
		*now = now.Add(step.wait)
		got := 0
		for range 100 {
			if w.Guest(ann).Admit() == nil {
				got++
			}
		}
		if got != step.want {
			t.Errorf("after %v more, %d requests were admitted, want %d", step.wait, got, step.want)
		}
	}
	expectRefusal(t, w.Guest(ann).Admit(), TooOften, "the limit is 30 ")
}

func TestOneMachineHasOneAllowance(t *testing.T) {
	for _, c := range []struct {
		first, second string
		shared        bool
	}{
		{ann, bob, false},
		{"192.0.2.1:1", "192.0.2.1", true},
		{"192.0.2.1:1", "[::ffff:192.0.2.1]:2", true},
		{"[2001:db8::1]:1", "2001:db8::2", true},
		{"2001:db8::1", "2001:db8:0:1::1", false},
	} {
		w, _ := newWorld(t, 1)
		if first, second := w.Guest(c.first).Admit(), w.Guest(c.second).Admit(); first != nil || (second != nil) != c.shared {
			t.Errorf("%s then %s: %v, then %v", c.first, c.second, first, second)
		}
	}
}

func TestQuietAddressesAreForgotten(t *testing.T) {
	w, now := newWorld(t, 1)
	w.Guest(ann).Admit()
	*now = now.Add(2 * time.Minute)
	w.Guest(bob).Admit()
	if _, kept := w.submissions.byNetwork[Network(ann)]; kept {
		t.Error("an address is still held after two quiet minutes")
	}
}
