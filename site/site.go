// Package site is what the browser gets: the templates, style sheets and
// TypeScript that package build makes the site from, and the HTTP handler that
// serves the result.
package site

import "embed"

// Files holds the site's sources.
//
//go:embed templates css web worker
var Files embed.FS

// AssetsDir is the folder of the built site in which a file's name changes
// whenever its contents do.
const AssetsDir = "assets/"
