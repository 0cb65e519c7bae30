package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"arcade/build"
	"arcade/internal/server"
	"arcade/internal/server/httpapi"
	"arcade/internal/server/limits"
	"arcade/internal/server/static"
	"arcade/internal/server/store"
	"arcade/ssh"
)

// off, as an address, disables a server.
const off = "off"

// blockListFile lies in the data folder, if the operator has made one.
const blockListFile = "blocked-names.txt"

// A service is `arcade serve` with its flags read.
type service struct {
	httpAddr, sshAddr     string
	public, data, content string
	watch, drafts, strict bool
	limits                ssh.Limits
	perAddress            limits.Config
	savesMB               int
	asideMB, growthMB     int
	newPlayers            int
	trusted               []string
	metricsAddr           string
	logFormat             string
	message, contact      string

	proxies []netip.Prefix // trusted, once read
	server  *server.Server

	stdout io.Writer
	log    *slog.Logger
}

func serveCommand() *cobra.Command {
	s := service{limits: ssh.DefaultLimits}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the site over HTTP and the games over SSH",
		Long: "Serve the site over HTTP and the games over SSH. Where no site has been built in\n" +
			"public, the one that came with this program is served. Each flag has an\nenvironment variable, which it overrules.",
		Example: "  arcade serve\n  arcade serve --http :8080 --ssh off --public /srv/arcade",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := s.check(); err != nil {
				return usageError{err}
			}
			if !cmd.Flags().Changed("public") && !s.watch {
				s.public = findSite()
			}
			s.stdout, s.log = cmd.OutOrStdout(), slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
			if s.logFormat == "json" {
				s.log = slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), nil))
			}
			return s.run(cmd.Context())
		},
	}
	f := cmd.Flags()
	f.StringVar(&s.httpAddr, "http", "127.0.0.1:8080", "serve the site at `ADDR`, or off")
	f.StringVar(&s.sshAddr, "ssh", "127.0.0.1:2222", "serve SSH at `ADDR`, or off")
	f.StringVar(&s.public, "public", publicDir, "serve the site that was built in `DIR`")
	f.StringVar(&s.data, "data", dataDir, "keep the database and the SSH host key in `DIR`")
	f.BoolVar(&s.watch, "watch", false, "rebuild the site and reload the browser when the content changes")
	f.StringVar(&s.content, "content", contentDir, "with --watch, read the markdown from `DIR`")
	f.BoolVar(&s.drafts, "drafts", false, "with --watch, publish the drafts too")
	f.BoolVar(&s.strict, "strict", true, "with --watch, stop at dead links; if false, they are warnings")
	f.DurationVar(&s.limits.Handshake, "handshake-timeout", s.limits.Handshake, "time for an SSH client to log in, with its questions to the visitor")
	f.DurationVar(&s.limits.Idle, "idle-timeout", s.limits.Idle, "time without input that ends an SSH visit")
	f.IntVar(&s.limits.Connections, "max-connections", s.limits.Connections, "most SSH connections")
	f.IntVar(&s.limits.PerAddress, "max-per-address", s.limits.PerAddress, "most SSH connections from one address")
	f.IntVar(&s.limits.Channels, "max-channels", s.limits.Channels, "most channels on one SSH connection")
	f.IntVar(&s.savesMB, "max-saves-mb", int(store.DefaultQuotas.Total>>20), "most megabytes stored: saves, codes, entries and players")
	f.IntVar(&s.asideMB, "max-aside-mb", int(store.DefaultQuotas.Aside>>20), "most megabytes set aside for one player")
	f.IntVar(&s.growthMB, "max-growth-mb", int(store.DefaultQuotas.Growth>>20), "most megabytes that one address may add in a day")
	f.IntVar(&s.newPlayers, "max-new-players", store.DefaultQuotas.NewPlayers, "most new players a day from one address")
	f.IntVar(&s.perAddress.Sockets, "max-sockets", limits.Defaults.Sockets, "most live sockets from one address")
	f.IntVar(&s.perAddress.RacesPerHour, "max-races", limits.Defaults.RacesPerHour, "most races an hour from one address")
	f.IntVar(&s.perAddress.Submissions, "max-submissions", limits.Defaults.Submissions, "most scores, imports, names and codes a minute from one address")
	f.StringSliceVar(&s.trusted, "trust-proxy", nil, "believe X-Forwarded-For from the proxies in `CIDR`; may be repeated")
	f.StringVar(&s.metricsAddr, "metrics", off, "serve /metrics for Prometheus at `ADDR`")
	f.StringVar(&s.logFormat, "log-format", "text", "write the log as `text` or json")
	f.StringVar(&s.message, "motd", "", "show this `TEXT` in the lobby and on the site")
	f.StringVar(&s.contact, "contact", "", "show this `TEXT` there too, as the way to reach the operator")
	return cmd
}

func (s *service) check() error {
	for _, addr := range []string{s.httpAddr, s.sshAddr, s.metricsAddr} {
		if _, _, err := net.SplitHostPort(addr); err != nil && addr != off {
			return fmt.Errorf("an address is HOST:PORT, :PORT or off, not %q", addr)
		}
	}
	if s.httpAddr == off && s.sshAddr == off {
		return errors.New("with both --http and --ssh off there is nothing to serve")
	}
	if l := s.limits; min(l.Handshake, l.Idle) <= 0 || min(l.Connections, l.PerAddress, l.Channels, s.savesMB, s.perAddress.Submissions, s.asideMB, s.growthMB, s.newPlayers, s.perAddress.Sockets, s.perAddress.RacesPerHour) <= 0 {
		return errors.New("each timeout and limit must be above zero")
	}
	if s.logFormat != "text" && s.logFormat != "json" {
		return fmt.Errorf("--log-format is text or json, not %q", s.logFormat)
	}
	for _, line := range []*string{&s.message, &s.contact} {
		*line = strings.Join(strings.Fields(*line), " ")
		if utf8.RuneCountInString(*line) > 200 || !utf8.ValidString(*line) || strings.ContainsFunc(*line, unicode.IsControl) {
			return errors.New("--motd and --contact are each at most 200 characters of plain text")
		}
	}
	for _, text := range s.trusted {
		network, err := netip.ParsePrefix(text)
		if address, addrErr := netip.ParseAddr(text); addrErr == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return fmt.Errorf("--trust-proxy takes an address or a network, such as 127.0.0.1/32, not %q", text)
		}
		s.proxies = append(s.proxies, network)
	}
	return nil
}

// run starts each part in turn, and stops them all if one fails.
func (s *service) run(ctx context.Context) error {
	if _, err := os.Stat(filepath.Join(s.public, "index.html")); err != nil && s.httpAddr != off && !s.watch {
		return fmt.Errorf("there is no site in %s: run arcade build, or name its folder with --public", s.public)
	}
	lock, err := store.Lock(s.data) // before Open, which would migrate the other server's database
	if err != nil {
		return err
	}
	defer lock.Close()
	db, err := store.Open(ctx, s.data)
	if err != nil {
		return err
	}
	defer db.Close()
	db.Quotas = store.Quotas{Total: int64(s.savesMB) << 20, Aside: int64(s.asideMB) << 20, Growth: int64(s.growthMB) << 20, NewPlayers: s.newPlayers}
	s.server = server.New(games, db, s.perAddress, s.log)
	s.server.Message, s.server.Contact, s.server.Accounts.Names.BlockList = s.message, s.contact, filepath.Join(s.data, blockListFile)

	listeners := map[string]net.Listener{}
	for _, server := range []struct{ flag, addr string }{{"--http", s.httpAddr}, {"--metrics", s.metricsAddr}, {"--ssh", s.sshAddr}} {
		if server.addr == off {
			continue
		}
		listener, err := net.Listen("tcp", server.addr)
		if err != nil {
			return fmt.Errorf("%w; choose another address with %s, or turn it off with %[2]s off", err, server.flag)
		}
		defer listener.Close()
		listeners[server.flag] = listener
	}

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { s.server.Run(ctx); return nil })
	handler := http.NewServeMux()
	handler.Handle("/", static.Handler(s.public))
	handler.Handle("/api/", httpapi.Handler(s.server, s.proxies))

	if s.watch {
		err = s.startWatch(ctx, group, handler)
	}
	s.server.Addresses = s.addresses(listeners["--http"], listeners["--ssh"])
	if err == nil && s.httpAddr != off {
		s.startHTTP(ctx, group, handler, listeners["--http"], "Site:  http://%s/\n")
	}
	if err == nil && s.metricsAddr != off {
		metrics := http.NewServeMux()
		metrics.Handle("GET /metrics", s.server.Metrics.Handler())
		s.startHTTP(ctx, group, metrics, listeners["--metrics"], "Metrics: http://%s/metrics\n")
	}
	if err == nil && s.sshAddr != off {
		err = s.startSSH(ctx, group, listeners["--ssh"])
	}
	if err != nil {
		stop()
	}
	return errors.Join(err, group.Wait())
}

// startWatch returns once the first build has been tried.
func (s *service) startWatch(ctx context.Context, group *errgroup.Group, handler *http.ServeMux) (err error) {
	b := newBuilder()
	b.ContentDir, b.Out, b.Live, b.Drafts, b.Lenient = s.content, s.public, true, s.drafts, !s.strict
	b.Content, err = openContent(s.content)
	if err != nil {
		return err
	}
	reloader := new(static.Reloader)
	handler.Handle("GET "+static.ReloadPath, reloader)
	first, tried := context.WithCancel(ctx)
	group.Go(func() error {
		defer tried()
		return b.Watch(ctx, func(report build.Report, err error) {
			defer tried()
			for _, warning := range report.Warnings {
				s.log.Warn(warning.Error())
			}
			if err != nil {
				for fault := range strings.SplitSeq(err.Error(), "\n") {
					s.log.Error("the build failed, and the last site stands", "error", fault)
				}
			} else if s.log.Info("built", "pages", report.Pages, "changed", report.Changed); report.Changed > 0 {
				reloader.Announce()
			}
		})
	})
	<-first.Done()
	return nil
}

func (s *service) startHTTP(ctx context.Context, group *errgroup.Group, handler http.Handler, listener net.Listener, announcement string) {
	server := httpapi.NewServer(handler)
	server.BaseContext = func(net.Listener) context.Context { return ctx }
	server.ErrorLog = slog.NewLogLogger(s.log.Handler(), slog.LevelWarn)
	group.Go(func() error {
		if err := server.Serve(listener); err != http.ErrServerClosed {
			return err
		}
		return nil
	})
	group.Go(func() error {
		<-ctx.Done()
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
		defer cancel()
		server.Shutdown(grace)
		return server.Close()
	})
	fmt.Fprintf(s.stdout, announcement, net.JoinHostPort(reachable(listener)))
}

func (s *service) startSSH(ctx context.Context, group *errgroup.Group, listener net.Listener) error {
	server, err := ssh.NewServer(ssh.Config{Games: gamesIn(s.public), Originals: originals, Manuals: manualsIn(s.public), Arcade: s.server, DataDir: s.data, Limits: s.limits, Log: s.log})
	if err != nil {
		return err
	}
	group.Go(func() error { return server.Serve(ctx, listener) })
	host, port := reachable(listener)
	fmt.Fprintf(s.stdout, "SSH:   ssh -p %s %s   (listening on %s, host key %s)\n", port, host, listener.Addr(), server.Fingerprint())
	return nil
}

// reachable returns an address at which this machine can reach a listener.
func reachable(listener net.Listener) (host, port string) {
	host, port, _ = net.SplitHostPort(listener.Addr().String())
	if net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return host, port
}
