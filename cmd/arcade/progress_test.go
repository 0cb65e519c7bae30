package main

import (
	"strings"
	"testing"
	"time"
)

func TestOnlyALongBuildShowsItsProgress(t *testing.T) {
	for count, want := range []string{"", "Building the site: reading the pages.\n", "Building the site: reading the pages.\n"} {
		var out strings.Builder
		ticks := make(chan time.Time)
		p := showProgress(&out, ticks)
		p.set("reading the pages")
		for range count {
			ticks <- time.Time{}
		}
		p.stop()
		if out.String() != want {
			t.Errorf("after %d ticks it printed %q, want %q", count, out.String(), want)
		}
	}
}
