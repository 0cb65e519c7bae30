package client_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

func told(t *testing.T, p *gametest.Player, want string) {
	t.Helper()
	if !strings.Contains(p.Notice(), want) {
		t.Errorf("the notice is %q, want %q in it", p.Notice(), want)
	}
}

func TestAGameIsSavedAsItGoesAndResumedPaused(t *testing.T) {
	p := playing(t, player.Memory{})
	p.Type("Up")
	p.Pass(2500) // and then the power fails
	p = open(t, p.Storage)
	gametest.Expect(t, "phase", p.Phase(), game.Paused)
	gametest.Expect(t, "moves", moves(p), "0 pump, 2000 pause")
}

func TestResumeAtStartCanBeTurnedOff(t *testing.T) {
	p := open(t, player.Memory{"save": header + "\n0 pump\n", "settings": "arcade settings 1\npreference resume off\n"})
	gametest.Expect(t, "phase", p.Phase(), game.Ready)
	p.Begin()
	p.Press("Continue it", nil)
	gametest.Expect(t, "score", p.Match().Rules.Score(), 1)
	gametest.Expect(t, "phase", p.Phase(), game.InPlay)
}

func TestAPausedWindowCatchesUpWithAnother(t *testing.T) {
	first := playing(t, player.Memory{})
	first.Type("Up")
	first.Pause()
	second := playing(t, first.Storage)
	second.Type("Up")
	second.Pause()

	first.Begin()
	told(t, first, "another window")
	gametest.Expect(t, "score", first.Match().Rules.Score(), 2)
}

func TestAStaleWindowNeverUndoesOrRecountsAnothersPlay(t *testing.T) {
	for name, meddle := range map[string]func(p *gametest.Player){
		"after a replay": func(p *gametest.Player) { p.Begin(); p.Type("Esc", "Esc"); p.Begin(); p.Begin(); p.Pause() },
		"by giving up":   func(p *gametest.Player) { p.Type("Esc", "q", "Esc") },
	} {
		stale := playing(t, player.Memory{})
		stale.Type("Up")
		stale.Watch(fourStrokes)
		other := playing(t, stale.Storage)
		other.Type("Up", "Up")
		other.Pause()
		meddle(stale)
		gametest.Expect(t, name+": saved score", open(t, stale.Storage).Match().Rules.Score(), 3)
	}

	storage := player.Memory{}
	stale := playing(t, storage)
	stale.Type("Up")
	stale.Pause()
	playing(t, storage).Type("q", "y")
	stale.Start(1, nil)
	gametest.Expect(t, "profile", storage["profile"], "lost\n")
}

func TestTwoWindowsInPlayLoseNothing(t *testing.T) {
	storage := player.Memory{}
	first, second := playing(t, storage), playing(t, storage)
	first.Pass(10)
	first.Type("Up")
	first.Pause()
	second.Type("Up", "Up")
	played := second.Match()
	second.Pause()
	told(t, second, "Another window")
	kept := fmt.Sprint(storage)
	gametest.Expect(t, "both are kept", strings.Contains(kept, first.Match().Record()) && strings.Contains(kept, played.Record()), true)
	gametest.Expect(t, "the save, which the stale window did not replace", storage["save"], first.Match().Record())

	prompt, _ := second.Prompt()
	gametest.Expect(t, "what tells them apart", prompt.Buttons[0].Detail+", "+prompt.Buttons[1].Detail, "2 at 0:00, 1 at 0:00")
	second.Press("This window's", nil)
	gametest.Expect(t, "the save, once the player has chosen", storage["save"], played.Record())
	gametest.Expect(t, "set aside", storage["save-aside-1"], first.Match().Record())
}

// finish plays a game to a score, and gives up.
func finish(p *gametest.Player, score int) {
	p.Start(1, game.Values{"size": "50"})
	p.Type(slices.Repeat([]game.Key{"Up"}, score)...)
	p.Type("q", "y")
}

func topScores(p *gametest.Player) (rows []string) {
	p.Show(game.ScoresPage)
	p.Press("Mine", nil)
	prompt, _ := p.Prompt()
	for _, row := range prompt.Tables[0].Rows {
		rows = append(rows, row[1]+" "+row[2])
	}
	return rows
}

func TestTopScoresKeepTheBestTen(t *testing.T) {
	storage := player.Memory{}
	p := open(t, storage)
	p.Cabinet.Rename("Ann")
	for score := 2; score <= 11; score++ {
		finish(p, score)
	}
	finish(p, 2)
	p.SeeInFront("Your best is 11. Not in your top ten.")
	finish(p, 20)
	viaMenu(p, "Scores", "Mine", "Ann, 20", "Remove", "Yes")
	finish(p, 12)
	viaMenu(p, "Scores", "Mine", "Ann, 12", "Change its name")
	p.Press("Save", game.Values{"name": "<b>"})
	p.SeeInFront("A name is 1 to 16")
	p.Press("Save", game.Values{"name": "Zoë"})

	gametest.Expect(t, "table", strings.Join(topScores(open(t, storage)), ", "), "Zoë 12, Ann 11, Ann 10, Ann 9, Ann 8, Ann 7, Ann 6, Ann 5, Ann 4, Ann 3")
	gametest.Expect(t, "save", storage["save"], "")
	gametest.Expect(t, "games settled", strings.Count(storage["profile"], "lost"), 13)
}

func TestATopScoreIsKeptThoughTheWindowCloses(t *testing.T) {
	p := open(t, player.Memory{})
	finish(p, 4)
	gametest.Expect(t, "table", topScores(open(t, p.Storage))[0], "Player 4")
}
