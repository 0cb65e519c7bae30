// Package datafolder names what a server keeps in its data folder, beside the database.
package datafolder

import (
	"context"

	"github.com/shirou/gopsutil/v4/disk"
)

// The files and folders. Each is made when it is first needed.
const (
	HostKey      = "ssh_host_ed25519_key"
	BlockList    = "blocked-names.txt" // written by the operator
	Message      = "motd.txt"          // written by `arcade motd`
	Certificates = "certificates"
	Backups      = "backups"
	Control      = "control.json" // how the operator's commands reach the running server
)

// FreeSpace returns how many bytes can still be written to the disk that holds a folder.
func FreeSpace(ctx context.Context, dir string) (int64, error) {
	usage, err := disk.UsageWithContext(ctx, dir)
	if err != nil {
		return 0, err
	}
	return int64(usage.Free), nil
}
