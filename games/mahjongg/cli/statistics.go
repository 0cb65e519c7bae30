package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"arcade/games/mahjongg/profile"
	"arcade/internal/atomicfile"
	"arcade/internal/charset"
	"arcade/internal/game"
)

// A statisticsFile is a [player.Storage] for a profile alone.
type statisticsFile string

// maxStatistics is twenty times the size of a profile with every board in it.
const maxStatistics = 8 << 20

func (f statisticsFile) Load(string) (string, error) {
	data, err := readUpTo(string(f), maxStatistics)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil
	case err != nil:
		return "", err
	case len(data) > maxStatistics:
		return "", fmt.Errorf("%s is over 8 MB, the limit for statistics", f)
	}
	text, err := charset.Text(data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", f, err)
	}
	return text, nil
}

func (f statisticsFile) Swap(item, old, text string) (bool, error) {
	stored, err := f.Load(item)
	if err != nil || stored != old {
		return false, err
	}
	err = f.write(text)
	return err == nil, err
}

// write keeps the file's permissions, and any link to it.
func (f statisticsFile) write(text string) error {
	name, perm := string(f), fs.FileMode(0o644)
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	if info, err := os.Stat(name); err == nil {
		perm = info.Mode().Perm()
		if !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not an ordinary file", f)
		}
	}
	return atomicfile.Write(name, []byte(text), perm)
}

// read returns the profile, and the text that it was read from.
func (f statisticsFile) read(mayBeNew bool) (*profile.Profile, string, error) {
	if _, err := os.Stat(string(f)); err != nil && !mayBeNew {
		return nil, "", err
	}
	text, err := f.Load(game.Profile)
	if err != nil {
		return nil, "", err
	}
	p, err := profile.Parse(text)
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", f, err)
	}
	return p, text, nil
}
