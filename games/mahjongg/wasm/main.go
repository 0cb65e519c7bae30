//go:build wasip1

// Command wasm is Mah Jongg as the browser runs it.
package main

import (
	"arcade/games/mahjongg"
	"arcade/internal/bridge"
)

// Most of these packages is menus and messages, which inlining only makes larger.
//
//arcade:noinline arcade/games/mahjongg
//arcade:noinline arcade/games/mahjongg/profile

func init() { bridge.Serve(mahjongg.Game) }

func main() {}
