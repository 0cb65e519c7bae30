package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"regexp"
	"strings"
)

// apiFile returns every exported type of package api, and its constants that are plain texts.
func apiFile(api *types.Package) []byte {
	d := newDeclarations(false)
	for _, name := range api.Scope().Names() {
		if !ast.IsExported(name) {
			continue
		}
		switch declared := api.Scope().Lookup(name).(type) {
		case *types.TypeName:
			d.spell(declared.Type())
		case *types.Const:
			if nameOf(declared.Type()) == "" && declared.Val().Kind() == constant.String {
				d.byName[name] = fmt.Sprintf("export const %s = %s;\n", lowerCamel(name), declared.Val().ExactString())
			}
		}
	}
	return []byte(notice + strings.TrimSuffix(d.String(), "\n"))
}

func inAPI(t types.Type) bool {
	named, ok := types.Unalias(t).(*types.Named)
	return ok && named.Obj().Pkg() != nil && named.Obj().Pkg().Path() == apiPath
}

// isTuple reports whether a struct is written as an array of its fields, as
// api.Run is. That is the only use that the API makes of MarshalJSON.
func isTuple(t types.Type) bool {
	return inAPI(t) && types.NewMethodSet(t).Lookup(nil, "MarshalJSON") != nil
}

// A route is the last line of a method's comment, such as "GET api/records/{scoreID}".
type route struct{ verb, path string }

var (
	routeLine   = regexp.MustCompile(`(?m)^(GET|POST|PUT|DELETE) api/(\S+)\n\z`)
	placeholder = regexp.MustCompile(`\{(\w+)\}`)
)

// routesOf returns the routes of the interfaces' methods in some files, by the methods' names.
func routesOf(files []*ast.File) map[string]route {
	routes := map[string]route{}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			if method, ok := node.(*ast.Field); ok && len(method.Names) == 1 {
				if line := routeLine.FindStringSubmatch(method.Doc.Text()); line != nil {
					routes[method.Names[0].Name] = route{line[1], line[2]}
				}
			}
		}
	}
	return routes
}

// routesFile returns the browser's side of the requests that have a route.
func routesFile(requests []method, routes map[string]route) ([]byte, error) {
	d := newDeclarations(true)
	var functions string
	for _, request := range requests {
		r, ok := routes[request.name]
		if !ok {
			continue
		}
		function, err := d.route(request, r)
		if err != nil {
			return nil, fmt.Errorf("the route of %s: %w", request.name, err)
		}
		functions += function
	}
	return fmt.Appendf([]byte(notice), `import type * as api from "./api_gen";
import { call } from "./server";

%s/** The methods of online.Server that are one HTTP request each. */
export const routes = {
%s};
`, d, functions), nil
}

func (d declarations) route(request method, r route) (string, error) {
	if request.result == nil {
		return "", fmt.Errorf("the method takes no reply")
	}
	body := "undefined"
	for _, p := range request.params {
		switch {
		case strings.Contains(r.path, "{"+p.Name()+"}"):
		case body == "undefined" && (r.verb == "POST" || r.verb == "PUT") && shapeOf(p.Type()) == text:
			body = p.Name()
		default:
			return "", fmt.Errorf("%s is not in the URL, and cannot be the body", p.Name())
		}
	}
	read := "json"
	if shapeOf(request.result) == text {
		read = "text"
	}
	path := placeholder.ReplaceAllString(r.path, "$${encodeURIComponent($1)}")
	return fmt.Sprintf("  async %s(%s): Promise<%s> {\n    return (await call(`%s`, %s, %q)).%s();\n  },\n",
		lowerCamel(request.name), d.parameters(request), d.spell(request.result), path, body, r.verb, read), nil
}
