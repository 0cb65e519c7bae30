package player_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
)

const header = "arcade record 1\ngame pump\nrules 1\nseed 1\n"

func open(t *testing.T, storage player.Storage) *gametest.Player {
	return gametest.NewPlayer(t, pump.Game, gametest.Laptop, storage)
}

func playing(t *testing.T, storage player.Storage) *gametest.Player {
	p := open(t, storage)
	p.Begin()
	return p
}

func told(t *testing.T, p *gametest.Player, want string) {
	t.Helper()
	if !strings.Contains(p.Notice(), want) {
		t.Errorf("the notice is %q, want %q in it", p.Notice(), want)
	}
}

func TestADamagedSaveIsSetAsideNeverOverwritten(t *testing.T) {
	storage := player.Memory{}
	for i, damaged := range []string{header + "\n0 pum", "rubbish"} {
		storage["save"] = damaged
		p := playing(t, storage)
		told(t, p, "Your saved game is damaged (line ")
		gametest.Expect(t, "set aside", storage[fmt.Sprint("save-aside-", i+1)], damaged)
		gametest.Expect(t, "the new save", storage["save"], p.Match().Record())
	}
}

// cramped is a storage that has no room for another item.
type cramped struct{ player.Memory }

func (c cramped) Swap(item, old, text string) (bool, error) {
	if _, ok := c.Memory[item]; !ok {
		return false, errors.New("the disk is full")
	}
	return c.Memory.Swap(item, old, text)
}

func TestADamagedSaveStaysIfItCannotBeSetAside(t *testing.T) {
	storage := cramped{player.Memory{"save": "rubbish"}}
	p := playing(t, storage)
	p.Pause()
	told(t, p, "left as it is")
	gametest.Expect(t, "save", storage.Memory["save"], "rubbish")
}

func TestPlayGoesOnWhenStorageIsFull(t *testing.T) {
	p := playing(t, cramped{player.Memory{}})
	p.Type("Up")
	p.Pause()
	p.Begin()
	p.Type("Up")
	told(t, p, "Not saved: the disk is full")
	gametest.Expect(t, "score", p.Match().Rules.Score(), 2)
}

func TestWhatANewerReleaseStoredIsLeftAlone(t *testing.T) {
	for item, text := range map[string]string{
		"save":     strings.Replace(header, "rules 1", "rules 2", 1),
		"settings": "arcade settings 2\n{}",
		"scores":   "arcade scores 2\n{}",
	} {
		storage := player.Memory{item: text}
		p := playing(t, storage)
		p.Resize(gametest.Terminal)
		p.Prefer(game.Values{"bell": "off"})
		p.Type("Up", "q", "y")
		told(t, p, "update Arcade")
		gametest.Expect(t, item, storage[item], text)
	}
}

func TestUnknownSettingsAreKept(t *testing.T) {
	storage := player.Memory{"settings": "\ufeffarcade settings 1\r\noption size 3\r\npreference future thing\r\n"}
	p := open(t, storage)
	p.Resize(gametest.Terminal)
	p.Prefer(game.Values{"bell": "off"})
	gametest.Expect(t, "settings", storage["settings"], "arcade settings 1\nname Player\noption size 3\npreference bell off\npreference future thing\n")
}
