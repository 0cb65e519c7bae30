//go:build wasip1

// Command wasm is Frac as the browser runs it.
package main

import (
	"arcade/games/frac"
	"arcade/internal/bridge"
)

func init() { bridge.Serve(frac.Game) }

func main() {}
