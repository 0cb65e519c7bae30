//go:build wasip1

package bridge

import (
	"strconv"

	"arcade/internal/game"
	"arcade/internal/play"
)

// appendStatus writes the Status of site/web/player/status.ts.
func appendStatus(buf []byte, c *play.Cabinet) []byte {
	j := json(buf)
	j.open("", '{')
	j.text("phase", string(c.Phase()))
	j.text("showing", c.Showing())
	j.text("said", c.Said())
	j.text("notice", c.Notice())
	j.flag("leftHanded", c.Preferences().On(game.LeftHanded.Name))
	objects(&j, "controls", c.Controls(), func(control game.Control) {
		j.text("name", control.Name)
		j.text("label", control.Label)
		j.texts("choices", control.Choices)
		j.number("min", control.Min)
		j.number("max", control.Max)
		j.number("value", control.Value)
	})
	objects(&j, "requests", requests, func(r request) {
		j.number("id", r.id)
		j.texts("words", r.words)
	})
	requests = nil
	if prompt, ok := c.Prompt(); ok {
		j.open("prompt", '{')
		j.prompt(prompt)
		j.close('}')
	}
	j.close('}')
	return j
}

func (j *json) prompt(p play.Prompt) {
	j.number("serial", p.Serial)
	j.number("focus", p.Focus)
	j.text("problem", p.Problem)
	j.flag("captures", p.Captures)
	j.text("title", p.Title)
	j.text("text", p.Text)
	j.flag("list", p.List)
	objects(j, "tables", p.Tables, func(table game.Table) {
		j.text("title", table.Title)
		j.texts("headings", table.Headings)
		j.number("mark", table.Mark)
		j.open("rows", '[')
		for _, row := range table.Rows {
			j.texts("", row)
		}
		j.close(']')
	})
	objects(j, "fields", p.Fields, func(field game.Setting) {
		j.text("name", field.Name)
		j.text("label", field.Label)
		j.text("help", field.Help)
		j.text("kind", string(field.Kind))
		j.number("min", field.Min)
		j.number("max", field.Max)
		j.texts("choices", field.Choices)
		j.text("value", field.Default)
	})
	objects(j, "buttons", p.Buttons, func(button game.Button) {
		j.text("label", button.Label)
		j.text("detail", button.Detail)
	})
}

// json is JSON being written; encoding/json would add a quarter of a megabyte
// to each download. An empty name is for the members of an array.
type json []byte

func (j *json) key(name string) {
	if n := len(*j); n > 0 && (*j)[n-1] != '{' && (*j)[n-1] != '[' {
		*j = append(*j, ',')
	}
	if name != "" {
		*j = append(append(append(*j, '"'), name...), '"', ':')
	}
}

func (j *json) open(name string, bracket byte) {
	j.key(name)
	*j = append(*j, bracket)
}

func (j *json) close(bracket byte) { *j = append(*j, bracket) }

func (j *json) number(name string, n int) {
	j.key(name)
	*j = strconv.AppendInt(*j, int64(n), 10)
}

func (j *json) flag(name string, set bool) {
	j.key(name)
	*j = strconv.AppendBool(*j, set)
}

func (j *json) text(name, text string) {
	const hex = "0123456789abcdef"
	j.open(name, '"')
	for _, c := range []byte(text) {
		if c < ' ' || c == '"' || c == '\\' {
			*j = append(*j, '\\', 'u', '0', '0', hex[c>>4], hex[c&15])
		} else {
			*j = append(*j, c)
		}
	}
	j.close('"')
}

func (j *json) texts(name string, texts []string) {
	j.open(name, '[')
	for _, text := range texts {
		j.text("", text)
	}
	j.close(']')
}

func objects[T any](j *json, name string, items []T, write func(T)) {
	j.open(name, '[')
	for _, item := range items {
		j.open("", '{')
		write(item)
		j.close('}')
	}
	j.close(']')
}
