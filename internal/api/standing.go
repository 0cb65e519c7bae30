// Package api is all that a client and the server say to each other.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package api

// A Standing is a line of a score table, the player's own or the world's.
type Standing struct {
	ID        string // of its record, if that can be had
	Name      string
	Key       int
	Detail    string
	Date      string
	Witnessed bool
	Guest     bool // anybody may have typed the name
}

// ShownName marks a guest's name, so that it cannot pass for a player's.
func (s Standing) ShownName() string {
	if s.Guest {
		return s.Name + " (guest)"
	}
	return s.Name
}
