package player

import (
	"cmp"
	"slices"
	"strings"

	"arcade/internal/game"
)

// Arcade takes the place of a game as the owner of what is stored for all the games.
var Arcade = &game.Game{ID: "arcade", Title: "Arcade"}

// identityItem has a line "FIELD VALUE" for each of the fields below that is set.
const identityItem = "identity"

const (
	nameField  = "name"
	worldField = "world" // on or off, once the player has been asked
	claimField = "claim" // "waits", until the server has answered a claim of the name
	clubField  = "club"  // "on", while the server has the player in a club
	// resultsField names the server's player whose earlier daily results have all been fetched.
	resultsField = "results"
)

// An Identity is the player's one name, and their answer about the world table. It
// is read whenever it is needed, since any game in any window may change it.
type Identity struct {
	items   *Items
	claimed string
	unsaved game.Values // fields that could not be stored, and hold for this visit
}

func (id *Identity) get(field string) string {
	if value, ok := id.unsaved[field]; ok {
		return value
	}
	for _, line := range id.items.loadLines(identityItem) {
		if value, ok := strings.CutPrefix(line, field+" "); ok {
			return value
		}
	}
	return ""
}

func (id *Identity) set(field, value string) {
	if id.get(field) == value {
		return
	}
	delete(id.unsaved, field)
	err := id.items.editLines(identityItem, func(lines []string) []string {
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, field+" ") })
		if value == "" {
			return lines
		}
		return append(lines, field+" "+value)
	})
	if err != nil {
		if id.unsaved == nil {
			id.unsaved = game.Values{}
		}
		id.unsaved[field] = value
	}
}

// Name returns the name to put to a score.
func (id *Identity) Name() string { return cmp.Or(id.GivenName(), defaultName) }

// GivenName is Name, or "" for a player who has given none. A claimed name wins.
func (id *Identity) GivenName() string {
	if id.claimed != "" {
		return id.claimed
	}
	return id.StoredName()
}

// StoredName returns the name that is kept on this device, or "".
func (id *Identity) StoredName() string {
	if name := id.get(nameField); game.CheckName(name) == nil {
		return name
	}
	return ""
}

// ClaimedName returns the name that a server has for the player, or "".
func (id *Identity) ClaimedName() string { return id.claimed }

// SetClaimedName takes the name that a server has for the player, or "".
func (id *Identity) SetClaimedName(name string) {
	id.claimed = name
	if name != "" {
		id.SetClaimWaits(false)
	}
}

// SetName stores the name.
func (id *Identity) SetName(name string) { id.set(nameField, name) }

// Answered reports whether the player has said yes or no to the world table.
func (id *Identity) Answered() bool { return id.get(worldField) != "" }

// SendsScores reports whether the player's ranked games go to the world table.
func (id *Identity) SendsScores() bool { return id.get(worldField) == game.On }

// SetSendsScores stores the player's answer about the world table.
func (id *Identity) SetSendsScores(on bool) {
	if on {
		id.set(worldField, game.On)
	} else {
		id.set(worldField, game.Off)
	}
}

// ClaimWaits reports whether the name is to be claimed as soon as the server can be reached.
func (id *Identity) ClaimWaits() bool { return id.get(claimField) != "" }

// SetClaimWaits changes what ClaimWaits reports.
func (id *Identity) SetClaimWaits(waits bool) {
	if waits {
		id.set(claimField, "waits")
	} else {
		id.set(claimField, "")
	}
}

// InClub reports whether the player was in a club when the server was last asked.
func (id *Identity) InClub() bool { return id.get(clubField) == game.On }

// SetInClub changes what InClub reports.
func (id *Identity) SetInClub(inClub bool) {
	if inClub {
		id.set(clubField, game.On)
	} else {
		id.set(clubField, "")
	}
}

// ResultsFrom returns what SetResultsFrom stored, or "".
func (id *Identity) ResultsFrom() string { return id.get(resultsField) }

// SetResultsFrom notes the server's player whose daily results have all been fetched.
func (id *Identity) SetResultsFrom(who string) { id.set(resultsField, who) }

// mergeIdentities returns our lines, and theirs for each field that we have not set.
// A no to the world table wins over a yes, so that linking never switches sending back on.
func mergeIdentities(ours, theirs []string) []string {
	const yes, no = worldField + " " + game.On, worldField + " " + game.Off
	merged := slices.Clone(ours)
	if i := slices.Index(merged, yes); i >= 0 && slices.Contains(theirs, no) {
		merged[i] = no
	}
	for _, line := range theirs {
		field, _, _ := strings.Cut(line, " ")
		if !slices.ContainsFunc(ours, func(our string) bool { return strings.HasPrefix(our, field+" ") }) {
			merged = append(merged, line)
		}
	}
	return merged
}

// EarlierName returns the name that an earlier release kept in a game's settings, or "".
// It leaves damaged settings for their own game to set aside and report.
func EarlierName(s Storage) string {
	text, _ := s.Load(settingsItem)
	lines, version := splitLines(settingsItem, text)
	if name := parseSettings(Arcade, lines).Name; version == 1 && name != defaultName {
		return name
	}
	return ""
}
