//go:build wasip1

// Command wasm is 3D Minesweeper as the browser runs it.
package main

import (
	"arcade/games/mines"
	"arcade/internal/bridge"
)

func init() { bridge.Serve(mines.Game) }

func main() {}
