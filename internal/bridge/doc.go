// Package bridge offers one game's [play.Cabinet] to a page, as the exports of
// a wasip1 module. site/web/player/engine.ts is the other end.
//
// Numbers cross as they are. Text goes in through the buffer that "buffer"
// returns, as UTF-8 fields with a NUL between them. Text and pixels come out as
// the address of a small header, good until the next call. The page lends its
// storage through two imports.
package bridge
