//go:build wasip1

// Command wasm is Quix as the browser runs it.
package main

import (
	"arcade/games/quix"
	"arcade/internal/bridge"
)

func init() { bridge.Serve(quix.Game) }

func main() {}
