package solver

// A review solves a board many times over, so in wasm this package keeps inlining.
//
//arcade:inline arcade/games/mahjongg/solver
