// Package site is what the browser gets: the templates, style sheets and
// TypeScript that package build makes the site from.
package site

import "embed"

// Files holds the site's sources.
//
//go:embed templates css web worker
var Files embed.FS
