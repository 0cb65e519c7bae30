package online

import (
	"arcade/internal/api"
	"arcade/internal/client/player"
	"arcade/internal/game"
)

// A Server is a front end's way to the arcade's server. A browser reaches it over
// HTTP, and a terminal calls it in the same process (ssh/tui/inprocess).
//
// Each method returns at once. It calls reply later, as the front end calls any of
// the cabinet's own methods. The server's own errors are of the type [api.Refusal].
//
// If a method's comment ends with a route, "go generate ./internal/client/bridge"
// writes the browser's side of that method. An argument in braces goes into the
// URL, and an argument that the route does not name is the body. The other methods
// are written by hand in site/web.
type Server interface {
	// GET api/scores/{gameID}?table={table}
	Scores(gameID, table string, reply func([]api.Score, error))
	// GET api/records/{scoreID}
	Record(scoreID int64, reply func(record string, err error))
	// Submit answers with a sentence for the player. Only a terminal's word is taken for witnessed.
	Submit(name, record string, witnessed bool, reply func(verdict string, err error))
	// DailyResults answers with the player's first attempts from a day on, the earliest first.
	//
	// GET api/players/me/results?since={day}
	DailyResults(day int, reply func([]api.DailyResult, error))
	// GET api/players/by-name/{name}
	PlayerPage(name string, reply func(api.PlayerPage, error))

	// GET api/clubs
	Clubs(reply func([]api.ClubHeading, error))
	// GET api/clubs/{code}
	Club(code string, reply func(api.Club, error))
	// POST api/clubs?name={name}
	NewClub(name string, reply func(api.NewCode, error))
	// POST api/clubs/{code}/members
	JoinClub(code string, reply func(api.Club, error))
	// LeaveClub answers with the clubs that the player is still in.
	//
	// DELETE api/clubs/{code}/members/me
	LeaveClub(code string, reply func([]api.ClubHeading, error))
	// DELETE api/clubs/{code}/members/{memberID}
	RemoveMember(code string, memberID int64, reply func(api.Club, error))
	// POST api/clubs/{code}/code
	ReplaceClubCode(code string, reply func(api.NewCode, error))

	// Deposit leaves a record to be collected by its code, for an hour.
	//
	// POST api/transfers
	Deposit(record string, reply func(api.NewCode, error))
	// GET api/transfers/{code}
	Collect(code string, reply func(record string, err error))

	Profile(reply func(ProfileAnswer, error))
	Claim(name string, reply func(ProfileAnswer, error))
	// POST api/links
	NewLink(reply func(api.NewCode, error))
	Link(code string, reply func(ProfileAnswer, error))
	Unlink(deviceID int64, reply func(ProfileAnswer, error))
	Forget(reply func(ProfileAnswer, error))
	// ExportPlayer answers with a sentence that tells the player where their export is.
	ExportPlayer(reply func(string, error))

	// Exchange answers as [player.ServerSave.Put] does if the request sends a game
	// and is not stale, and otherwise as [player.ServerSave.Get] does.
	Exchange(request player.SaveRequest, reply func(player.SaveAnswer, error))

	CreateRace(gameID string, options game.Values, reply func(api.NewCode, error))
	// FindRace answers with the code of a game's open room, which it opens if there is none.
	//
	// POST api/rooms/{gameID}
	FindRace(gameID string, reply func(api.NewCode, error))
	// DialRace connects to a race, in place of any other, and again whenever the
	// connection is lost. The front end calls [Racer.Linked] at each change, and
	// [Racer.Receive] with each message.
	DialRace(code string)
	SendToRace(message string)
	HangUp()
	// OpenRace opens another game, and joins a race there.
	OpenRace(gameID, code string)
}

// A ProfileAnswer is the player as they are after a request.
type ProfileAnswer struct {
	Profile api.Profile // zero for a device that is no player's
	// Note says what else the player should know of the change, or is empty.
	Note string
}
