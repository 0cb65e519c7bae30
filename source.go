// Package arcade carries the project's own files into the arcade command, so
// that it can build the site and show the manuals wherever it is run. It is not
// an API.
package arcade

import "embed"

// Source is the Go code that the games' wasm modules are compiled from. It has
// the code that shrinks them too, so that a change to that empties their cache.
//
//go:embed games internal/bridge internal/game internal/module internal/play internal/record internal/screen
var Source embed.FS

// Content is the manuals, under content/.
//
//go:embed content
var Content embed.FS
