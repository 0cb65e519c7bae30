package inprocess

import "arcade/internal/api"

func (s *Server) Clubs(reply func([]api.ClubHeading, error)) {
	request(s, reply, func() ([]api.ClubHeading, error) {
		if err := s.Visitor.Allowance.AdmitRead(); err != nil {
			return nil, err
		}
		return s.Visitor.Clubs.List(s.Context)
	})
}

func (s *Server) Club(code string, reply func(api.Club, error)) {
	request(s, reply, func() (api.Club, error) {
		if err := s.Visitor.Allowance.AdmitRead(); err != nil {
			return api.Club{}, err
		}
		return s.Visitor.Clubs.Standings(s.Context, code)
	})
}

func (s *Server) NewClub(name string, reply func(api.NewCode, error)) {
	request(s, reply, func() (api.NewCode, error) { return newCode(s.Visitor.Clubs.Create(s.Context, name)) })
}

func (s *Server) JoinClub(code string, reply func(api.Club, error)) {
	request(s, reply, func() (api.Club, error) { return s.Visitor.Clubs.Join(s.Context, code) })
}

func (s *Server) LeaveClub(code string, reply func([]api.ClubHeading, error)) {
	request(s, reply, func() ([]api.ClubHeading, error) { return s.Visitor.Clubs.Leave(s.Context, code) })
}

func (s *Server) RemoveMember(code string, memberID int64, reply func(api.Club, error)) {
	request(s, reply, func() (api.Club, error) { return s.Visitor.Clubs.Remove(s.Context, code, memberID) })
}

func (s *Server) ReplaceClubCode(code string, reply func(api.NewCode, error)) {
	request(s, reply, func() (api.NewCode, error) { return newCode(s.Visitor.Clubs.ReplaceCode(s.Context, code)) })
}
