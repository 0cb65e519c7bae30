// Package arcade carries the project's own files into the arcade command, so
// that it can build the site and show the manuals wherever it is run. It is not
// an API.
package arcade

import "embed"

// Source holds the Go code that the wasm module is compiled from. A build takes
// from it the packages that the games and the bridge import.
//
//go:embed build/wasmbuild games internal/api internal/client internal/daily internal/game internal/lesson internal/match internal/record internal/screen
var Source embed.FS

// Content is the manuals, under content/.
//
//go:embed content
var Content embed.FS
