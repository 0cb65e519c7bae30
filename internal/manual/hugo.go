package manual

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
)

// HugoSettings returns the name of Hugo's settings file beside the folder, or "" if there is none.
func (f Folder) HugoSettings() string {
	for _, name := range []string{"../hugo.toml", "../hugo.yaml", "../hugo.json"} {
		if _, err := f.ReadNearby(name); err == nil {
			return name
		}
	}
	// Other programs use these older names too, so the file must also have Hugo's first setting.
	for _, name := range []string{"../config.toml", "../config.yaml", "../config.yml"} {
		if text, err := f.ReadNearby(name); err == nil && bytes.Contains(bytes.ToLower(text), []byte("baseurl")) {
			return name
		}
	}
	return ""
}

// ReadHugoStatic reads a file such as "static/map.png" from beside the folder, where a Hugo site keeps it.
// It reads no markdown and follows no symbolic link, because either could give away a draft.
func (f Folder) ReadHugoStatic(name string) ([]byte, error) {
	dir, ok := f.onDisk()
	if !ok || !fs.ValidPath(name) || !IsStatic(name) || IsMarkdown(name) {
		return nil, fs.ErrNotExist
	}
	file := filepath.Join(filepath.Dir(dir), filepath.FromSlash(name))
	if real, err := RealPath(file); err != nil || real != file || f.HugoSettings() == "" {
		return nil, fs.ErrNotExist
	}
	return os.ReadFile(file)
}
