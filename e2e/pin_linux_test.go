package e2e

import (
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"testing"

	"golang.org/x/sys/unix"
)

// servePinned starts a server on one core, and keeps this process on another until the benchmark ends.
func servePinned(b *testing.B, flags ...string) *server {
	var allowed unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil || allowed.Count() < 2 {
		b.Fatalf("this benchmark needs two cores, and has %d (%v)", allowed.Count(), err)
	}
	var cores []unix.CPUSet
	for cpu := 0; len(cores) < allowed.Count(); cpu++ {
		if allowed.IsSet(cpu) {
			var core unix.CPUSet
			core.Set(cpu)
			cores = append(cores, core)
		}
	}
	binary(b) // these two are built while every core is still available
	plainSite(b)

	threads := runtime.GOMAXPROCS(1)
	gcPercent := debug.SetGCPercent(-1) // a collection in the clients would be counted as the server's delay
	b.Cleanup(func() {
		debug.SetGCPercent(gcPercent)
		pinThisProcess(b, allowed)
		runtime.GOMAXPROCS(threads)
	})
	pinThisProcess(b, cores[0]) // which the server inherits
	s := serve(b, flags...)
	pinThisProcess(b, cores[len(cores)-1]) // the last is the least likely to be the first's hyperthread
	return s
}

// pinThisProcess pins every thread. Later threads inherit their cores from these.
func pinThisProcess(b *testing.B, cores unix.CPUSet) {
	threads, err := os.ReadDir("/proc/self/task")
	if err != nil {
		b.Fatal(err)
	}
	for _, thread := range threads {
		id, _ := strconv.Atoi(thread.Name())
		if err := unix.SchedSetaffinity(id, &cores); err != nil && err != unix.ESRCH { // a thread may have ended
			b.Fatal(err)
		}
	}
}
