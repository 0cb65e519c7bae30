package build

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"arcade/site"
)

// browsers are the oldest that the site is written for.
var browsers = []esbuild.Engine{
	{Name: esbuild.EngineChrome, Version: "123"},
	{Name: esbuild.EngineFirefox, Version: "120"},
	{Name: esbuild.EngineSafari, Version: "17.5"},
}

// bundleOptions returns what every bundle has in common. It reads only from
// files, so nothing about this machine reaches the output.
func bundleOptions(files fs.FS) esbuild.BuildOptions {
	const namespace = "site"
	loaders := map[string]esbuild.Loader{".ts": esbuild.LoaderTS, ".css": esbuild.LoaderCSS}
	plugin := esbuild.Plugin{Name: namespace, Setup: func(b esbuild.PluginBuild) {
		b.OnResolve(esbuild.OnResolveOptions{Filter: "."}, func(args esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
			if args.Kind == esbuild.ResolveCSSURLToken {
				return esbuild.OnResolveResult{Path: args.Path, External: true}, nil
			}
			name := path.Join(path.Dir(args.Importer), args.Path)
			if path.Ext(name) == "" {
				name += ".ts"
			}
			return esbuild.OnResolveResult{Path: name, Namespace: namespace}, nil
		})
		b.OnLoad(esbuild.OnLoadOptions{Filter: ".", Namespace: namespace}, func(args esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
			from, name := files, args.Path
			// A tool imports the site's modules as they lie in the repository.
			if _, own, ok := strings.Cut(name, "../site/"); ok {
				from, name = site.Files, own
			}
			data, err := fs.ReadFile(from, name)
			return esbuild.OnLoadResult{Contents: new(string(data)), Loader: loaders[path.Ext(args.Path)]}, err
		})
	}}
	return esbuild.BuildOptions{
		Bundle: true, MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Engines: browsers, Charset: esbuild.CharsetUTF8, Outdir: "out", Plugins: []esbuild.Plugin{plugin},
	}
}

func runBundler(options esbuild.BuildOptions) ([]esbuild.OutputFile, error) {
	result := esbuild.Build(options)
	if len(result.Errors) == 0 {
		return result.OutputFiles, nil
	}
	first := result.Errors[0]
	if at := first.Location; at != nil {
		return nil, fmt.Errorf("%s:%d: %s", at.File, at.Line, first.Text)
	}
	return nil, fmt.Errorf("bundling: %s", first.Text)
}

// bundle adds scripts and style sheets, given as plain name and source. What a
// script imports on demand becomes a file of its own. Each sheet ends in moreCSS.
func (a *assets) bundle(files fs.FS, entries map[string]string, moreCSS string) error {
	options := bundleOptions(files)
	options.Format, options.Splitting, options.ChunkNames = esbuild.FormatESModule, true, "[name]-[hash]"
	options.Footer = map[string]string{"css": moreCSS}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		options.EntryPointsAdvanced = append(options.EntryPointsAdvanced, esbuild.EntryPoint{InputPath: entries[name], OutputPath: name})
	}
	outputs, err := runBundler(options)
	for _, output := range outputs {
		name := filepath.Base(output.Path)
		if _, isEntry := entries[strings.TrimSuffix(name, path.Ext(name))]; isEntry {
			a.add(name, output.Contents)
		} else {
			a.files[assetsDir+name] = output.Contents
		}
	}
	return err
}
