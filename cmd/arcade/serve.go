package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"arcade/internal/server/presence"
)

// gcPercent trades memory for fewer garbage collections, since on a busy core each one delays everybody's keys.
const gcPercent = 300

// serveFlags are the flags of `arcade serve`.
type serveFlags struct {
	network networkFlags
	limits  limitFlags
	watch   watchFlags

	public, data     string
	backups          int
	logFormat        string
	message, contact string
}

func serveCommand() *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the site over HTTP or HTTPS, and the games over SSH",
		Long: "Serve the site over HTTP or HTTPS, and the games over SSH. Where no site has been built\n" +
			"in public, the one that came with this program is served. With --domain, the server gets\n" +
			"its own certificate, and so accepts the terms of the authority that issues it.\n" +
			"Each flag has an environment variable, which it overrules.",
		Example: "  arcade serve\n  arcade serve --domain arcade.example.org\n  arcade serve --http :8080 --ssh off --public /srv/arcade",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := flags.check(cmd.Flags()); err != nil {
				return usageError{err}
			}
			if os.Getenv("GOGC") == "" {
				debug.SetGCPercent(gcPercent)
			}
			signal.Ignore(syscall.SIGHUP) // which log rotation sends, and so does a closing terminal
			s := service{flags: &flags, stdout: cmd.OutOrStdout(), log: slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))}
			if flags.logFormat == "json" {
				s.log = slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), nil))
			}
			return s.run(cmd.Context())
		},
	}
	flags.register(cmd.Flags())
	return cmd
}

// defaultBackups is how many daily backups a server keeps.
const defaultBackups = 7

func (s *serveFlags) register(f *pflag.FlagSet) {
	s.network.register(f)
	s.limits.register(f)
	s.watch.register(f)
	f.StringVar(&s.public, "public", publicDir, "serve the site that was built in `DIR`")
	f.StringVar(&s.data, "data", dataDir, "keep the database, keys and daily backups in `DIR`")
	f.IntVar(&s.backups, "backups", defaultBackups, "keep `N` daily backups, or make none if N is 0")
	f.StringVar(&s.logFormat, "log-format", "text", "write the log as `text` or json")
	f.StringVar(&s.message, "motd", "", "show this `TEXT` in the lobby and on the site")
	f.StringVar(&s.contact, "contact", "", "show this `TEXT` there too, as the way to reach the operator")
}

// check completes the flags once they have been read.
func (s *serveFlags) check(f *pflag.FlagSet) (err error) {
	if err := errors.Join(s.network.check(f), s.limits.check()); err != nil {
		return err
	}
	if s.backups < 0 {
		return errors.New("--backups cannot be below zero")
	}
	if s.logFormat != "text" && s.logFormat != "json" {
		return fmt.Errorf("--log-format is text or json, not %q", s.logFormat)
	}
	for _, line := range []*string{&s.message, &s.contact} {
		*line, err = presence.CleanLine(*line)
		if err != nil {
			return fmt.Errorf("--motd and --contact: %w", err)
		}
	}
	if !f.Changed("public") && !s.watch.on {
		s.public = findSite()
	}
	return nil
}
