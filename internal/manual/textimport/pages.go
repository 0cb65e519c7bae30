package textimport

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	shortestPage, longestPage = 20, 100 // lines from one page number to the next
	leastPages                = 3       // that a line must be on, to count as running
	tallestHeader             = 3       // lines
)

var (
	// pageNumber matches a line that is nothing else: "7", "- 7 -", "Page 2-7", "iv".
	pageNumber = regexp.MustCompile(`(?i)\A[-–—\[(< ]*(?:(?:page|seite) +)?(?:\d{1,2}-)?(\d{1,3}|[ivx]{1,5})(?: +of +\d+)?[-–—\])> ]*\z`)
	// numberInHeader matches one among other words, but not the 7 of "Chapter 7".
	numberInHeader = regexp.MustCompile(`(?i)\[?\b(?:page|seite):? +(?:\d{1,2}-)?(\d{1,3})\b\]?|(?:\A| )- ?(\d{1,3}) ?-(?: |\z)|\A(\d{1,3})   |   (\d{1,3})\z`)
)

// withoutPageNumber returns what a header has in common with those of other
// pages, and its page number or 0.
func withoutPageNumber(text string) (rest string, number int) {
	text = strings.TrimSpace(text)
	if len(text) > 2*widestPaper || !strings.ContainsAny(text, "0123456789") && len(text) > len("Page - xviii -") {
		return squeeze(text), 0
	}
	for _, pattern := range []*regexp.Regexp{pageNumber, numberInHeader} {
		if match := pattern.FindStringSubmatch(text); match != nil {
			number, _ = strconv.Atoi(strings.Join(match[1:], ""))
			return squeeze(strings.Replace(text, match[0], " ", 1)), number
		}
	}
	return squeeze(text), 0
}

// likeness returns what is the same in a header on every page, facing ones too, where its parts change sides.
func likeness(text string) string {
	rest, _ := withoutPageNumber(text)
	words := strings.Fields(rest)
	slices.Sort(words)
	return strings.Join(words, " ")
}

// A printout is a text that may have been laid out in pages.
type printout struct {
	rows    []row
	cleaner *cleaner
}

// unpaginate drops running headers, footers and page numbers, and closes up the
// sentences that they parted.
func (c *cleaner) unpaginate(rows []row) []row {
	p := printout{rows, c}
	p.findNumberedPages()
	for range 2 { // a page number may stand apart from the rest of its header
		p.dropRunning("header", 1)
		p.dropRunning("footer", -1)
	}
	return p.closeUp()
}

func (p *printout) isBlank(i int) bool { return i < 0 || i >= len(p.rows) || p.rows[i].text == "" }

// isGap reports whether a line could part a header from the rest of its page.
func (p *printout) isGap(i int) bool {
	return p.isBlank(i) || isRule(strings.TrimSpace(p.rows[i].text))
}

func (p *printout) drop(i int, edge string) {
	r := &p.rows[i]
	if rest, _ := withoutPageNumber(r.text); rest == "" {
		p.cleaner.drop(r.number, "a page number")
	} else if isRule(rest) {
		p.cleaner.drop(r.number, "the rule of a running "+edge)
	} else {
		p.cleaner.drop(r.number, fmt.Sprintf("the running %s %q", edge, rest))
	}
	r.text, r.emptied = "", true
}

// findNumberedPages finds the pages of a text that has no form feeds, by lines
// that are alike but for a number, which counts up a page's length apart.
func (p *printout) findNumberedPages() {
	if slices.ContainsFunc(p.rows, func(r row) bool { return r.opensPage }) {
		return
	}
	type label struct {
		rest   string
		number int
	}
	runs := map[label][]int{} // by the label that would come next
	for i, r := range p.rows {
		if p.isBlank(i) || !p.isGap(i-1) || !p.isGap(i+1) {
			continue
		}
		_, number := withoutPageNumber(r.text)
		if number == 0 {
			continue
		}
		rest := likeness(r.text)
		run := runs[label{rest, number}]
		if n := len(run); n > 0 && (i-run[n-1] < shortestPage || i-run[n-1] > longestPage) {
			run = nil
		}
		run = append(slices.Clip(run[max(len(run)-leastPages+1, 0):]), i)
		runs[label{rest, number + 1}] = run
		if len(run) == leastPages {
			for _, j := range run {
				p.rows[j].opensPage = true
			}
		}
	}
	for i, r := range p.rows {
		if r.opensPage {
			p.drop(i, "header")
		}
	}
}

// edges returns, for each page with text, the few lines that stand apart at its
// top (step 1) or its bottom (step -1), from the edge inward. There may be none.
func (p *printout) edges(step int) (edges [][]int) {
	for start, end := 0, 1; start < len(p.rows); start, end = end, end+1 {
		for end < len(p.rows) && !p.rows[end].opensPage {
			end++
		}
		onPage := func(i int) bool { return i >= start && i < end }
		i := start
		if step < 0 {
			i = end - 1
		}
		for onPage(i) && p.isBlank(i) {
			i += step
		}
		if !onPage(i) {
			continue
		}
		var edge []int
		for ; onPage(i) && !p.isBlank(i) && len(edge) <= tallestHeader; i += step {
			edge = append(edge, i)
			if len(edge) > 1 && p.isGap(i) {
				break
			}
		}
		if len(edge) > tallestHeader {
			edge = nil
		}
		edges = append(edges, edge)
	}
	return edges
}

// pageLabel matches "Page 7" where it stands apart at the end of a line, or at its start.
var pageLabel = regexp.MustCompile(`(?i)   \[?page +\d+\]?\z|\A\[?page +\d+\]?   `)

// counted returns the lines at the edges whose "Page 7" counts with the pages. Their other words may be each chapter's own.
func (p *printout) counted(edges [][]int) map[int]bool {
	byOffset, counted := map[int][]int{}, map[int]bool{}
	for page, edge := range edges {
		if at := slices.IndexFunc(edge, func(i int) bool { return pageLabel.MatchString(strings.TrimSpace(p.rows[i].text)) }); at >= 0 {
			_, number := withoutPageNumber(p.rows[edge[at]].text)
			byOffset[number-page] = append(byOffset[number-page], edge[at])
		}
	}
	for _, lines := range byOffset {
		for _, i := range lines {
			counted[i] = len(lines) >= leastPages
		}
	}
	return counted
}

// dropRunning drops what recurs at one edge of the pages, and less often elsewhere.
func (p *printout) dropRunning(name string, step int) {
	edges := p.edges(step)
	if len(edges) < 2 {
		return
	}
	atEdge, anywhere, counted := map[string]int{}, map[string]int{}, p.counted(edges)
	for _, i := range slices.Concat(edges...) {
		atEdge[likeness(p.rows[i].text)]++
	}
	for _, r := range p.rows {
		anywhere[squeeze(r.text)]++
	}
	isText := func(i int) bool {
		rest, _ := withoutPageNumber(p.rows[i].text)
		pages := atEdge[likeness(p.rows[i].text)]
		if rest == "" {
			return pages < 2
		}
		return !counted[i] && !isRule(rest) && (pages < min(leastPages, len(edges)) || 2*pages <= anywhere[rest] ||
			strings.HasSuffix(rest, ":") || !strings.ContainsFunc(rest, unicode.IsLetter))
	}
	for _, edge := range edges {
		if !slices.ContainsFunc(edge, isText) && slices.ContainsFunc(edge, func(i int) bool { return !p.isGap(i) }) {
			for _, i := range edge {
				p.drop(i, name)
			}
		}
	}
}

// closeUp leaves no gap where a sentence goes over the page, and one line of
// any other that a header was in.
func (p *printout) closeUp() (kept []row) {
	for i := 0; i < len(p.rows); {
		next := i
		for next < len(p.rows) && p.isBlank(next) {
			next++
		}
		gap := p.rows[i:next]
		switch {
		case i > 0 && next < len(p.rows) && slices.ContainsFunc(gap, func(r row) bool { return r.opensPage }) && p.runsOn(i-1, next):
		case slices.ContainsFunc(gap, func(r row) bool { return r.emptied }):
			kept = append(kept, gap[0])
		default:
			kept = append(kept, gap...)
		}
		i = min(next+1, len(p.rows))
		kept = append(kept, p.rows[next:i]...)
	}
	return kept
}

// runsOn reports whether a page's last line is in the middle of a sentence that
// the next page's first goes on with.
func (p *printout) runsOn(last, first int) bool {
	above, below := newLine(p.rows[last].text), newLine(p.rows[first].text)
	if above.role != prose || below.role != prose || below.marker != "" || above.endsSentence() || !above.hasManyWords() {
		return false
	}
	isTitle := below.inCapitals() || p.isGap(first+1) && !below.endsSentence()
	return below.begins(unicode.IsLower) || !isTitle && below.indent <= above.indent && above.width > usualMeasure*2/3
}
