package online

import "testing"

func TestAnInvitationHasTheWaysThatAreKnown(t *testing.T) {
	const site, link, command = "https://example.org/a/", "https://example.org/a/quix/play/#race=BCD234", "ssh -t example.org race BCD234"
	for addresses, want := range map[Addresses][2]string{
		{Site: site, SSH: "example.org"}: {link, command},
		{Site: site}:                     {link, ""},
		{SSH: "example.org"}:             {"", command},
	} {
		var got [2]string
		got[0], got[1] = addresses.Invitation("quix", "BCD234")
		expect(t, "invitation", got, want)
	}
}

// Released browsers have stored this key beside their saved games.
func TestAPlayersKeyIsTheirIDAndTheSitesPath(t *testing.T) {
	for path, want := range map[string]string{"/": "1 /", "/a/b%20c/": "1 /a/b%20c/"} {
		account, server, _ := annsAccount(Addresses{})
		o := Online{Account: account, addresses: Addresses{Site: "https://example.org/public/", Path: path}}
		expect(t, path, o.playerKey(), want)
		server.answer = ProfileAnswer{}
		account.Refresh()
		expect(t, "the key of a device that is no player's", o.playerKey(), "")
	}
}
