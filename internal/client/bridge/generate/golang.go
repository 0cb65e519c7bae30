package main

import (
	"errors"
	"fmt"
	"go/format"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// A goFile is Go source being written, with the imports that it has come to need.
type goFile struct {
	strings.Builder
	imports map[string]bool
}

// A goWriter writes the code that reads and writes each type it is asked about.
type goWriter struct {
	bridge    *types.Package
	codec     *goFile
	functions map[string]bool // those in codec
	err       error
}

func goFiles(bridge *types.Package, calls, requests []method) (codecSource, exportsSource []byte, err error) {
	w := goWriter{bridge: bridge, codec: &goFile{imports: map[string]bool{}}, functions: map[string]bool{}}
	exports := &goFile{imports: map[string]bool{"unsafe": true}}
	for _, call := range calls {
		w.export(exports, call)
	}
	for _, request := range requests {
		w.request(request)
	}
	codecSource, codecErr := w.codec.source()
	exportsSource, exportsErr := exports.source()
	return codecSource, exportsSource, errors.Join(w.err, codecErr, exportsErr)
}

func (f *goFile) source() ([]byte, error) {
	head := notice + "package bridge\n\nimport (\n"
	for _, path := range slices.Sorted(maps.Keys(f.imports)) {
		head += fmt.Sprintf("%q\n", path)
	}
	return format.Source([]byte(head + ")\n\n" + f.String()))
}

// spell returns a type's name in a file.
func (w *goWriter) spell(f *goFile, t types.Type) string {
	return types.TypeString(t, func(p *types.Package) string {
		if p == w.bridge {
			return ""
		}
		f.imports[p.Path()] = true
		return p.Name()
	})
}

func (w *goWriter) export(f *goFile, call method) {
	var params, args []string
	packed := 0
	for _, p := range call.params {
		switch {
		case shapeOf(p.Type()) == boolean:
			params, args = append(params, p.Name()+" bool"), append(args, p.Name())
		case direct(p.Type()):
			params, args = append(params, p.Name()+" float64"), append(args, w.spell(f, p.Type())+"("+p.Name()+")")
		default:
			args = append(args, w.read(f, p.Type(), fmt.Sprintf("packed[%d]", packed)))
			packed++
		}
	}
	result, body := "", fmt.Sprintf("engine%s.%s(%s)", call.part, call.name, strings.Join(args, ", "))
	switch {
	case call.result == nil:
	case shapeOf(call.result) == boolean:
		result, body = "bool", "return "+body
	case direct(call.result):
		result, body = "float64", "return float64("+body+")"
	default:
		result = "unsafe.Pointer"
		body = "result, j := " + body + ", &outbox\n*j = outbox[:0]\n" + w.write(call.result, "result") + "\nreturn outboxHeader()"
	}
	if packed > 0 {
		body = "packed := arguments()\n" + body
	}
	fmt.Fprintf(f, "//go:wasmexport %s\nfunc export%s(%s) %s {\n%s\n}\n\n", lowerCamel(call.name), call.name, strings.Join(params, ", "), result, body)
}

func (w *goWriter) request(request method) {
	var params, body string
	for _, p := range request.params {
		params += p.Name() + " " + w.spell(w.codec, p.Type()) + ", "
		body += w.write(p.Type(), p.Name()) + "\n"
	}
	reply := "nil"
	if request.result != nil {
		params += "reply func(" + w.spell(w.codec, request.result) + ", error)"
		reply = "func(v value, err error) { reply(" + w.read(w.codec, request.result, "v") + ", err) }"
	}
	fmt.Fprintf(w.codec, `func (q *requestQueue) %s(%s) {
	j := &jsonText{'['}
	%sj.close(']')
	q.add(%q, *j, %s)
	}`+"\n\n", request.name, params, body, lowerCamel(request.name), reply)
}

// read returns an expression, for a file, that makes a type out of a value.
func (w *goWriter) read(f *goFile, t types.Type, v string) string {
	convert := func(from, expression string) string {
		if to := w.spell(f, t); to != from {
			return to + "(" + expression + ")"
		}
		return expression
	}
	each := func(function string) string {
		return fmt.Sprintf("%s(%s, func(v value) %s { return %s })", function, v, w.spell(f, elementOf(t)), w.read(f, elementOf(t), "v"))
	}
	switch shapeOf(t) {
	case anyValue:
		return v
	case boolean:
		return v + ".number != 0"
	case integer, float:
		return convert("float64", v+".number")
	case text, bytes:
		return convert("string", v+".text()")
	case list:
		return each("readList")
	case dictionary:
		return each("readMap")
	case object:
		name := "read" + nameOf(t)
		w.define(name, func() string {
			var body string
			for _, field := range fieldsOf(t) {
				body += "x." + field.selector + " = " + w.read(w.codec, field.typ, fmt.Sprintf("v.field(%q)", field.key)) + "\n"
			}
			return fmt.Sprintf("(v value) (x %s) {\n%sreturn x\n}", w.spell(w.codec, t), body)
		})
		return name + "(" + v + ")"
	}
	w.err = errors.Join(w.err, fmt.Errorf("a %s cannot come from the page", t))
	return "nil"
}

// write returns statements that write x, of a type, to the jsonText j.
func (w *goWriter) write(t types.Type, x string) string {
	switch shapeOf(t) {
	case rawJSON:
		return "j.raw(string(" + x + "))"
	case boolean:
		return "j.flag(" + x + ")"
	case integer:
		return "j.number(int64(" + x + "))"
	case text:
		return "j.text(string(" + x + "))"
	case list:
		return fmt.Sprintf("j.raw(\"[\")\nfor _, x := range %s {\n%s\n}\nj.close(']')", x, w.write(elementOf(t), "x"))
	case dictionary:
		return fmt.Sprintf("j.raw(\"{\")\nfor name, x := range %s {\nj.name(name)\n%s\n}\nj.close('}')", x, w.write(elementOf(t), "x"))
	case optional:
		return fmt.Sprintf("if %s == nil {\nj.raw(\"null\")\n} else {\n%s\n}", x, w.write(elementOf(t), "*"+x))
	case object:
		name := "write" + nameOf(t)
		w.define(name, func() string {
			var body string
			for _, field := range fieldsOf(t) {
				body += fmt.Sprintf("j.name(%q)\n%s\n", field.key, w.write(field.typ, "x."+field.selector))
			}
			return fmt.Sprintf("(j *jsonText, x %s) {\nj.raw(\"{\")\n%sj.close('}')\n}", w.spell(w.codec, t), body)
		})
		return name + "(j, " + x + ")"
	}
	// Formatting a float would link a large table. Send thousandths.
	w.err = errors.Join(w.err, fmt.Errorf("%s, a %s, cannot go to the page", x, t))
	return ""
}

// define adds a function to the codec, once.
func (w *goWriter) define(name string, signatureAndBody func() string) {
	if !w.functions[name] {
		w.functions[name] = true
		w.codec.WriteString("func " + name + signatureAndBody() + "\n\n")
	}
}
