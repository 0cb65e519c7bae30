package main

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// openTypes have constants, but are not limited to them.
var openTypes = []string{"Key", "Millis"}

// declarations are the TypeScript for each named type that has been spelt.
type declarations struct {
	byName map[string]string
	// importsAPI says that the file imports package api's types, as "api", and does not declare them.
	importsAPI bool
}

func newDeclarations(importsAPI bool) declarations {
	return declarations{map[string]string{}, importsAPI}
}

func (d declarations) String() (text string) {
	for _, name := range slices.Sorted(maps.Keys(d.byName)) {
		text += d.byName[name] + "\n"
	}
	return text
}

func (d declarations) parameters(m method) string {
	var params []string
	for _, p := range m.params {
		params = append(params, p.Name()+": "+d.spell(p.Type()))
	}
	return strings.Join(params, ", ")
}

func typeScriptFile(bridge *types.Package, calls, requests []method) []byte {
	d := newDeclarations(true)
	d.spell(bridge.Scope().Lookup("valueKind").Type())
	var host, exports, class string
	for _, request := range requests {
		result := "void"
		if request.result != nil {
			result = "Promise<" + d.spell(request.result) + ">"
		}
		host += fmt.Sprintf("  %s(%s): %s;\n", lowerCamel(request.name), d.parameters(request), result)
	}
	for _, call := range calls {
		export, wrapper := d.call(call)
		exports, class = exports+export, class+wrapper
	}

	file := notice + "import type * as api from \"../api_gen\";\n\n" + d.String()
	return fmt.Appendf([]byte(file), `/** The methods of bridge.Host. */
export interface Host {
%s}

export interface Exports {
%s}

/** The methods of bridge.Engine and of its parts. A field that is left out is zero. */
export abstract class Calls {
  protected abstract readonly go: Exports;
  /** Leaves arguments for the next call. */
  protected abstract send(values: unknown[]): void;
  protected abstract receive<Result>(header: number): Result;
%s}
`, host, exports, class)
}

// call returns an export's signature, and the method that wraps it.
func (d declarations) call(call method) (export, wrapper string) {
	var params, directParams, directArgs, packedArgs []string
	for _, p := range call.params {
		spelt := d.spell(p.Type())
		if shapeOf(p.Type()) == object {
			spelt = "Partial<" + spelt + ">"
		}
		param := p.Name() + ": " + spelt
		params = append(params, param)
		if direct(p.Type()) {
			directParams, directArgs = append(directParams, param), append(directArgs, p.Name())
		} else {
			packedArgs = append(packedArgs, p.Name())
		}
	}
	name := lowerCamel(call.name)
	result, wasmResult, body := "void", "void", fmt.Sprintf("this.go.%s(%s)", name, strings.Join(directArgs, ", "))
	if call.result != nil {
		if !direct(call.result) {
			body = "this.receive(" + body + ")"
		} else if shapeOf(call.result) == boolean {
			body += " !== 0"
		}
		result, wasmResult, body = d.spell(call.result), "number", "return "+body
	}
	if packedArgs != nil {
		body = "this.send([" + strings.Join(packedArgs, ", ") + "]);\n    " + body
	}
	return fmt.Sprintf("  %s(%s): %s;\n", name, strings.Join(directParams, ", "), wasmResult),
		fmt.Sprintf("\n  %s(%s): %s {\n    %s;\n  }\n", name, strings.Join(params, ", "), result, body)
}

// spell returns a type in TypeScript, and declares what that takes.
func (d declarations) spell(t types.Type) string {
	if d.importsAPI && inAPI(t) && (shapeOf(t) == object || shapeOf(t) == text && constantsOf(t) != nil) {
		return "api." + nameOf(t)
	}
	switch shapeOf(t) {
	case boolean:
		return "boolean"
	case integer, float:
		d.declareNumbers(t)
		return "number"
	case text:
		return d.union(t)
	case bytes:
		return "Uint8Array"
	case list:
		return d.spell(elementOf(t)) + "[]"
	case dictionary:
		return "Record<string, " + d.spell(elementOf(t)) + ">"
	case optional:
		return d.spell(elementOf(t)) + " | null"
	case object:
		return d.declareInterface(t)
	}
	return "unknown"
}

func (d declarations) declareInterface(t types.Type) string {
	name := nameOf(t)
	if _, ok := d.byName[name]; ok {
		return name
	}
	d.byName[name] = "" // it may contain itself
	var members []string
	for _, f := range fieldsOf(t) {
		switch {
		case f.optional && shapeOf(f.typ) == optional:
			members = append(members, f.key+"?: "+d.spell(elementOf(f.typ)))
		case f.optional:
			members = append(members, f.key+"?: "+d.spell(f.typ))
		default:
			members = append(members, f.key+": "+d.spell(f.typ))
		}
	}
	var body string
	for _, member := range members {
		body += "  " + member + ";\n"
	}
	d.byName[name] = "export interface " + name + " {\n" + body + "}\n"
	if isTuple(t) {
		d.byName[name] = "export type " + name + " = [" + strings.Join(members, ", ") + "];\n"
	}
	return name
}

func (d declarations) declareNumbers(t types.Type) {
	var body string
	for _, c := range constantsOf(t) {
		body += fmt.Sprintf("  %s: %s,\n", lowerCamel(c.Name()), c.Val())
	}
	if body != "" {
		d.byName[nameOf(t)] = "export const " + nameOf(t) + " = {\n" + body + "} as const;\n"
	}
}

func (d declarations) union(t types.Type) string {
	var values []string
	for _, c := range constantsOf(t) {
		values = append(values, c.Val().ExactString())
	}
	if values == nil {
		return "string"
	}
	d.byName[nameOf(t)] = "export type " + nameOf(t) + " = " + strings.Join(values, " | ") + ";\n"
	return nameOf(t)
}

// constantsOf returns the constants of an enumeration, by name.
func constantsOf(t types.Type) (constants []*types.Const) {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || slices.Contains(openTypes, nameOf(t)) {
		return nil
	}
	scope := named.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		if c, ok := scope.Lookup(name).(*types.Const); ok && types.Identical(c.Type(), t) {
			constants = append(constants, c)
		}
	}
	return constants
}
