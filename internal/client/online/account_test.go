package online

import (
	"errors"
	"reflect"
	"testing"

	"arcade/internal/api"
)

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

var (
	ann            = api.Profile{ID: 1, Name: "Ann", Devices: []api.Device{{ID: 4, Current: true}}}
	errUnreachable = errors.New("the server cannot be reached")
)

// An accountServer answers at once. While it has a failure, that is its answer to every change.
type accountServer struct {
	Server
	answer  ProfileAnswer
	failure error
	offline bool // even Profile fails
}

func (s *accountServer) Profile(reply func(ProfileAnswer, error)) {
	if s.offline {
		reply(ProfileAnswer{}, errUnreachable)
		return
	}
	reply(s.answer, nil)
}

func (s *accountServer) Link(_ string, reply func(ProfileAnswer, error)) {
	if s.failure != nil {
		reply(ProfileAnswer{}, s.failure)
		return
	}
	reply(s.answer, nil)
}

func (s *accountServer) NewLink(reply func(api.NewCode, error)) {
	reply(api.NewCode{Code: "BCDFGHJKMNPQ"}, s.failure)
}

// annsAccount also returns the notes that its listener has been given.
func annsAccount(addresses Addresses) (*Account, *accountServer, *[]string) {
	server, notes := &accountServer{answer: ProfileAnswer{Profile: ann}}, new([]string)
	account := NewAccount(server, addresses, func(note string) {
		if note != "" {
			*notes = append(*notes, note)
		}
	})
	account.Refresh()
	return account, server, notes
}

func TestAFailedRequestKeepsTheProfile(t *testing.T) {
	account, server, _ := annsAccount(Addresses{})
	server.offline, server.failure = true, errUnreachable
	account.Refresh()
	var got error
	account.Link("CODE", func(_ string, err error) { got = err })
	expect(t, "error", got, errUnreachable)
	expect(t, "profile", account.Profile(), ann)
}

func TestANoteIsGivenOnceWithTheNewProfileInPlace(t *testing.T) {
	account, server, notes := annsAccount(Addresses{})
	server.answer = ProfileAnswer{Profile: api.Profile{ID: 2, Name: "Bo"}, Note: "Set aside."}
	var told string
	account.Link("CODE", func(note string, _ error) { told = account.Profile().Name + ": " + note })
	expect(t, "told", told, "Bo: Set aside.")
	expect(t, "the listener's notes", *notes, nil)
}

func TestADroppedDeviceFindsOutByTheCodeAndNotByTheWords(t *testing.T) {
	account, server, notes := annsAccount(Addresses{})
	server.answer = ProfileAnswer{Note: "No longer linked."}
	words := errors.New("this device no longer belongs to a player")
	for _, server.failure = range []error{words, api.Refuse(api.Busy, words)} {
		account.NewLink(func(LinkCode, error) {})
		expect(t, "profile", account.Profile(), ann)
	}
	server.failure = api.Refuse(api.Stranger, errors.New("no"))
	account.NewLink(func(LinkCode, error) {})
	expect(t, "profile of a stranger", account.Profile(), api.Profile{})
	expect(t, "notes", *notes, []string{"No longer linked."})
}

func TestALinkCodeIsGroupedAndHasACommandIfSSHIsKnown(t *testing.T) {
	for ssh, command := range map[string]string{"": "", "-p 2222 example.org": "ssh -p 2222 example.org link BCDF-GHJK-MNPQ"} {
		account, _, _ := annsAccount(Addresses{SSH: ssh})
		var got LinkCode
		account.NewLink(func(code LinkCode, _ error) { got = code })
		expect(t, "link code", got, LinkCode{Code: "BCDF-GHJK-MNPQ", Command: command})
	}
}
