package limits

func (r *Rates) Remembers(address string) bool {
	return r.submissions.byNetwork[Network(address)] != nil
}
