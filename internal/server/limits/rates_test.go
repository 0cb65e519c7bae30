package limits_test

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/server/servertest"
)

func TestAnAllowanceRefillsSteadilyUpToAMinutesWorth(t *testing.T) {
	s, now := servertest.New(t, 30, quix.Game)
	for _, step := range []struct {
		wait time.Duration
		want int
	}{{0, 30}, {time.Second, 0}, {9 * time.Second, 5}, {50 * time.Second, 25}, {time.Hour, 30}} {
		*now = now.Add(step.wait)
		got := 0
		for range 100 {
			if s.Guest(servertest.Ann).Allowance.Admit() == nil {
				got++
			}
		}
		if got != step.want {
			t.Errorf("after %v more, %d requests were admitted, want %d", step.wait, got, step.want)
		}
	}
	servertest.ExpectRefusal(t, s.Guest(servertest.Ann).Allowance.Admit(), api.TooOften, "the limit is 30 ")
}

func TestOneMachineHasOneAllowance(t *testing.T) {
	for _, c := range []struct {
		first, second string
		shared        bool
	}{
		{servertest.Ann, servertest.Bob, false},
		{"192.0.2.1:1", "192.0.2.1", true},
		{"192.0.2.1:1", "[::ffff:192.0.2.1]:2", true},
		{"[2001:db8::1]:1", "2001:db8::2", true},
		{"2001:db8::1", "2001:db8:0:1::1", false},
	} {
		s, _ := servertest.New(t, 1, quix.Game)
		if first, second := s.Guest(c.first).Allowance.Admit(), s.Guest(c.second).Allowance.Admit(); first != nil || (second != nil) != c.shared {
			t.Errorf("%s then %s: %v, then %v", c.first, c.second, first, second)
		}
	}
}

func TestQuietAddressesAreForgotten(t *testing.T) {
	s, now := servertest.New(t, 1, quix.Game)
	s.Guest(servertest.Ann).Allowance.Admit()
	*now = now.Add(2 * time.Minute)
	s.Guest(servertest.Bob).Allowance.Admit()
	if s.Rates.Remembers(servertest.Ann) {
		t.Error("an address is still held after two quiet minutes")
	}
}

func admitted(admit func() error) (n int) {
	for n < 10_000 && admit() == nil {
		n++
	}
	return n
}

func TestAGreedyPlayerOrGuestLeavesTheOthersTheirAllowance(t *testing.T) {
	s, _ := servertest.New(t, 3, quix.Game)
	guests := s.Rates.For(servertest.Ann)
	if n := admitted(guests.Admit); n != 3 {
		t.Errorf("the guests had %d", n)
	}
	for i, want := range []int{3, 3, 3, 3, 3, 0} {
		if n := admitted(guests.As(strconv.Itoa(i)).Admit); n != want {
			t.Errorf("player %d had %d, want %d", i, n, want)
		}
	}
	servertest.ExpectRefusal(t, s.Rates.For(servertest.Bob).As("0").Admit(), api.TooOften, "3 records, names and codes a minute for one player")
}

func TestA48HasEightAllowances(t *testing.T) {
	s, _ := servertest.New(t, 3, quix.Game)
	total := 0
	for i := range 18 {
		total += admitted(s.Rates.For(fmt.Sprintf("2001:db8:0:%x::1", i)).Admit)
	}
	if elsewhere := admitted(s.Rates.For("2001:db8:1::1").Admit); total != 8*3 || elsewhere != 3 {
		t.Errorf("the /48 had %d, and its neighbour %d", total, elsewhere)
	}
}
