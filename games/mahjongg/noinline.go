package mahjongg

// Most of these packages is menus and messages, which inlining only makes larger in wasm.
//
//arcade:noinline arcade/games/mahjongg
//arcade:noinline arcade/games/mahjongg/profile
