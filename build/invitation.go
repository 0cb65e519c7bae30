package build

// SSH is what follows "ssh" in the command that invites a friend to a race.
func (p player) SSH() string { return p.on.Site.SSH }
