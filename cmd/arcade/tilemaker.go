package main

import (
	"arcade/build"
	"arcade/games/mahjongg/tilemaker"
)

var tileMaker = build.Tool{
	Game:        "mahjongg",
	Slug:        "tile-maker",
	Title:       "Tile Maker",
	Description: "Draw your own Mah Jongg tiles in sixteen colours, and play with them.",
	Files:       tilemaker.Files(),
	Data:        tilemaker.Data(),
}
