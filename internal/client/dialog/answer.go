package dialog

import (
	"slices"

	"arcade/internal/game"
)

// Choose presses a button of the dialog on top, with its fields' values in order.
func (s *Stack) Choose(index int, fields []string) {
	top := s.top()
	if top == nil || index < 0 || index >= len(top.Buttons) {
		return
	}
	button := top.Buttons[index]
	top.focus = index
	if button.Warning != "" {
		s.Show(game.Confirm(button.Label, button.Warning, func() { s.press(top, button, fields) }))
	} else {
		s.press(top, button, fields)
	}
}

func (s *Stack) press(top *entry, button game.Button, fields []string) {
	if button.Edit != nil && len(fields) == len(top.Fields) {
		typed := game.Values{}
		for i, field := range top.Fields {
			typed[field.Name] = fields[i]
		}
		button.Do = func() { button.Edit(typed) }
	}
	if button.Submit == nil {
		s.answer(top, !button.Stay, button.Do)
		return
	}
	serial := s.serial
	values, err := top.Fields.Read(fields)
	if err == nil {
		err = button.Submit(values)
	}
	if err != nil {
		top.problem, s.changed = game.Sentence(err), true
		return
	}
	if !button.Stay {
		s.remove(top)
	}
	s.uncover(serial)
}

// Change gives a live form on top its fields' values, in order.
func (s *Stack) Change(fields []string) {
	top := s.top()
	if top == nil || top.Change == nil {
		return
	}
	values, err := top.Fields.Read(fields)
	if err == nil {
		err = top.Change(values)
	}
	top.problem, s.changed = "", true
	if err != nil {
		top.problem = game.Sentence(err)
		return
	}
	for i, field := range top.Fields {
		top.Fields[i].Default = values[field.Name]
	}
}

// Dismiss closes the dialog on top, as Esc does.
func (s *Stack) Dismiss() {
	if top := s.top(); top != nil {
		s.answer(top, true, top.Dismiss)
	}
}

// Key handles the keys that mean the same in every front end's dialogs, and
// reports whether this was one. It takes what the key typed and, if known, its place.
func (s *Stack) Key(typed, place game.Key) bool {
	top := s.top()
	switch {
	case top == nil:
		return false
	case typed == "Esc" || typed == "PadB" && top.Capture == nil:
		s.Dismiss()
		return true
	case top.Capture != nil:
		if len(place) == len("Numpad0") && place.Typed() != place {
			typed = place // the keypad's 8 is not the top row's
		}
		s.answer(top, true, func() { top.Capture(typed) })
		return true
	case len(top.Fields) > 0:
		return false
	}
	if i := Shortcut(top.Dialog, typed, place); i >= 0 {
		s.Choose(i, nil)
		return true
	}
	if top.Timeout > 0 && !typed.IsArrow() {
		s.Dismiss()
		return true
	}
	return false
}

// Shortcut returns the index of the button that has a key as its shortcut, or -1.
func Shortcut(d *game.Dialog, typed, place game.Key) int {
	return slices.IndexFunc(d.Buttons, func(b game.Button) bool {
		return b.Key != "" && game.Lower(string(b.Key.Typed())) == game.Lower(string(typed.Latin(place)))
	})
}

// answer does what a dialog was answered with, and shows what is then on top.
func (s *Stack) answer(e *entry, closes bool, do func()) {
	if closes {
		s.remove(e)
	}
	serial := s.serial
	if do != nil {
		do()
	}
	s.uncover(serial)
}

func (s *Stack) remove(e *entry) {
	s.open = slices.DeleteFunc(s.open, func(other *entry) bool { return other == e })
}

// uncover follows an answer. It builds the dialog on top again, unless that has been built since a serial.
func (s *Stack) uncover(serial int) {
	if top := s.top(); top != nil && top.serial <= serial {
		s.rebuild(top)
	} else if onEmpty := s.onEmpty; top == nil && onEmpty != nil {
		s.onEmpty = nil
		onEmpty()
	}
	s.changed = true
}

// WaitingID is the ID of the dialog that [Await] shows.
const WaitingID = "waiting"

// Await shows that the server is being asked. It returns the function for the
// reply, which goes on to then, unless there is an error or the player has
// stopped waiting.
func Await[T any](s *Stack, title string, then func(T)) func(T, error) {
	s.Show(&game.Dialog{ID: WaitingID, Title: title, Text: "Asking the server...", Buttons: []game.Button{game.Cancel}})
	waiting := s.top()
	return func(reply T, err error) {
		if !slices.Contains(s.open, waiting) {
			return
		}
		s.answer(waiting, true, func() {
			s.Report(title, err)
			if err == nil {
				then(reply)
			}
		})
	}
}

// A Question is a form of one field, whose answer the server may refuse.
type Question struct {
	Title, Text string
	Field       game.Setting
	Verb        string // the label of the button that sends the answer
	// Check says why an answer is not worth sending, if it is not.
	Check func(answer string) error
	// Send calls done with the server's refusal, or with nil.
	Send func(answer string, done func(error))
	// Buttons stand between the one that sends and Cancel.
	Buttons []game.Button
}

// Ask shows a question. After a refusal it is shown again, with the reason and with what was typed.
func (s *Stack) Ask(q Question) {
	submit := func(form game.Values) error {
		q.Field.Default = form[q.Field.Name]
		if err := q.Check(q.Field.Default); err != nil {
			return err
		}
		answered := Await(s, q.Title, func(refusal error) {
			if refusal != nil {
				s.Ask(q)
				s.Refuse(refusal)
			}
		})
		q.Send(q.Field.Default, func(refusal error) { answered(refusal, nil) })
		return nil
	}
	buttons := slices.Concat([]game.Button{{Label: q.Verb, Submit: submit}}, q.Buttons, []game.Button{game.Cancel})
	s.Show(&game.Dialog{Title: q.Title, Text: q.Text, Fields: game.Settings{q.Field}, Buttons: buttons})
}
