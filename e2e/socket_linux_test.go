package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// buildReplacing builds the command with other source in place of one file.
func buildReplacing(b *testing.B, file, source string) (program string) {
	dir := b.TempDir()
	original, _ := filepath.Abs(file)
	program, replacement, overlay := filepath.Join(dir, "arcade"), filepath.Join(dir, "plain.go"), filepath.Join(dir, "overlay.json")
	list, _ := json.Marshal(map[string]map[string]string{"Replace": {original: replacement}})
	for name, data := range map[string][]byte{replacement: []byte(source), overlay: list} {
		if err := os.WriteFile(name, data, 0o644); err != nil {
			b.Fatal(err)
		}
	}
	if output, err := exec.Command("go", "build", "-overlay", overlay, "-o", program, "../cmd/arcade").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	return program
}

// BenchmarkSSHRawConn gives the share of the server's CPU time that raw system
// calls save, as the median of five rounds. Under a tenth, they are not worth keeping.
func BenchmarkSSHRawConn(b *testing.B) {
	n := *players / 4
	ordinary := buildReplacing(b, "../ssh/socket_linux.go", `package ssh; import "net"; func newRawConn(c net.Conn, _ *batching) net.Conn { return c }`)
	cost := func(program string) float64 {
		s := serveWith(b, func(cmd *exec.Cmd) { cmd.Path = program }, roomy...)
		defer s.cmd.Process.Kill()
		c := crowd{b: b, server: s, guests: true}
		got := c.measure(3*time.Second, c.add(n, endlessQuix, (*visitor).pace), func() {})
		return got.cores / got.frameRate
	}
	var saved []float64
	for range 5 {
		saved = append(saved, 100*(1-cost(binary(b))/cost(ordinary)))
	}
	fmt.Printf("\nWith %d players of Quix, raw system calls save this percentage of the CPU time: %.0f\n", n, saved)
	b.ReportMetric(median(saved), "%saved")
	b.ReportMetric(0, "ns/op")
}
