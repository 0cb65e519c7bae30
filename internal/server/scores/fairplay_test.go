package scores_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"arcade/games/frac"
	"arcade/games/mahjongg"
	"arcade/games/maze"
	"arcade/games/mines"
	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
	"arcade/internal/server/servertest"
)

const copied, tooFast = "a copy of a game that somebody else has already sent", "faster than a hand can play"

func playLimit(g *game.Game) game.Millis {
	if g.ByTime() {
		return hour
	}
	return 60_000
}

// resignedAt returns a record that is cut off after a share of its moves, and resigned there.
func resignedAt(text string, percent int) string {
	return edited(text, func(moves []record.Entry) []record.Entry {
		moves = moves[:len(moves)*percent/100]
		return append(moves, record.Entry{Time: moves[len(moves)-1].Time, Move: game.Resign})
	})
}

func TestACopyIsRefusedInEveryTable(t *testing.T) {
	for _, g := range allGames {
		t.Run(g.ID, func(t *testing.T) {
			a := newArcade(t)
			m := match.Daily(g, a.today()-1)
			honest := servertest.Play(m, 1, playLimit(g))
			a.accept(a.player("Ann"), "", honest)
			last, opening := len(m.Moves())-1, len(m.Opening().Moves())
			copies := []string{honest, resignedAt(honest, 80)}
			if m.Moves()[last].Move == game.Resign || g.ByTime() {
				copies = append(copies, retimed(honest, func(i int, old game.Millis) game.Millis { return old + game.Millis(i/last) }))
			}
			if g.ByTime() {
				swapped := regexp.MustCompile(`pair (\w+) (\w+)`).ReplaceAllString(honest, "pair $2 $1")
				copies = append(copies, retimed(swapped, func(i int, _ game.Millis) game.Millis { return game.Millis(max(i+1-opening, 0) * 400) }))
			} else {
				shifted := retimed(resignedAt(honest, 90), func(_ int, old game.Millis) game.Millis { return old + 1 })
				if _, err := match.Replay(shifted, g); err != nil {
					shifted = resignedAt(shifted, 50)
				}
				copies = append(copies, shifted)
			}
			eve := a.player("Eve")
			for _, text := range copies {
				a.refuse(eve, "", text, api.Repeated, copied)
			}
			a.refuse(a.guest(), "Mallory", copies[len(copies)-1], api.Repeated, copied)
			a.expectResults(eve)
		})
	}
}

func TestAPlayerMayResumeTheirOwnGame(t *testing.T) {
	a := newArcade(t)
	whole := servertest.Play(rankedBoard(quix.Game), 1, 60_000)
	ann := a.player("Ann")
	a.accept(ann, "", resignedAt(whole, 70))
	a.accept(ann, "", resignedAt(whole, 80))
	phone := a.player("")
	a.link(phone, ann)
	a.accept(phone, "", whole)

	// A guest is known by their name and address, and for one more ending by their name alone.
	whole, bo := servertest.Play(rankedBoard(quix.Game), 2, 60_000), a.guest()
	a.accept(bo, "Bo", resignedAt(whole, 70))
	a.refuse(bo, "A classmate", whole, api.Repeated, copied)
	a.refuse(a.guest(), "Bo", oneLater(resignedAt(whole, 70)), api.Repeated, copied)
	a.accept(a.guest(), "Bo", resignedAt(whole, 80))
	a.refuse(a.guest(), "Bo", resignedAt(whole, 90), api.Repeated, copied)
	a.accept(bo, "Bo", whole)
}

// oneLater returns a record whose last move is a millisecond later.
func oneLater(text string) string {
	return edited(text, func(moves []record.Entry) []record.Entry {
		moves[len(moves)-1].Time++
		return moves
	})
}

func TestFriendsWhoPlayTheSameBoardAreAllAccepted(t *testing.T) {
	for _, g := range allGames {
		a := newArcade(t)
		for person := range 4 {
			a.accept(a.player(fmt.Sprint("Friend ", person)), "", servertest.Play(match.Daily(g, a.today()), person, min(playLimit(g), hour/10)))
		}
		if table := a.table(g, "daily"); len(table) != 4 {
			t.Errorf("%s: the table has %d entries", g.ID, len(table))
		}
	}
}

func TestFriendsWhoOpenAlikeAreAccepted(t *testing.T) {
	for _, g := range []*game.Game{mines.Game, mahjongg.Game} {
		a := newArcade(t)
		opening := match.Daily(g, a.today())
		servertest.Play(opening, 1, hour)
		for person := range 3 {
			m, random := match.Daily(g, a.today()), rand.New(rand.NewPCG(uint64(person), 0))
			for _, e := range opening.Moves()[len(m.Moves()):15] {
				m.Advance(m.Now() + game.Millis(500+random.IntN(2000)))
				m.MustPlay(e.Move)
			}
			a.accept(a.player(fmt.Sprint("Friend ", person)), "", servertest.Play(m, person, hour))
		}
	}
}

func TestFriendsWhoseGamesAreShortOrForcedAreAccepted(t *testing.T) {
	a := newArcade(t)
	demo := match.Daily(maze.Game, a.today())
	demo.Autoplay(20_000)
	demo.Play(game.Resign)
	for person := range game.Millis(3) {
		friend := a.player(fmt.Sprint("Friend ", int(person)))
		// Each holds the drop key until the well is full.
		m := match.Daily(frac.Game, a.today())
		for m.Advance(500); !m.Over(); m.Advance(m.Now() + 33) {
			m.MustPlay("drop")
		}
		a.accept(friend, "", m.Record())
		// Each takes the shortest way through the maze, and never misses a step.
		a.accept(friend, "", retimed(demo.BareRecord(), func(_ int, old game.Millis) game.Millis { return old + 900*(person+1) }))
		a.accept(friend, "", retimed(servertest.TenPoints, func(i int, old game.Millis) game.Millis { return old + game.Millis(i/3)*person }))
		a.expectResults(friend, "frac 0 lost", "maze 0 given_up")
	}
}

func TestTheAutoplayersOwnPlayIsRefused(t *testing.T) {
	hints := regexp.MustCompile(`\d+ hint\n`)
	a := newArcade(t)
	for _, g := range allGames {
		fresh, _ := match.Replay(rankedBoard(g).Board(), g)
		for _, m := range []*match.Match{fresh, match.Daily(g, a.today())} {
			m.Autoplay(max(playLimit(g), 180_000))
			m.Play(game.Resign) // unless it is over
			eve := a.player("")
			a.refuse(eve, "Eve", hints.ReplaceAllString(m.BareRecord(), ""), api.Invalid, "the autoplayer's own play")
			a.expectResults(eve)
		}
	}
}

func TestAnImpossiblePaceIsRefused(t *testing.T) {
	for g, paces := range map[*game.Game]struct{ impossible, best game.Millis }{mines.Game: {50, 150}, mahjongg.Game: {200, 400}} {
		a := newArcade(t)
		honest := servertest.Play(rankedBoard(g), 1, hour)
		atPace := func(pace game.Millis) string {
			return retimed(honest, func(i int, _ game.Millis) game.Millis { return game.Millis(i) * pace })
		}
		a.refuse(a.guest(), "Eve", atPace(0), api.Invalid, tooFast)
		a.refuse(a.guest(), "Eve", atPace(paces.impossible), api.Invalid, tooFast)
		a.accept(a.guest(), "Ann", atPace(paces.best))
	}
}

// withoutFlags returns a game of the minesweeper in which the player uncovers every safe cell at a
// pace, and the view then places all the flags at once.
func withoutFlags(m *match.Match, pace game.Millis) string {
	solved, _ := match.Replay(m.Record(), m.Game)
	servertest.Play(solved, 1, hour)
	var flags []game.Move
	for _, e := range solved.Moves() {
		if e.Move.Name() == "flag" {
			flags = append(flags, e.Move)
		}
	}
	for c := range 200 {
		x, y, z := c%8, c/8%5, c/40
		before, _ := match.Replay(m.Record(), m.Game)
		if uncover := game.NewMove("uncover", x, y, z); !slices.Contains(flags, game.NewMove("flag", x, y, z)) && before.MustPlay(uncover) {
			m.Advance(m.Now() + pace)
			m.MustPlay(uncover)
		}
	}
	for _, flag := range flags {
		m.MustPlay(flag)
	}
	return m.Record()
}

func TestTheLastFlagsThatPlaceThemselvesTakeNoTime(t *testing.T) {
	a := newArcade(t)
	a.refuse(a.guest(), "Eve", withoutFlags(rankedBoard(mines.Game), 80), api.Invalid, tooFast)
	a.accept(a.guest(), "Ann", withoutFlags(rankedBoard(mines.Game), 100))
}
