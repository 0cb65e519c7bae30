// Package e2e tests the arcade as its users have it: the built command, in a
// real Chromium and through OpenSSH's client.
//
// The tests need both programs, and fail without them. `make test` installs
// them where it can; CHROME names a browser that is not on the PATH.
package e2e
