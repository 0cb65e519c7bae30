package bridge

import (
	"arcade/internal/client"
	"arcade/internal/client/words"
)

// A wordsLog is the console of a page that plays in words, and what it has said since the last status.
type wordsLog struct {
	console *words.Console // nil in pictures
	lines   []string
}

// follow opens or closes the console, as the client's surface says.
func (l *wordsLog) follow(c *client.Client) {
	if !c.Cabinet.Display.Surface().Words {
		*l = wordsLog{}
	} else if l.console == nil {
		l.console = words.New(c)
	}
}

// collect reports whether there are lines for the page.
func (l *wordsLog) collect() bool {
	if l.console != nil {
		l.lines = append(l.lines, l.console.News()...)
	}
	return len(l.lines) > 0
}

func (l *wordsLog) take() (lines []string) {
	lines, l.lines = l.lines, nil
	return lines
}

// Command takes a line that was typed in words.
func (e *Engine) Command(line string) {
	if e.log.console != nil && e.log.console.Do(line) {
		e.log.lines = append(e.log.lines, "Any game in progress is paused and saved.")
	}
}
