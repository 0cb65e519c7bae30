package main

import (
	"context"
	"log/slog"
	"net/http"
	"strings"

	"github.com/spf13/pflag"

	"arcade/build"
	"arcade/internal/server/static"
)

// watchFlags are for an author, whose site is rebuilt while it is served.
type watchFlags struct {
	on, drafts, strict bool
	content            string
}

func (w *watchFlags) register(f *pflag.FlagSet) {
	f.BoolVar(&w.on, "watch", false, "rebuild the site and reload the browser when the content changes")
	f.StringVar(&w.content, "content", contentDir, "with --watch, read the markdown from `DIR`")
	f.BoolVar(&w.drafts, "drafts", false, "with --watch, publish the drafts too")
	f.BoolVar(&w.strict, "strict", true, "with --watch, stop at dead links; if false, they are warnings")
}

// startWatch returns once the first build has been tried.
func (s *service) startWatch(ctx context.Context, site *http.ServeMux) (err error) {
	b, flags := newBuilder(), s.flags.watch
	b.ContentDir, b.Out, b.Live, b.Drafts, b.Lenient = flags.content, s.flags.public, true, flags.drafts, !flags.strict
	b.Content, err = openContent(flags.content)
	if err != nil {
		return err
	}
	reloader := new(static.Reloader)
	site.Handle("GET "+static.ReloadPath, reloader)
	first, tried := context.WithCancel(ctx)
	s.parts.Go(func() error {
		defer tried()
		return b.Watch(ctx, func(report build.Report, err error) {
			defer tried()
			logBuild(s.log, report, err)
			if err == nil && report.Changed > 0 {
				reloader.Announce()
			}
		})
	})
	<-first.Done()
	return nil
}

func logBuild(log *slog.Logger, report build.Report, err error) {
	for _, warning := range report.Warnings {
		log.Warn(warning.Error())
	}
	if err == nil {
		log.Info("built", "pages", report.Pages, "changed", report.Changed)
		return
	}
	for fault := range strings.SplitSeq(err.Error(), "\n") {
		log.Error("the build failed, and the last site stands", "error", fault)
	}
}
