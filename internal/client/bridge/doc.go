// Package bridge offers the games to a page, as the exports of a wasip1 module.
// site/web/player/engine.ts is the other end.
//
// What crosses is declared once, in Go:
//
//   - A call from the page is an exported method of [Engine], or of one of its
//     exported fields. In TypeScript they are all methods of one class.
//   - A request to the page is a method of [Host], which includes [online.Server].
//   - Data is whatever those take and give, such as [Status], with its exported
//     fields and its types' constants.
//
// After changing any of them, run "go generate ./internal/client/bridge". That writes
// the exports, the encoders and the files named *_gen.ts under site/web, and tsc then
// points at whatever the page has yet to handle. A test fails while they are stale.
//
// Numbers and booleans cross as they are, so a frame allocates nothing. All else
// comes in as a packed [value], through the buffer that "buffer" returns, and
// goes out as JSON, at the address of a small header that is good until the next
// call. The page lends its storage and its calendar through imports.
package bridge

//go:generate go run ./generate
