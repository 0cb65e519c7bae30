// Package api is all that a client and the server say to each other: the JSON of
// the HTTP API and of the spectator's socket, and the codes of refusals. The
// messages of a race are in the package race. docs/api.md lists the routes.
//
// After changing a type, run "go generate ./internal/client/bridge", which writes
// the same types for the browser in site/web/api_gen.ts. A list is never nil in
// an answer, because the browser expects [] and not null.
//
// This package is linked into wasm, and so leaves out fmt, os, time and encoding/json.
package api

// About is the answer to GET api/about.json. On a static host it is a file in which Server is false.
type About struct {
	Server  bool   `json:"server"`
	Message string `json:"message,omitempty"` // from the operator
	Contact string `json:"contact,omitempty"`
	SSH     string `json:"ssh,omitempty"`    // what follows "ssh" on a command line
	URL     string `json:"url,omitempty"`    // of the site, if the operator has given one
	Public  bool   `json:"public,omitempty"` // other machines can reach the server
}

// A NewCode is the answer to a request that makes a transfer, a link or a race.
type NewCode struct {
	Code string `json:"code"`
}
