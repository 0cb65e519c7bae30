//go:build wasip1

// Command wasm is Mah Jongg as the browser runs it.
package main

import (
	"arcade/games/mahjongg"
	"arcade/internal/bridge"
)

func init() { bridge.Serve(mahjongg.Game) }

func main() {}
