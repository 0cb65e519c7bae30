package inprocess

import (
	"cmp"
	"errors"
	"strconv"

	"arcade/internal/api"
	"arcade/internal/client/online"
	"arcade/internal/server/accounts"
	"arcade/internal/server/store"
)

// change makes a change to the player, and replies with the profile as it then is.
func (s *Server) change(reply func(online.ProfileAnswer, error), do func(accounts.Account) (note string, err error)) {
	renameAndReply := func(answer online.ProfileAnswer, err error) {
		if err == nil {
			s.Terminal.Renamed(answer.Profile.Name)
		}
		reply(answer, err)
	}
	request(s, renameAndReply, func() (answer online.ProfileAnswer, err error) {
		account, err := s.Visitor.Device.Account()
		if err != nil {
			return answer, err
		}
		answer.Note, err = do(account)
		if err != nil {
			return answer, err
		}
		answer.Profile, err = account.Profile(s.Context)
		if errors.Is(err, store.ErrDropped) { // perhaps by the change that has just been made
			return online.ProfileAnswer{Note: answer.Note}, nil
		}
		return answer, err
	})
}

func (s *Server) Profile(reply func(online.ProfileAnswer, error)) {
	s.change(reply, func(accounts.Account) (string, error) { return "", nil })
}

func (s *Server) Claim(name string, reply func(online.ProfileAnswer, error)) {
	s.change(reply, func(account accounts.Account) (string, error) { return "", account.Claim(s.Context, name) })
}

func (s *Server) Link(code string, reply func(online.ProfileAnswer, error)) {
	s.change(reply, func(account accounts.Account) (string, error) { return account.Link(s.Context, code) })
}

func (s *Server) Unlink(deviceID int64, reply func(online.ProfileAnswer, error)) {
	s.change(reply, func(account accounts.Account) (string, error) {
		return "", account.Unlink(s.Context, strconv.FormatInt(deviceID, 10))
	})
}

func (s *Server) Forget(reply func(online.ProfileAnswer, error)) {
	s.change(reply, func(account accounts.Account) (string, error) { return "", account.Forget(s.Context) })
}

func (s *Server) NewLink(reply func(api.NewCode, error)) {
	request(s, reply, func() (api.NewCode, error) {
		account, err := s.Visitor.Device.Account()
		if err != nil {
			return api.NewCode{}, err
		}
		return newCode(account.NewLink(s.Context))
	})
}

func (s *Server) ExportPlayer(reply func(string, error)) {
	request(s, reply, func() (string, error) {
		host := cmp.Or(s.Arcade.Addresses.SSH, "HOST")
		return "A terminal cannot take a file. In another, run:\nssh " + host + " export --all > arcade-player.json", nil
	})
}
