// Package doctor checks how a server is hosted, and says what to do about each problem.
package doctor

import (
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"arcade/internal/server/backup"
	"arcade/internal/server/datafolder"
	"arcade/internal/server/operator"
	"arcade/internal/server/store"
)

// A Verdict is how a check came out.
type Verdict string

// The verdicts.
const (
	Fine      Verdict = "ok"
	Problem   Verdict = "PROBLEM"
	Unchecked Verdict = "-"
)

// A Finding is the result of one check.
type Finding struct {
	Verdict Verdict
	Topic   string
	Text    string // for a problem, it ends with what to do
}

func (f Finding) String() string { return fmt.Sprintf("%-8s %-12s %s", f.Verdict, f.Topic, f.Text) }

func found(verdict Verdict, topic, format string, args ...any) Finding {
	return Finding{verdict, topic, fmt.Sprintf(format, args...)}
}

// A Doctor examines one server. It contacts only the addresses in the server's setup.
type Doctor struct {
	Data       string
	Setup      operator.Setup
	Running    bool
	LookupHost func(ctx context.Context, host string) ([]string, error)
	// Roots are the trusted authorities. If it is nil, they are the system's.
	Roots *x509.CertPool
}

// Examine runs every check.
func (d Doctor) Examine(ctx context.Context) []Finding {
	var findings []Finding
	if !d.Running {
		findings = append(findings, found(Unchecked, "server", "No server is running on the data folder %s. These checks show whether one could start.", d.Data))
	}
	findings = append(findings, d.ports()...)
	findings = append(findings, d.names(ctx)...)
	findings = append(findings, d.site(ctx)...)
	if d.Running && d.Setup.SSH != "" {
		findings = append(findings, d.ssh(ctx))
	}
	findings = append(findings, d.disk(ctx), d.database(ctx))
	if d.Running && d.Setup.Backups > 0 {
		findings = append(findings, d.backups())
	}
	return findings
}

func (d Doctor) disk(ctx context.Context) Finding {
	dir := d.Data
	for !exists(dir) && dir != filepath.Dir(dir) { // the server will make the folder
		dir = filepath.Dir(dir)
	}
	trial, err := os.MkdirTemp(dir, ".doctor-")
	if err != nil {
		return found(Problem, "disk", "Nothing can be written in %s (%v). Check its permissions and free space, or choose another folder with --data.", dir, err)
	}
	os.Remove(trial)
	free, err := datafolder.FreeSpace(ctx, dir)
	if err != nil {
		return found(Problem, "disk", "The free space in %s cannot be read (%v). Check it with df.", dir, err)
	}
	if needed := backup.SpaceNeeded(d.Data); free < needed {
		return found(Problem, "disk", "%s has %d MB free, and a backup needs %d MB. Free some space, or run arcade prune.", dir, free>>20, needed>>20)
	}
	return found(Fine, "disk", "%s can be written, and has %d MB free.", dir, free>>20)
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return !errors.Is(err, fs.ErrNotExist)
}

func (d Doctor) database(ctx context.Context) Finding {
	if !exists(filepath.Join(d.Data, store.File)) {
		return found(Unchecked, "database", "There is none in %s yet. If the server keeps its data elsewhere, name that folder with --data.", d.Data)
	}
	err := store.Verify(ctx, d.Data)
	switch {
	case errors.Is(err, store.ErrNewer):
		return found(Problem, "database", "It is from a newer release. Update Arcade, or put an older backup back with arcade restore.")
	case err != nil:
		return found(Problem, "database", "It failed its check (%v). Stop the server, and put a backup back with arcade restore.", err)
	}
	return found(Fine, "database", "It is sound, and takes %d MB.", store.Size(d.Data)>>20)
}

func (d Doctor) backups() Finding {
	const overdue = 26 * time.Hour
	made := backup.Newest(d.Data)
	if time.Since(made) > overdue {
		return found(Problem, "backups", "None was made in the last day. Look for \"the daily backup failed\" in the server's log.")
	}
	return found(Fine, "backups", "The last was made %v ago.", time.Since(made).Round(time.Minute))
}
