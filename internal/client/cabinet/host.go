package cabinet

import (
	"errors"

	"arcade/internal/api/race"
	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/game"
)

// host is the cabinet as the view of one session sees it.
type host struct {
	c *Cabinet
	s *session.Session
}

var _ game.StorageHost = host{}

func (h host) Mode() game.Mode          { return h.s.Mode }
func (h host) Phase() game.Phase        { return h.s.Phase() }
func (h host) Clock() game.Millis       { return h.c.Display.clock }
func (h host) Seed() uint32             { return h.c.Own.FreshSeed() }
func (h host) Surface() game.Surface    { return h.c.Display.surface }
func (h host) Held(action string) bool  { return h.s.Keys.Holds(action) }
func (h host) Preferences() game.Values { return h.c.Player.Settings.Preferences }
func (h host) Begin()                   { h.c.Input.Begin() }
func (h host) Show(page game.Page)      { h.c.Input.Show(page) }

func (h host) AskForQuiet(until game.Millis) { h.s.AskForQuiet(until) }
func (h host) QuietAt() game.Millis          { return h.s.QuietAt() }

func (h host) Restore(mark game.Move) error { return h.c.Own.restore(mark) }
func (h host) Mark() game.Mark              { return h.c.Own.markOf(h.s) }
func (h host) Load(item string) string      { return h.c.Player.Items.Load(item) }
func (h host) Chosen(option string) string  { return h.c.Player.Settings.Options[option] }

var errNotOwnGame = errors.New("only your own game can change your statistics or your saved position")

func (h host) Keep(read string) error {
	if !h.s.Mode.Own() {
		return h.refuse(errNotOwnGame)
	}
	return h.tellIfStale(h.c.Player.Kept.Store(h.s.Match, read))
}

func (h host) Store(item, read, text string) error {
	if !h.s.Mode.Own() && (item == game.Profile || item == game.Kept) {
		return h.refuse(errNotOwnGame)
	}
	return h.tellIfStale(h.c.Player.Items.Store(item, read, text))
}

// tellIfStale tells the player of the one failed write that [player.Items] leaves to its caller.
func (h host) tellIfStale(err error) error {
	if err == player.ErrStale {
		return h.refuse(err)
	}
	return err
}

func (h host) refuse(err error) error {
	h.c.Messages.Tell("Not saved: " + err.Error() + ".")
	return err
}

func (h host) KeyLabel(action string) string { return h.c.Player.Settings.Keys.First(action).Label() }

func (h host) Start(seed uint32, options game.Values) error {
	if h.s.Mode == game.ModeRace { // a view must not take the player out of it
		h.c.Input.Menu.Show(game.RacePage)
		return nil
	}
	if h.c.Guard.stopsNewGame() {
		return nil
	}
	return h.c.Own.Start(seed, options)
}

func (h host) Play(move game.Move) bool {
	if h.s == h.c.Display.own {
		if move == game.Resign && h.c.Own.leaveUnbegunDaily() {
			return false
		}
		h.c.Own.Resume()
	}
	return h.s == h.c.Display.Current() && !(h.s.Mode == game.ModeRace && move == race.Hint) && h.s.Move(move)
}

func (h host) Aid() game.Aid { return h.s.Match.Aid() }

func (h host) TakeAid(aid game.Aid) bool {
	if h.s != h.c.Display.own || h.s.Mode == game.ModeRace {
		return false
	}
	h.s.Match.MarkAided(aid)
	h.c.Own.save()
	h.c.Messages.Report(NewStatus)
	return h.s == h.c.Display.own // saving notices a game from another window
}

func (h host) Now() game.Millis {
	if h.s.Match == nil {
		return 0
	}
	return h.s.Match.Now()
}

func (h host) Place() int {
	if !h.s.Allows().Ranks {
		return 0
	}
	if f := h.c.Own.finished; f.Match == h.s.Match && f.Score != nil {
		return h.c.Player.Scores.Load().PlaceOf(*f.Score) // it is in the table already
	}
	rank, err := h.s.Match.Rank()
	if err != nil {
		return 0
	}
	return h.c.Player.Scores.Load().Place(rank)
}

func (h host) Prefer(name, value string) {
	h.c.ChangeSettings(func(s *player.Settings) {
		if err := h.c.Game.Preferences.Set(s.Preferences, name, value); err != nil {
			panic(h.c.Game.ID + ": " + err.Error())
		}
	})
}

func (h host) Name() string { return h.c.Player.Identity.GivenName() }

func (h host) Choose(option, value string) {
	h.c.ChangeSettings(func(s *player.Settings) {
		if err := h.c.Game.Options.Set(s.Options, option, value); err != nil {
			panic(h.c.Game.ID + ": " + err.Error())
		}
	})
}

func (h host) Best(ladder string) (int, bool) {
	if top := h.c.Player.Scores.Load().Top(ladder); len(top) > 0 {
		return top[0].Key, true
	}
	return 0, false
}

func (h host) Say(sentence string) {
	if !h.s.Mode.Watched() {
		h.c.Messages.Say(sentence)
	}
}

func (h host) Ring() {
	if !h.s.Mode.Watched() && h.Preferences()[game.Bell.Name] != game.Off {
		h.c.Messages.Report(Bell)
	}
}

func (h host) Sound(sound game.Sound) {
	if h.s.Allows().Sounds && !h.Surface().Terminal {
		h.c.Messages.sound(sound)
	}
}

func (h host) PickFile() {
	if !h.s.Mode.Watched() {
		h.c.Messages.Report(PickFile)
	}
}

func (h host) Open(dialog *game.Dialog) {
	if !h.s.Allows().Asks {
		return
	}
	if h.s.Updating() { // and so nobody asked for it
		h.c.Guard.Deactivate()
		for i, button := range dialog.Buttons {
			if button.Warning != "" {
				dialog.Buttons[i].Key = ""
			}
		}
	}
	if dialog.Pauses {
		h.c.Viewer.Interrupt(func() *game.Dialog { return dialog })
	} else {
		h.c.Dialogs.Show(dialog)
	}
}
