package api

// A ClubHeading names one of a player's clubs. GET api/clubs lists them, the latest joined first.
type ClubHeading struct {
	Code string `json:"code"`
	Name string `json:"name"`
	Size int    `json:"size"` // how many members it has
}

// A Club is the week's standings as one member sees them: the answer to GET api/clubs/CODE.
type Club struct {
	Code    string       `json:"code"`
	Name    string       `json:"name"`
	Members []ClubMember `json:"members"` // the most points first
	// Winners had the most points last week. There are several after a tie, and none if nobody had a point.
	Winners []string `json:"winners"`
	// Owned says that the member who asks may remove others and replace the code.
	Owned bool `json:"owned"`
	// Summary says in a sentence or two where that member stands, and who won last week.
	Summary string `json:"summary"`
}

// A ClubMember is a row of a club's standings.
type ClubMember struct {
	ID     int64  `json:"id"` // of the membership, by which the owner can end it
	Name   string `json:"name"`
	Place  int    `json:"place"`  // members with equal points share a place
	Today  int    `json:"today"`  // the points from today's boards
	Points int    `json:"points"` // since Monday, with today's
	Played int    `json:"played"` // how many of today's boards they have a result on
	You    bool   `json:"you"`
}
