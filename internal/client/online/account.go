package online

import "arcade/internal/api"

// An Account makes the requests about the player's name and devices, and keeps
// the profile that the server last gave.
type Account struct {
	server    Server
	addresses Addresses
	profile   api.Profile
	changed   func(note string)
}

// Done is called when a request has been answered, after the account has taken the
// new profile. The note is what else the player should know, or is empty.
type Done func(note string, err error)

// NewAccount returns an account that knows no profile yet. It calls changed after
// the answers, with a note for the player if no [Done] has been given that note.
func NewAccount(server Server, addresses Addresses, changed func(note string)) *Account {
	return &Account{server: server, addresses: addresses, changed: changed}
}

// Profile returns the player as the server last gave them. It is zero for a device that is no player's.
func (a *Account) Profile() api.Profile { return a.profile }

// Refresh asks who the player is, in the background. A failure changes nothing.
func (a *Account) Refresh() {
	a.server.Profile(func(answer ProfileAnswer, err error) {
		if err == nil {
			a.profile = answer.Profile
			a.changed(answer.Note)
		}
	})
}

// Load asks who the player is, for a player who is waiting for the answer.
func (a *Account) Load(done Done) { a.server.Profile(a.take(done)) }

// Claim gives the player a name, in place of any that they had.
func (a *Account) Claim(name string, done Done) { a.server.Claim(name, a.take(done)) }

// Link joins this device to the player that a code came from.
func (a *Account) Link(code string, done Done) { a.server.Link(code, a.take(done)) }

// Unlink drops one of the player's devices.
func (a *Account) Unlink(deviceID int64, done Done) { a.server.Unlink(deviceID, a.take(done)) }

// Forget deletes the player from the server.
func (a *Account) Forget(done Done) { a.server.Forget(a.take(done)) }

// A LinkCode lets one other device join the player.
type LinkCode struct {
	Code    string // in groups of four characters
	Command string // enters the code over SSH; empty if the server's address is not known
}

// NewLink asks for a code for another device.
func (a *Account) NewLink(reply func(LinkCode, error)) {
	a.server.NewLink(func(answer api.NewCode, err error) {
		reply(a.linkCode(answer.Code), err)
		a.answered(err)
	})
}

func (a *Account) linkCode(code string) LinkCode {
	for at := len(code) - 4; at > 0; at -= 4 {
		code = code[:at] + "-" + code[at:]
	}
	if a.addresses.SSH == "" {
		return LinkCode{Code: code}
	}
	return LinkCode{Code: code, Command: "ssh " + a.addresses.SSH + " link " + code}
}

// Export asks for all that the server keeps, and replies with a sentence that says where it is.
func (a *Account) Export(reply func(string, error)) {
	a.server.ExportPlayer(func(where string, err error) {
		reply(where, err)
		a.answered(err)
	})
}

// take returns the reply to a request that is answered with a profile.
func (a *Account) take(done Done) func(ProfileAnswer, error) {
	return func(answer ProfileAnswer, err error) {
		if err == nil {
			a.profile = answer.Profile
		}
		done(answer.Note, err)
		a.answered(err)
	}
}

// answered follows every request that the player has made.
func (a *Account) answered(err error) {
	a.changed("")
	if api.CodeOf(err) == api.Stranger { // another device has dropped this one
		a.Refresh()
	}
}
