package tui

import (
	"errors"
	"testing"
	"testing/synctest"

	"arcade/internal/server/spectate"
)

// withKey returns a visitor who has a key but no name yet, and what the server keeps of them.
func withKey(t *testing.T) (d *driver, kept *Player) {
	config, kept := newConfig(80, 24), &Player{Watchable: true}
	config.LiveGames = new(spectate.Games)
	config.Player = Player{Watchable: true, Save: func(name string, watchable bool) error {
		if name == "Taken" {
			return errors.New("that name is taken")
		}
		kept.Name, kept.Watchable = name, watchable
		return nil
	}}
	d = drive(t, config)
	d.seeNo(`─ Your name`)
	d.keys("p")
	return d, kept
}

func TestTheNameFormKeepsANameWithAnApostrophe(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d, kept := withKey(t)
		d.see(`apostrophes`)
		d.keys("O'Neil", "Enter")
		d.seeNo(`─ Your name`)
		if kept.Name != "O'Neil" || !kept.Watchable {
			t.Errorf("the server keeps %+v", kept)
		}
	})
}

func TestSpectatorsCanBeRefusedWithoutGivingAName(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d, kept := withKey(t)
		d.keys("Tab", "Tab", "Enter")
		d.seeNo(`─ Your name`)
		if kept.Watchable {
			t.Error("the server still allows spectators")
		}
	})
}

func TestARefusedNameComesBackWithTheReason(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d, _ := withKey(t)
		d.keys("Taken", "Enter")
		d.see(`(?s)\[Taken +\].*That name is taken\.`)
	})
}
