package main

import (
	"errors"

	"github.com/spf13/pflag"

	"arcade/internal/server/limits"
	"arcade/internal/server/store"
	"arcade/ssh"
)

// limitFlags bound what visitors can take from a server.
type limitFlags struct {
	ssh                        ssh.Limits
	perAddress                 limits.Config
	savesMB, asideMB, growthMB int
	newPlayers                 int
}

func (l *limitFlags) register(f *pflag.FlagSet) {
	l.ssh, l.perAddress = ssh.DefaultLimits, limits.Defaults
	f.DurationVar(&l.ssh.Handshake, "handshake-timeout", l.ssh.Handshake, "time for an SSH client to log in, with its questions to the visitor")
	f.DurationVar(&l.ssh.Idle, "idle-timeout", l.ssh.Idle, "time without input that ends an SSH visit")
	f.IntVar(&l.ssh.Connections, "max-connections", l.ssh.Connections, "most SSH connections")
	f.IntVar(&l.ssh.PerAddress, "max-per-address", l.ssh.PerAddress, "most SSH connections from one address")
	f.IntVar(&l.ssh.Channels, "max-channels", l.ssh.Channels, "most channels on one SSH connection")
	f.IntVar(&l.savesMB, "max-saves-mb", int(store.DefaultQuotas.Total>>20), "most megabytes stored: saves, codes, entries and players")
	f.IntVar(&l.asideMB, "max-aside-mb", int(store.DefaultQuotas.Aside>>20), "most megabytes set aside for one player")
	f.IntVar(&l.growthMB, "max-growth-mb", int(store.DefaultQuotas.Growth>>20), "most megabytes that one address may add in a day")
	f.IntVar(&l.newPlayers, "max-new-players", store.DefaultQuotas.NewPlayers, "most new players a day from one address")
	f.IntVar(&l.perAddress.Sockets, "max-sockets", limits.Defaults.Sockets, "most live sockets from one address")
	f.IntVar(&l.perAddress.RacesPerHour, "max-races", limits.Defaults.RacesPerHour, "most races an hour for one player, or for the guests at one address")
	f.IntVar(&l.perAddress.Submissions, "max-submissions", limits.Defaults.Submissions, "most scores, imports, names and codes a minute for one player, or for the guests at one address")
}

func (l *limitFlags) check() error {
	least := min(l.ssh.Connections, l.ssh.PerAddress, l.ssh.Channels, l.savesMB, l.asideMB, l.growthMB, l.newPlayers,
		l.perAddress.Submissions, l.perAddress.Sockets, l.perAddress.RacesPerHour)
	if least <= 0 || min(l.ssh.Handshake, l.ssh.Idle) <= 0 {
		return errors.New("each timeout and limit must be above zero")
	}
	return nil
}

func (l *limitFlags) quotas() store.Quotas {
	quotas := store.DefaultQuotas
	quotas.Total, quotas.Aside, quotas.Growth = int64(l.savesMB)<<20, int64(l.asideMB)<<20, int64(l.growthMB)<<20
	quotas.NewPlayers = l.newPlayers
	return quotas
}
