package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"arcade"
	"arcade/build"
)

// The folders that commands use unless they are told otherwise.
const (
	contentDir = "content"
	publicDir  = "public"
	dataDir    = "data"
)

func buildCommand() *cobra.Command {
	b, strict := newBuilder(), true
	cmd := &cobra.Command{
		Use:   "build",
		Short: "Render the manuals and the games into a static site",
		Long: "Render the manuals and the games into a static site. Where there is no folder\n" +
			"named content, the manuals built into this program are used.",
		Example: "  arcade build --out public --base-url https://example.org/arcade/",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := build.CheckBaseURL(b.BaseURL); err != nil {
				return usageError{err}
			}
			if _, err := os.Stat(b.ContentDir); errors.Is(err, fs.ErrNotExist) && !cmd.Flags().Changed("content") {
				b.Content = ownContent()
				fmt.Fprintln(cmd.ErrOrStderr(), "There is no folder named content here, so the program's own manuals are used. Name yours with --content.")
			} else {
				b.Content, err = openContent(b.ContentDir)
				if err != nil {
					return err
				}
			}
			debug.SetGCPercent(160) // nearly all that a page allocates is garbage once it is written
			began := time.Now()
			b.Lenient = !strict
			ticker := time.NewTicker(progressInterval)
			defer ticker.Stop()
			progress := showProgress(cmd.ErrOrStderr(), ticker.C)
			b.Progress = progress.set
			report, err := b.Build(cmd.Context())
			progress.stop()
			for _, warning := range report.Warnings {
				fmt.Fprintln(cmd.ErrOrStderr(), "warning:", warning)
			}
			if err == nil {
				fmt.Fprintf(cmd.ErrOrStderr(), "Built %d pages in %s: %d files, %d changed, in %v.\n",
					report.Pages, b.Out, report.Files, report.Changed, time.Since(began).Round(10*time.Millisecond))
			} else if report.DeadLinks > 0 && strict {
				err = fmt.Errorf("%w\nNothing was published. With --strict=false, dead links are only warnings", err)
			}
			return err
		},
	}
	cmd.Flags().StringVar(&b.ContentDir, "content", contentDir, "read the markdown from `DIR`")
	cmd.Flags().StringVar(&b.Out, "out", publicDir, "write the site to `DIR`")
	cmd.Flags().StringVar(&b.BaseURL, "base-url", "", "the site's `URL`, for the sitemap, link previews and 404 page")
	cmd.Flags().StringVar(&b.SSH, "ssh", "", "what follows ssh in the home page's command, such as `HOST`, or off")
	cmd.Flags().BoolVar(&b.Drafts, "drafts", false, "publish the drafts too")
	cmd.Flags().BoolVar(&strict, "strict", true, "stop at dead links; if false, they are warnings")
	cmd.Flags().BoolVar(&b.Compress, "compress", true, "write brotli and gzip copies of the scripts, styles and games")
	return cmd
}

func newBuilder() *build.Builder {
	return &build.Builder{Source: arcade.Source, Games: games, Tools: tools}
}

func openContent(dir string) (fs.FS, error) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder of markdown: name one with --content", dir)
	}
	return os.DirFS(dir), nil
}

func ownContent() fs.FS {
	content, _ := fs.Sub(arcade.Content, contentDir) // fails only for a malformed name
	return content
}
