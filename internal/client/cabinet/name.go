package cabinet

import (
	"cmp"

	"arcade/internal/client/player"
)

// Players returns what the player has stored for each of the arcade's games, this one first.
func (c *Cabinet) Players() []*player.Player {
	players := []*player.Player{c.Player}
	for _, g := range c.Games {
		if g.ID != c.Game.ID && c.storageOf != nil {
			players = append(players, c.PlayerOf(g))
		}
	}
	return players
}

// Rename changes the player's one name. In every game, the scores that they made under
// the default name or under their last name take the new one.
func (c *Cabinet) Rename(name string) {
	identity := c.Player.Identity
	old := identity.StoredName()
	identity.SetName(name)
	if identity.ClaimedName() != "" {
		identity.SetClaimedName(name)
	}
	for _, p := range c.Players() {
		p.Scores.RenameAll([]string{old}, name)
	}
	if score := c.Own.finished.Score; score != nil && c.Player.Scores.Load().PlaceOf(*score) == 0 {
		score.Name = name
	}
}

// SetClaimedName takes the name that a server has for the player, or "". It becomes their one name.
func (c *Cabinet) SetClaimedName(name string) {
	c.Player.Identity.SetClaimedName(name)
	if name != "" && name != c.Player.Identity.StoredName() {
		c.Rename(name)
	}
}

// settleName stores a claimed name, or else takes over a name that an earlier release kept for one game.
func (c *Cabinet) settleName(own player.Storage) {
	identity := c.Player.Identity
	c.SetClaimedName(identity.ClaimedName())
	if identity.GivenName() != "" {
		return
	}
	name := player.EarlierName(own)
	for _, g := range c.Games {
		if c.storageOf != nil {
			name = cmp.Or(name, player.EarlierName(c.storageOf(g.ID)))
		}
	}
	identity.SetName(name)
}
