package limits

import "arcade/internal/server/subnet"

func (r *Rates) Remembers(address string) bool {
	return r.submissions.buckets[bucket{network: subnet.Of(address)}] != nil
}
