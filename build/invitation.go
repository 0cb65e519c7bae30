package build

// AddressesFile tells the server how people reach the arcade, for its invitations.
const AddressesFile = "addresses.json"

func (r *release) writeAddresses() error {
	return r.addJSON(AddressesFile, map[string]string{"site": r.settings.BaseURL, "ssh": r.settings.SSH})
}
