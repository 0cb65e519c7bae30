package main

import (
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"arcade/internal/server"
	"arcade/internal/server/backup"
	"arcade/internal/server/certificate"
	"arcade/internal/server/datafolder"
	"arcade/internal/server/doctor"
	"arcade/internal/server/httpapi"
	"arcade/internal/server/operator"
	"arcade/internal/server/static"
	"arcade/internal/server/store"
	"arcade/ssh"
)

// A service is a running `arcade serve`.
type service struct {
	flags  *serveFlags
	stdout io.Writer
	log    *slog.Logger

	server    *server.Server
	listeners map[string]net.Listener // by flag
	setup     operator.Setup
	parts     *errgroup.Group
}

// run serves until the context ends, or until one part fails.
func (s *service) run(ctx context.Context) error {
	f := s.flags
	if _, err := os.Stat(filepath.Join(f.public, "index.html")); err != nil && f.network.servesSite() && !f.watch.on {
		return fmt.Errorf("there is no site in %s: run arcade build, or name its folder with --public", f.public)
	}
	lock, err := store.Lock(f.data) // before Open, which would migrate the other server's database
	if err != nil {
		return err
	}
	defer lock.Close()
	db, err := store.Open(ctx, f.data)
	if err != nil {
		return err
	}
	defer db.Close()
	db.Quotas = f.limits.quotas()
	s.server = server.New(games, db, f.limits.perAddress, s.log)
	s.server.Now = serverClock(f.data)
	s.server.Contact = f.contact
	s.server.Accounts.Names.BlockList = filepath.Join(f.data, datafolder.BlockList)
	s.server.Accounts.BackupDays = f.backups

	defer s.closeListeners()
	if err := s.listen(); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s.parts, ctx = errgroup.WithContext(ctx)
	err = s.start(ctx)
	if err != nil {
		stop()
	}
	return errors.Join(err, s.parts.Wait())
}

func (s *service) listen() error {
	s.listeners = map[string]net.Listener{}
	bound := s.flags.network.listeners()
	for i, wanted := range bound {
		listener, err := net.Listen("tcp", wanted.Address)
		if err != nil {
			return fmt.Errorf("%w; %s", err, doctor.PortAdvice(wanted, err))
		}
		s.listeners[wanted.Flag] = listener
		bound[i].Address = listener.Addr().String()
	}
	s.setup = s.flags.network.setup(bound)
	s.setup.Backups = s.flags.backups
	s.setup.ProbePath = "api/probe/" + rand.Text()
	return nil
}

func (s *service) closeListeners() {
	for _, listener := range s.listeners {
		listener.Close()
	}
}

// start prepares every part before it lets a visitor in.
func (s *service) start(ctx context.Context) error {
	f, site := s.flags, http.NewServeMux()
	site.Handle("/", static.Handler(f.public))
	site.Handle("/api/", httpapi.Handler(s.server, f.network.proxies))
	site.Handle("GET /healthz", s.server.Health())
	site.Handle("GET /"+s.setup.ProbePath, httpapi.Probe(f.network.proxies))
	if f.watch.on {
		if err := s.startWatch(ctx, site); err != nil {
			return err
		}
	}
	s.setAddresses()
	terminals, err := s.newSSH()
	if err != nil {
		return err
	}
	if err := s.startCommands(ctx); err != nil {
		return err
	}

	s.parts.Go(func() error { s.server.Run(ctx); return nil })
	if f.backups > 0 {
		daily := backup.Daily{Data: f.data, Keep: f.backups, Metrics: s.server.Metrics, Log: s.log}
		s.parts.Go(func() error { daily.Run(ctx); return nil })
	}
	if f.network.domain != "" {
		s.startHTTPS(ctx, site)
	} else if listener := s.listeners["--http"]; listener != nil {
		s.startHTTP(ctx, site, listener)
		fmt.Fprintf(s.stdout, "Site:  http://%s/\n", fromHere(listener.Addr().String()))
	}
	if f.network.domain == "" && s.setup.URL != "" {
		fmt.Fprintf(s.stdout, "Public: %s\n", s.setup.URL)
	}
	if listener := s.listeners["--metrics"]; listener != nil {
		metrics := http.NewServeMux()
		metrics.Handle("GET /metrics", s.server.Metrics.Handler())
		s.startHTTP(ctx, metrics, listener)
		fmt.Fprintf(s.stdout, "Metrics: http://%s/metrics\n", fromHere(listener.Addr().String()))
	}
	if listener := s.listeners["--ssh"]; listener != nil {
		s.parts.Go(func() error { return terminals.Serve(ctx, listener) })
		host, port, _ := net.SplitHostPort(fromHere(listener.Addr().String()))
		fmt.Fprintf(s.stdout, "SSH:   ssh -p %s %s   (listening on %s, host key %s)\n", port, host, listener.Addr(), s.setup.HostKey)
	}
	if s.setup.SSH != "" {
		fmt.Fprintf(s.stdout, "Public: ssh %s\n", sshArguments(s.setup.SSH))
	}
	return nil
}

// setAddresses tells the server what to hand out, and the operator what it cannot.
func (s *service) setAddresses() {
	at := invitations(s.setup, s.flags.public)
	s.server.Addresses, s.server.PublicURL, s.server.Public = at, s.setup.URL, s.setup.Public
	if s.setup.Public && at.Site == "" && s.flags.network.servesSite() {
		s.log.Warn("the site's public address is not known, so invitations from terminals have a code and no link: set --url or --domain")
	}
	if s.setup.Public && at.SSH == "" && s.listeners["--ssh"] != nil {
		s.log.Warn("the public address of SSH is not known, so invitations have no ssh command: set --ssh-host or --domain")
	}
}

// newSSH returns nil if SSH is off.
func (s *service) newSSH() (*ssh.Server, error) {
	if s.listeners["--ssh"] == nil {
		return nil, nil
	}
	f := s.flags
	terminals, err := ssh.NewServer(ssh.Config{
		Games: gamesIn(f.public), Originals: originals, Manuals: manualsIn(f.public),
		Arcade: s.server, DataDir: f.data, Limits: f.limits.ssh, Log: s.log,
	})
	if err == nil {
		s.setup.HostKey = terminals.Fingerprint()
	}
	return terminals, err
}

// startCommands takes the operator's commands, such as `arcade who`.
func (s *service) startCommands(ctx context.Context) error {
	commands := &operator.Commands{Server: s.server, Data: s.flags.data, Setup: s.setup, DefaultMessage: s.flags.message}
	if err := commands.LoadMessage(); err != nil {
		return err
	}
	if s.flags.message != "" && s.server.Notices.Message() != s.flags.message {
		s.log.Warn("--motd is not shown, because arcade motd has set another message: run arcade motd --reset to show it")
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	handler, withdraw, err := commands.Publish(listener.Addr())
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	s.parts.Go(func() error { <-ctx.Done(); withdraw(); return nil })
	s.startHTTP(ctx, handler, listener)
	return nil
}

func (s *service) startHTTPS(ctx context.Context, site http.Handler) {
	source := certificate.New(s.setup.Domain, s.flags.network.authority, s.flags.data)
	if listener := s.listeners["--http"]; listener != nil {
		plain := http.NewServeMux()
		plain.Handle("/", source.Redirect(s.setup.URL))
		plain.Handle("GET /healthz", site) // for a monitor on this machine, which does not ask by the domain's name
		s.startHTTP(ctx, plain, listener)
		defer fmt.Fprintf(s.stdout, "Redirect: http://%s/\n", fromHere(listener.Addr().String()))
	}
	listener := s.listeners["--https"]
	s.startHTTP(ctx, site, tls.NewListener(listener, source.TLSConfig()))
	fmt.Fprintf(s.stdout, "Site:  %s   (listening on %s)\n", s.setup.URL, listener.Addr())
	go source.Obtain(ctx, s.log) // not one of the parts, because an order cannot be called off and must not delay a shutdown
}

func (s *service) startHTTP(ctx context.Context, handler http.Handler, listener net.Listener) {
	s.parts.Go(func() error { return httpapi.Serve(ctx, listener, handler, s.log) })
}
