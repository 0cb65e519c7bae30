package pump_test

import (
	"fmt"

	"arcade/internal/client/cabinet"
	"arcade/internal/game"
	"arcade/internal/gametest/pump"
	"arcade/internal/match"
)

func Example() {
	m, _ := match.New(pump.Game, 7, game.Values{"size": "4"})
	m.Autoplay(60_000)
	fmt.Print(m.Record(), cabinet.Still(m, game.Surface{Terminal: true}).Display.Grid())
	// Output:
	// arcade record 1
	// game pump
	// rules 1
	// seed 7
	// by autoplayer
	// option size 4
	//
	// 0 pump
	// 400 pump
	// 800 pump
	// 1200 pump
	// 1600 pump
	// [oooo]
}
