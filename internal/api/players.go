package api

import (
	"strconv"

	"arcade/internal/api/race"
)

// A Profile is a player and their devices: the answer to GET api/players/me.
type Profile struct {
	ID        int64    `json:"id"`
	Name      string   `json:"name"`                // empty until they choose one
	LostName  string   `json:"lost_name,omitempty"` // a name that they could not keep
	Watchable bool     `json:"watchable"`
	Devices   []Device `json:"devices"`
	InClub    bool     `json:"in_club,omitempty"`
	// BackupDays is how long the server's daily backups keep what is deleted.
	BackupDays int `json:"backup_days,omitempty"`
}

// BackupNote returns a sentence on how long deleted data stays in backups, or "" if the server makes none.
func (p Profile) BackupNote() string {
	switch p.BackupDays {
	case 0:
		return ""
	case 1:
		return "A copy stays in the server's daily backup for about a day."
	}
	return "A copy stays in the server's daily backups for about " + strconv.Itoa(p.BackupDays) + " days."
}

// A Device is one of a player's SSH keys or browsers.
type Device struct {
	ID      int64  `json:"id"`
	Label   string `json:"label"`
	Seen    string `json:"seen"`    // the day of its last visit, as 2006-01-02
	Current bool   `json:"current"` // it is the device that asks
}

// A Login is the answer to a browser that has claimed a name or entered a link code.
type Login struct {
	Token string `json:"token"`
	Profile
}

// A Save is a player's game in progress, as their browsers are sent it.
type Save struct {
	Version string `json:"version"`           // empty if there is no game
	Record  string `json:"record,omitempty"`  // left out for a device that has this version
	Ghost   string `json:"ghost,omitempty"`   // comes with the record
	Receipt string `json:"receipt,omitempty"` // of the sender's last upload
}

// An ExportedScore is an item of "entries" in a player's export.
type ExportedScore struct {
	Score
	Record string `json:"record"`
}

// An ExportedRace is an item of "races" in a player's export.
type ExportedRace struct {
	Code   string     `json:"code"`
	Game   string     `json:"game"`
	Made   string     `json:"made"`           // in UTC, as RFC 3339
	Name   string     `json:"name,omitempty"` // only if they raced without a claimed name
	State  race.Phase `json:"state"`
	Score  int        `json:"score"`
	Millis int        `json:"ms"`
	Record string     `json:"record"`
}
