package e2e

import (
	"bufio"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// writePages fills folders of a hundred with pages of 10 kB, in markdown that
// Hugo reads the same way.
func writePages(b *testing.B, dir string, count int) {
	random := rand.New(rand.NewPCG(1, 2))
	words := strings.Fields("the a of to and player moves along edge while fuse burns until area is filled board tile pair score level " +
		"maze exit block layer drops turns quickly never each bonus points screen key press game again")
	sentence := func() string {
		parts := make([]string, 8+random.IntN(10))
		for i := range parts {
			parts[i] = words[random.IntN(len(words))]
		}
		return strings.Join(parts, " ")
	}
	for n := range count {
		var page strings.Builder
		fmt.Fprintf(&page, "---\ntitle: Page %d\ndescription: %s\n---\n", n, sentence())
		for section := 0; page.Len() < 9500; section++ {
			fmt.Fprintf(&page, "\n## Part %d\n\n%s,\n*%s*, `key` and\n%s.\n%s.\n\n%s, [as here](../p%d/#part-0).\n%s.\n\n- %s\n- **%s**\n\n", section,
				sentence(), sentence(), sentence(), sentence(), sentence(), n/100*100+random.IntN(100), sentence(), sentence(), sentence())
			if section%2 == 0 {
				fmt.Fprintf(&page, "| Key | Does |\n|---|---|\n| Q | %s |\n| W | %s |\n", sentence(), sentence())
			} else {
				fmt.Fprintf(&page, "```\n%s\n%s\n```\n", sentence(), sentence())
			}
		}
		// A folder for each, so that a relative link is right for both the source and the page.
		writeFile(b, filepath.Join(dir, fmt.Sprintf("f%d/p%d/index.md", n/100, n)), page.String())
	}
}

// hugoSite asks far less of Hugo than the arcade does: its template has only the title, the contents
// and the text. It has no sidebar, search index, games, link checks, highlighting, feeds or tags.
var hugoSite = map[string]string{
	"hugo.toml": `baseURL = "https://example.org/"
disableKinds = ["taxonomy", "term", "RSS", "section"]
[markup.highlight]
codeFences = false`,
	"layouts/_default/single.html": `<!doctype html><html lang="en"><head><title>{{.Title}}</title></head>
<body><h1>{{.Title}}</h1>{{.TableOfContents}}<article>{{.Content}}</article></body></html>`,
	"layouts/index.html": `<!doctype html><title>Home</title>`,
}

// A cost is what a process took: user and system time, and its peak resident memory.
type cost struct{ seconds, megabytes float64 }

// measure runs a build into a fresh folder, which ends its command line.
func measure(b *testing.B, pages int, program string, args ...string) cost {
	out := b.TempDir()
	defer os.RemoveAll(out)
	cmd := exec.Command(program, append(args, out)...)
	if output, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%s: %v\n%s", program, err, output)
	}
	if built, _ := fs.Glob(os.DirFS(out), "f[0-9]*/p*/index.html"); len(built) != pages {
		b.Fatalf("%s built %d pages of %d", program, len(built), pages)
	}
	peak := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" { // which counts in bytes, and not kB
		peak *= 1024
	}
	return cost{(cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), peak / 1e6}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// benchSite returns a folder with Hugo's templates and the content of both programs.
func benchSite(b *testing.B, pages int) string {
	site := b.TempDir()
	for name, text := range hugoSite {
		writeFile(b, filepath.Join(site, name), text)
	}
	content := filepath.Join(site, "content")
	writePages(b, content, pages)
	covers, _ := fs.Glob(os.DirFS("../content"), "*/cover.arcade") // or a demo would be played for each
	for _, name := range covers {
		writeFile(b, filepath.Join(content, name), readFile(b, "../content", name))
	}
	return site
}

// measureOurs names the two folders, and gives no other flag.
func measureOurs(b *testing.B, site string, pages int) cost {
	return measure(b, pages, binary(b), "build", "--content", filepath.Join(site, "content"), "--out")
}

// reportMedians runs three rounds or more, and reports the median of each figure.
func reportMedians(b *testing.B, round func() map[string]float64) {
	compressedSite(b) // fills the cache of compiled and compressed games
	figures := map[string][]float64{}
	for b.Loop() {
		for range 3 {
			for unit, value := range round() {
				figures[unit] = append(figures[unit], value)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	for unit, values := range figures {
		b.ReportMetric(median(values), unit)
	}
}

// BenchmarkBuildBesideHugo has a budget of 0.6 for cpu/hugo. It logs Hugo's version, since the budget is for a current one.
func BenchmarkBuildBesideHugo(b *testing.B) {
	const pages = 1000
	version, err := exec.Command("hugo", "version").Output()
	if err != nil {
		b.Fatal("there is no hugo: run make bench, which installs it or says how to")
	}
	b.Logf("%s", version)
	site := benchSite(b, pages)
	reportMedians(b, func() map[string]float64 {
		ours := measureOurs(b, site, pages)
		hugo := measure(b, pages, "hugo", "--minify", "--source", site, "--destination")
		return map[string]float64{
			"cpu-s": ours.seconds, "hugo-cpu-s": hugo.seconds, "cpu/hugo": ours.seconds / hugo.seconds,
			"MB": ours.megabytes, "hugo-MB": hugo.megabytes, "memory/hugo": ours.megabytes / hugo.megabytes,
		}
	})
}

var benchPages = flag.Int("pages", 3000, "the size of the larger site in BenchmarkBuildGrowth, a multiple of 100")

// BenchmarkBuildGrowth compares what a page costs in a large site with what it costs in one of 1,000.
// The budget is 1 for both ratios, up to -pages 10000.
func BenchmarkBuildGrowth(b *testing.B) {
	const pages = 1000
	smallSite, largeSite, times := benchSite(b, pages), benchSite(b, *benchPages), float64(*benchPages)/pages
	reportMedians(b, func() map[string]float64 {
		small, large := measureOurs(b, smallSite, pages), measureOurs(b, largeSite, *benchPages)
		return map[string]float64{
			"cpu-s": large.seconds, "cpu-growth": large.seconds / small.seconds / times,
			"MB": large.megabytes, "memory-growth": large.megabytes / small.megabytes / times,
		}
	})
}

// BenchmarkRebuildAfterOneEdit times from saving a manual until the browser is
// told to reload. The budget is 300 ms.
func BenchmarkRebuildAfterOneEdit(b *testing.B) {
	for _, pages := range []int{0, 1000} {
		b.Run(fmt.Sprint("extra-pages=", pages), func(b *testing.B) {
			content := copyOfContent(b)
			writePages(b, content, pages)
			page := filepath.Join(content, "quix", "index.md")
			text, err := os.ReadFile(page)
			if err != nil {
				b.Fatal(err)
			}
			s := serve(b, "--watch", "--content", content, "--public", b.TempDir())
			response, err := (&http.Client{Timeout: 5 * patience}).Get(s.url + "-/builds")
			if err != nil {
				b.Fatal(err)
			}
			defer response.Body.Close()
			events := bufio.NewScanner(response.Body)
			awaitBuild := func() {
				for events.Scan() {
					if events.Text() == "" { // which ends an event
						return
					}
				}
				b.Fatal("no build was announced: ", events.Err())
			}
			awaitBuild()
			var times []float64
			for b.Loop() {
				for range 5 {
					began := time.Now()
					writeFile(b, page, fmt.Sprintf("%s\nEdit %d.\n", text, len(times)))
					awaitBuild()
					times = append(times, time.Since(began).Seconds()*1000)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(times), "median-ms")
			b.ReportMetric(slices.Min(times), "least-ms")
		})
	}
}
