package build

// AddressesFile tells the SSH server how people reach the arcade, for its invitations to races.
const AddressesFile = "addresses.json"

func (r *release) writeAddresses() error {
	return r.addJSON(AddressesFile, map[string]string{"site": r.settings.BaseURL, "ssh": r.settings.SSH})
}

// SSH is what follows "ssh" in the command that invites a friend to a race.
func (p player) SSH() string { return p.on.Site.SSH }
