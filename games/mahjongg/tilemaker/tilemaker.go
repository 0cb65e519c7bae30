// Package tilemaker is the Tile Maker: a page of the site on which players draw
// their own tile sets. The editor is the TypeScript in web/.
package tilemaker

import (
	"embed"
	"io/fs"

	"arcade/games/mahjongg/tile"
)

//go:embed web
var web embed.FS

// Files returns the page's markup, script and style sheet.
func Files() fs.FS {
	files, _ := fs.Sub(web, "web") // fails only for a malformed name
	return files
}

// Data returns the tile files that a new set can start from.
func Data() map[string][]byte {
	return map[string][]byte{
		"standard.til": tile.Standard().Bytes(),
		"flags.til":    tile.Flags().Bytes(),
		"blank.til":    tile.Blank().Bytes(),
		"template.til": tile.Template().Bytes(),
	}
}
