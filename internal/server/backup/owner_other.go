//go:build !unix

package backup

// giveToOwner has nothing to do where new files inherit their folder's permissions.
func giveToOwner(string) error { return nil }
