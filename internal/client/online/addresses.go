package online

// Addresses are how other people reach the arcade. Any may be empty.
type Addresses struct {
	Site string // a URL that ends in a slash
	SSH  string // what follows "ssh" on a command line
	// Path is where this browser has the site, such as "/" or "/arcade/". It may differ from the path of Site.
	Path string
}

// ClubInvitation returns how a friend joins a club. A way whose address is not known is empty.
func (a Addresses) ClubInvitation(code string) (link, command string) {
	if a.Site != "" {
		link = a.Site + "scores/#club=" + code
	}
	if a.SSH != "" {
		command = "ssh " + a.SSH + " club join " + code
	}
	return link, command
}

// Invitation returns how a friend joins a race. A way whose address is not known is empty.
func (a Addresses) Invitation(gameID, code string) (link, command string) {
	if a.Site != "" {
		link = a.Site + gameID + "/play/#race=" + code
	}
	if a.SSH != "" {
		command = "ssh -t " + a.SSH + " race " + code
	}
	return link, command
}
