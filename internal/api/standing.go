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
func (s Standing) ShownName() string { return ShownName(s.Name, !s.Guest) }
