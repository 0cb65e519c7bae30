package manual

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"arcade/internal/charset"
)

const (
	maxIncludeDepth = 10
	// includeCost is counted, in bytes, for each include beside its text, so that empty files cannot multiply without end.
	includeCost = 256
)

var (
	bookInclude    = regexp.MustCompile(`\\?\{\{\s*#(?:rustdoc_)?include\s+([^}]*?)\s*\}\}`)
	snippetInclude = regexp.MustCompile(`\A([ \t>]*)(;?)-{1,2}8<-{1,2}[ \t]+["'](.+)["']\s*\z`)
	snippetFence   = regexp.MustCompile(`\A([ \t>]*)--8<--\s*\z`)
)

func mayInclude(text []byte) bool {
	return bytes.Contains(text, []byte("8<-")) || bytes.Contains(text, []byte("{{")) && bookInclude.Match(text)
}

// An includer expands the includes of one page. Like mdBook and MkDocs it works on
// the text, so an include may stand in a block of code.
type includer struct {
	library        *Library
	snippetFolders []string
	open           []string // the page, and then each file that is being included
	room           int      // in bytes
	files          map[string]includedFile
	faults         []error
}

// expandIncludes replaces a page's includes with their text, and notes the line that each line comes from.
func (l *Library) expandIncludes(p *Page, config *mkDocs) error {
	if !mayInclude(p.Body) {
		return nil
	}
	in := &includer{library: l, snippetFolders: config.snippetFolders(), open: []string{p.Path}, room: charset.MaxBytes - len(p.Body), files: map[string]includedFile{}}
	var body bytes.Buffer
	for i, text := range in.expand(numberLines(p.Body)) {
		body.WriteString(text)
		for range strings.Lines(text) {
			p.lines = append(p.lines, i+1)
		}
	}
	p.Body = body.Bytes()
	return errors.Join(in.faults...)
}

// expand returns what each line of the innermost open file becomes.
func (in *includer) expand(lines []sourceLine) []string {
	texts := make([]string, len(lines))
	inComment, inBlock := false, false
	for i, line := range lines {
		texts[i] = line.text
		fence, snippet := snippetFence.FindStringSubmatch(line.text), snippetInclude.FindStringSubmatch(line.text)
		switch written := strings.TrimSpace(strings.TrimLeft(line.text, " \t>")); {
		case inComment:
		case fence != nil && (inBlock || closesSnippets(lines[i+1:])):
			texts[i], inBlock = "", !inBlock
		case inBlock && written != "":
			texts[i] = in.snippet(line.text[:strings.Index(line.text, written)], written, line.number)
		case snippet != nil && snippet[2] != "":
			texts[i] = strings.Replace(line.text, ";", "", 1)
		case snippet != nil:
			texts[i] = in.snippet(snippet[1], snippet[3], line.number)
		default:
			texts[i] = in.expandBookIncludes(line)
		}
		inComment = endsInComment(line.text, inComment)
	}
	return texts
}

// closesSnippets tells a block of file names from a line that says "cut here".
func closesSnippets(lines []sourceLine) bool {
	for _, line := range lines {
		if snippetFence.MatchString(line.text) {
			return true
		} else if name := strings.Trim(line.text, " \t\n>"); name != "" && !snippetName.MatchString(name) {
			break
		}
	}
	return false
}

var snippetName = regexp.MustCompile(`\A;|\.\w+(:[\w:,-]*)?\z|\A[\w/-]+\z`)

// endsInComment reports whether an HTML comment is open at the end of some text. One that opens in a code span is none.
func endsInComment(text string, wasOpen bool) bool {
	opens, closes := strings.LastIndex(text, "<!--"), strings.LastIndex(text, "-->")
	if opens > closes && !endsInCodeSpan(text[:opens]) {
		return true
	}
	return wasOpen && closes < 0
}

func endsInCodeSpan(text string) bool { return strings.Count(text, "`")%2 == 1 }

func (in *includer) expandBookIncludes(line sourceLine) string {
	var text strings.Builder
	end := 0
	for _, at := range bookInclude.FindAllStringSubmatchIndex(line.text, -1) {
		before, directive := line.text[end:at[0]], line.text[at[0]:at[1]]
		text.WriteString(before)
		end = at[1]
		name, selection, _ := strings.Cut(line.text[at[2]:at[3]], ":")
		name = path.Join(path.Dir(in.file()), strings.ReplaceAll(name, `\`, "/"))
		switch {
		case directive[0] == '\\':
			text.WriteString(directive[1:])
		case endsInComment(before, false), endsInCodeSpan(before) && in.read(name).err != nil: // it is being talked about
			text.WriteString(directive)
		default:
			included := in.include(line.text[at[2]:at[3]], name, line.number, func(lines []sourceLine) ([]sourceLine, error) { return selectForBook(lines, selection) })
			text.WriteString(strings.TrimSuffix(included, "\n"))
		}
	}
	return text.String() + line.text[end:]
}

// snippet returns the text of one of MkDocs's includes, with a margin before each line.
func (in *includer) snippet(margin, written string, line int) string {
	if strings.HasPrefix(written, ";") { // which turns it off
		return ""
	}
	if strings.Contains(written, "://") {
		in.library.warn(in.file(), line, "%q is on another site, so it is not included", written)
		return ""
	}
	file, selection, _ := strings.Cut(written, ":")
	var name string
	for _, folder := range append(slices.Clip(in.snippetFolders), path.Dir(in.file())) {
		name = path.Join(folder, file)
		if !errors.Is(in.read(name).err, fs.ErrNotExist) {
			break
		}
	}
	var text strings.Builder
	for included := range strings.Lines(in.include(written, name, line, func(lines []sourceLine) ([]sourceLine, error) { return selectForSnippet(lines, selection) })) {
		in.room -= len(margin)
		if in.room >= 0 {
			text.WriteString(margin + strings.TrimSuffix(included, "\n") + "\n")
		}
	}
	if in.room < 0 {
		in.refuse(written, line, errPageTooLong)
	}
	return text.String()
}

func (in *includer) file() string { return in.open[len(in.open)-1] }

func (in *includer) read(name string) includedFile {
	file, known := in.files[name]
	if !known {
		file = in.readIncluded(name)
		in.files[name] = file
	}
	return file
}

var errPageTooLong = fmt.Errorf("the page would be over the limit of %d MB", charset.MaxBytes>>20)

// include returns the chosen lines of a file, with their own includes expanded.
func (in *includer) include(written, name string, line int, choose func([]sourceLine) ([]sourceLine, error)) string {
	if in.room < 0 {
		return ""
	}
	file := in.read(name)
	lines, err := file.lines, file.err
	if err == nil {
		lines, err = choose(lines)
	}
	in.room -= includeCost
	for _, line := range lines {
		in.room -= len(line.text)
	}
	switch {
	case err != nil:
	case slices.Contains(in.open, file.name) && slices.ContainsFunc(lines, func(l sourceLine) bool { return mayInclude([]byte(l.text)) }):
		err = errors.New("the files include one another in a loop")
	case len(in.open) > maxIncludeDepth:
		err = fmt.Errorf("includes are nested over the limit of %d deep", maxIncludeDepth)
	case in.room < 0:
		err = errPageTooLong
	}
	if err != nil {
		in.refuse(written, line, err)
		return ""
	}
	in.open = append(in.open, file.name)
	text := strings.Join(in.expand(lines), "")
	in.open = in.open[:len(in.open)-1]
	return text
}

// refuse reports an include. One that finds nothing counts as a dead link.
func (in *includer) refuse(written string, line int, why error) {
	if errors.Is(why, fs.ErrNotExist) {
		why = fmt.Errorf("%w file", errNoSuch)
	}
	fault := in.library.Folder.Errorf(in.file(), line, "cannot include %q: %w", written, why)
	if errors.Is(why, errNoSuch) {
		in.library.DeadLinks = append(in.library.DeadLinks, fault)
	} else {
		in.faults = append(in.faults, fault)
	}
}
