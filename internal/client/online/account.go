package online

// A Profile is a player as their server knows them. It is empty for a device that is no player's.
type Profile struct {
	ID      string
	Name    string
	Devices []Device
	// Note says what else the player should know of the last change, or is empty.
	Note string
}

// A Device is one of a player's SSH keys or browsers.
type Device struct {
	ID, Label string
	Seen      string // as 2006-01-02
	Current   bool
}

// An AccountServer keeps players. Each method returns at once and calls reply later,
// most with the profile as it then is.
type AccountServer interface {
	Profile(reply func(Profile, error))
	Claim(name string, reply func(Profile, error))
	NewLink(reply func(code string, err error))
	Link(code string, reply func(Profile, error))
	Unlink(device string, reply func(Profile, error))
	Forget(reply func(Profile, error))
	// ExportPlayer's answer is a sentence for the player.
	ExportPlayer(reply func(string, error))
}

// An Account is the player's name and devices, as the server last gave them.
type Account struct {
	Server  AccountServer
	SSH     string // what follows "ssh" to reach the server, if that is known
	Profile Profile
	// Changed is called after each reply, with the latest profile.
	Changed func(Profile)
}

// Refresh asks who the player is.
func (a *Account) Refresh() {
	a.Server.Profile(func(profile Profile, err error) {
		if err == nil {
			a.Take(profile)
			a.Changed(profile)
		}
	})
}

// Take keeps a profile that the server has sent. Its note is told once, and so is not kept.
func (a *Account) Take(profile Profile) {
	a.Profile = profile
	a.Profile.Note = ""
}
