package main

import (
	"os"
	"path/filepath"
)

// findSite returns the folder to serve when none is named: public in the working
// folder if a site was built there, or else the site that came with this program.
func findSite() string {
	places := []string{publicDir}
	program, err := os.Executable()
	if err == nil {
		program, err = filepath.EvalSymlinks(program)
	}
	if dir := filepath.Dir(program); err == nil {
		places = append(places,
			filepath.Join(dir, publicDir),                          // in an archive
			filepath.Join(dir, "..", "share", "arcade", publicDir), // after make install
		)
	}
	for _, place := range places {
		if _, err := os.Stat(filepath.Join(place, "index.html")); err == nil {
			return place
		}
	}
	return publicDir
}
