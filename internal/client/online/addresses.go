package online

import "strings"

// Addresses are how other people reach the arcade. Either may be empty.
type Addresses struct {
	Site string // a URL that ends in a slash
	SSH  string // what follows "ssh" on a command line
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

// sitePath returns the path of the site's URL, such as "/" or "/arcade/".
func (a Addresses) sitePath() string {
	_, hostAndPath, _ := strings.Cut(a.Site, "://")
	_, path, _ := strings.Cut(hostAndPath, "/")
	return "/" + path
}
