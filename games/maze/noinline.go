package maze

// Its frames are the cheapest of any game's, so in wasm it gives up inlining for size.
//
//arcade:noinline arcade/games/maze
