package api

import "errors"

// A Code is the kind of a refusal. Clients act on it, and never on a status or on the words.
type Code string

// The codes.
const (
	Invalid     Code = "invalid"     // asking again will not help
	Missing     Code = "missing"     // there is no such thing
	Repeated    Code = "repeated"    // it has been done already, perhaps by another
	Stale       Code = "stale"       // it has changed since it was read
	Practice    Code = "practice"    // it is not the first attempt at a daily board
	Locked      Code = "locked"      // it shows a board of today that the visitor has yet to play
	Stranger    Code = "stranger"    // it is for players, and this device is no player's
	Banned      Code = "banned"      // by the operator
	TooLarge    Code = "too_large"   // it is over a limit of size
	TooOften    Code = "too_often"   // ask again in a minute
	TooMany     Code = "too_many"    // the visitor has too much open at once
	OverQuota   Code = "over_quota"  // the visitor has stored too much
	Busy        Code = "busy"        // ask again soon
	Unavailable Code = "unavailable" // ask again later
)

// Codes lists every code.
var Codes = [...]Code{Invalid, Missing, Repeated, Stale, Practice, Locked, Stranger, Banned, TooLarge, TooOften, TooMany, OverQuota, Busy, Unavailable}

// A Refusal is the server's reason for not doing something. It is both a Go
// error and the body of any HTTP answer that is not a success.
type Refusal struct {
	Message string `json:"error"` // for people to read
	Code    Code   `json:"code"`
	// Entered says that a score is refused because it is in its table already,
	// as when the answer to an earlier try was lost.
	Entered bool `json:"entered,omitempty"`
	// Cause is the server's own error, if there is one. It is not sent.
	Cause error `json:"-"`
}

// Refuse returns a refusal in the words of an error.
func Refuse(code Code, cause error) *Refusal {
	return &Refusal{Message: cause.Error(), Code: code, Cause: cause}
}

func (r *Refusal) Error() string { return r.Message }
func (r *Refusal) Unwrap() error { return r.Cause }

// CodeOf returns the code of a refusal, or "" for nil and for any other error.
func CodeOf(err error) Code {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Code
	}
	return ""
}
