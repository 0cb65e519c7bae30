// Package e2e tests the arcade as its users have it: the built command, in a
// real Chromium and Firefox, and through OpenSSH's client.
//
// The tests need those programs, and fail without them. `make test` installs
// them where it can; CHROME and FIREFOX name browsers that are not on the PATH.
// The test in WebKit has the build tag webkit, and `make webkit` runs it.
package e2e
