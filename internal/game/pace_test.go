package game

import "testing"

func TestPaceKeepsTheEarliestFutureRequest(t *testing.T) {
	for name, c := range map[string]struct {
		ask  func(*Pace)
		next Millis
		held bool
	}{
		"nothing":           {func(*Pace) {}, Never, false},
		"the earliest":      {func(p *Pace) { p.At(300); p.After(50); p.At(200) }, 150, false},
		"the past and now":  {func(p *Pace) { p.At(0); p.At(100); p.After(0); p.After(-1) }, Never, false},
		"never":             {func(p *Pace) { p.At(Never); p.After(Never) }, Never, false},
		"a hold":            {func(p *Pace) { p.Hold() }, Never, true},
		"a hold that ends":  {func(p *Pace) { p.HoldUntil(101) }, 101, true},
		"a hold that ended": {func(p *Pace) { p.HoldUntil(100) }, Never, false},
	} {
		pace := NewPace(100)
		c.ask(&pace)
		if pace.Next() != c.next || pace.Held() != c.held {
			t.Errorf("%s: next %d and held %t, want %d and %t", name, pace.Next(), pace.Held(), c.next, c.held)
		}
	}
}
