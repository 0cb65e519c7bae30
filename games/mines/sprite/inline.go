package sprite

// A frame draws thousands of sprites, so in wasm this package keeps inlining.
//
//arcade:inline arcade/games/mines/sprite
