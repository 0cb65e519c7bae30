//go:build wasip1

// Command wasm is 3D Monster Maze as the browser runs it.
package main

import (
	"arcade/games/maze"
	"arcade/internal/bridge"
)

func init() { bridge.Serve(maze.Game) }

func main() {}
