package inprocess

import (
	"cmp"
	"errors"
	"strconv"

	"arcade/internal/api"
	"arcade/internal/client/online"
	"arcade/internal/server/store"
	"arcade/internal/server/world"
)

// change makes a change to the player, and replies with the profile as it then is.
func (s *Server) change(reply func(online.ProfileAnswer, error), do func(world.Account) (note string, err error)) {
	renameAndReply := func(answer online.ProfileAnswer, err error) {
		if err == nil {
			s.Terminal.Renamed(answer.Profile.Name)
		}
		reply(answer, err)
	}
	request(s, renameAndReply, func() (answer online.ProfileAnswer, err error) {
		account, err := s.Visitor.Account()
		if err != nil {
			return answer, err
		}
		answer.Note, err = do(account)
		if err != nil {
			return answer, err
		}
		answer.Profile, err = profileOf(account)
		return answer, err
	})
}

func profileOf(account world.Account) (api.Profile, error) {
	stored, err := account.Profile()
	if errors.Is(err, store.ErrDropped) { // perhaps by the change that has just been made
		return api.Profile{}, nil
	}
	profile := api.Profile{ID: stored.ID, Name: stored.Name, LostName: stored.LostName, Watchable: stored.Watchable}
	for _, device := range stored.Devices {
		profile.Devices = append(profile.Devices, api.Device(device))
	}
	return profile, err
}

func (s *Server) Profile(reply func(online.ProfileAnswer, error)) {
	s.change(reply, func(world.Account) (string, error) { return "", nil })
}

func (s *Server) Claim(name string, reply func(online.ProfileAnswer, error)) {
	s.change(reply, func(account world.Account) (string, error) { return "", account.Claim(name) })
}

func (s *Server) Link(code string, reply func(online.ProfileAnswer, error)) {
	s.change(reply, func(account world.Account) (string, error) { return account.Link(code) })
}

func (s *Server) Unlink(deviceID int64, reply func(online.ProfileAnswer, error)) {
	s.change(reply, func(account world.Account) (string, error) {
		return "", account.Unlink(strconv.FormatInt(deviceID, 10))
	})
}

func (s *Server) Forget(reply func(online.ProfileAnswer, error)) {
	s.change(reply, func(account world.Account) (string, error) { return "", account.Forget() })
}

func (s *Server) NewLink(reply func(api.NewCode, error)) {
	request(s, reply, func() (api.NewCode, error) {
		account, err := s.Visitor.Account()
		if err != nil {
			return api.NewCode{}, err
		}
		return newCode(account.NewLink())
	})
}

func (s *Server) ExportPlayer(reply func(string, error)) {
	request(s, reply, func() (string, error) {
		host := cmp.Or(s.World.Addresses.SSH, "HOST")
		return "A terminal cannot take a file. In another, run:\nssh " + host + " export --all > arcade-player.json", nil
	})
}
