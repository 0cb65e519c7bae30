package build

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	_ "image/gif" // as a logo
	_ "image/jpeg"
	"maps"
	"math"
	"net/url"
	"path"
	"strconv"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
	_ "golang.org/x/image/webp"

	"arcade/internal/manual"
)

// The plain names of the assets that come from the settings.
const (
	logoAsset    = "logo"
	faviconAsset = "favicon.png"
	styleAsset   = "own.css"
)

// maxLogoSide, in pixels, bounds the memory that decoding takes.
const maxLogoSide = 4096

// A look is the author's logo, colours and style sheet, on their way into the site.
type look struct {
	library  *manual.Library
	settings *settings
	out      *output
	found    *problems
	urls     map[string]string
}

// writeLook publishes them, and returns the URLs of the assets with the author's own among them.
func writeLook(library *manual.Library, s *settings, urls map[string]string, out *output, found *problems) map[string]string {
	l := look{library, s, out, found, maps.Clone(urls)}
	if s.Logo != "" {
		l.fault("logo", l.addLogo(inContent(s.Logo)))
	}
	css := accentRules(s)
	if s.StyleSheet != "" {
		css = append(l.bundleStyle(inContent(s.StyleSheet)), css...)
	}
	if len(css) > 0 {
		l.fault("style", l.add(styleAsset, styleAsset, css))
	}
	return l.urls
}

// inContent returns the place of a file that the settings name.
func inContent(name string) string { return path.Join(".", strings.ReplaceAll(name, `\`, "/")) }

func (l look) fault(setting string, err error) {
	if err != nil {
		l.found.fault(l.library.Folder.Errorf(settingsFile, l.settings.line(setting), "%w", err))
	}
}

func (l look) add(plain, name string, data []byte) error {
	l.urls[plain] = hashedName(name, data)
	return l.out.add(l.urls[plain], data)
}

// addLogo also makes the icons from it. Of a drawing in SVG, only browsers can make one.
func (l look) addLogo(name string) error {
	data, err := readFile(l.library, name)
	if isLeftOut(err) {
		return err
	} else if err != nil {
		return fmt.Errorf("missing logo %q", name)
	}
	ext := strings.ToLower(path.Ext(name))
	if err := l.add(logoAsset, logoAsset+ext, data); err != nil || ext == ".svg" {
		l.urls[faviconAsset] = l.urls[logoAsset]
		return err
	}
	if size, _, err := image.DecodeConfig(bytes.NewReader(data)); err == nil && max(size.Width, size.Height) > maxLogoSide {
		return fmt.Errorf("the logo %q is over the limit of %d pixels a side", name, maxLogoSide)
	}
	logo, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return fmt.Errorf("the logo %q is not a whole PNG, JPEG, GIF, WebP or SVG picture", name)
	}
	for _, icon := range icons {
		if err := l.add(icon.name, icon.name, icon.drawLogo(logo)); err != nil {
			return err
		}
	}
	return nil
}

// accentRules returns the style rule for the author's colours. A game's pages keep the game's.
func accentRules(s *settings) []byte {
	light, dark := cmp.Or(s.Accent, s.DarkAccent), cmp.Or(s.DarkAccent, s.Accent)
	if !hexColor.MatchString(light) || !hexColor.MatchString(dark) {
		return nil
	}
	// Text keeps as much of the colour as leaves it this dark on the light paper, or this light on the dark.
	const darkText, lightText = 0.47, 0.75
	shade, tint := min(darkText/lightness(light), 1), min((1-lightText)/(1-lightness(dark)), 1)
	// With no weight, so that the author's own sheet overrules it wherever that stands.
	return fmt.Appendf(nil, ":where(:root){--own-accent:light-dark(%s,%s);--own-on-accent:light-dark(%s,%s);--own-shade:%.0f%%;--own-tint:%.0f%%;--own-stripes:var(--accent)}",
		light, dark, inkOn(light), inkOn(dark), 100*shade, 100*tint)
}

// lightness is close to a colour's in Oklab, from 0 to just under 1.
func lightness(color string) float64 { return min(math.Cbrt(luminance(color)), 0.999) }

func luminance(color string) (sum float64) {
	width := len(color) / 3
	for i, weight := range [...]float64{0.2126, 0.7152, 0.0722} {
		level, _ := strconv.ParseUint(strings.Repeat(color[1+i*width:][:width], 3-width), 16, 8)
		sum += weight * math.Pow((float64(level)/255+0.055)/1.055, 2.4)
	}
	return sum
}

// inkOn returns black or white, whichever reads better on a colour.
func inkOn(color string) string {
	if luminance(color) > 0.179 { // where the two contrasts are equal
		return "#000"
	}
	return "#fff"
}

// bundleStyle returns a style sheet with what it imports, and publishes its fonts and pictures.
func (l look) bundleStyle(name string) []byte {
	options := bundleOptions(nil)
	options.EntryPoints = []string{name}
	options.Plugins = []esbuild.Plugin{{Name: "content", Setup: func(b esbuild.PluginBuild) {
		b.OnResolve(esbuild.OnResolveOptions{Filter: "."}, l.resolveInStyle)
		b.OnLoad(esbuild.OnLoadOptions{Filter: "."}, func(args esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
			text, err := l.library.Folder.ReadText(args.Path)
			return esbuild.OnLoadResult{Contents: new(string(text)), Loader: esbuild.LoaderCSS}, err
		})
	}}}
	result := esbuild.Build(options)
	locate := func(m esbuild.Message) error {
		if m.Location == nil {
			return l.library.Folder.Errorf(settingsFile, l.settings.line("style"), "%s", m.Text)
		}
		return l.library.Folder.Errorf(strings.TrimPrefix(m.Location.File, "content:"), m.Location.Line, "%s", m.Text)
	}
	for _, m := range result.Warnings {
		l.found.warn(locate(m))
	}
	for _, m := range result.Errors {
		l.found.fault(locate(m))
	}
	if len(result.OutputFiles) == 0 {
		return nil
	}
	return result.OutputFiles[0].Contents
}

func (l look) resolveInStyle(args esbuild.OnResolveArgs) (result esbuild.OnResolveResult, err error) {
	u := parseLink(args.Path)
	if u.Scheme == "data" || strings.HasPrefix(args.Path, "#") {
		return esbuild.OnResolveResult{Path: args.Path, External: true}, nil
	} else if u.Scheme != "" || u.Host != "" {
		return result, fmt.Errorf("%q is on another site: put a copy beside the style sheet", args.Path)
	}
	place := joinPlace(path.Dir(args.Importer), u.Path)
	source, data, err := readLinked(l.library, place)
	if isLeftOut(err) {
		return result, err
	} else if err != nil {
		return result, fmt.Errorf("missing file %q", args.Path)
	} else if args.Kind != esbuild.ResolveCSSURLToken {
		return esbuild.OnResolveResult{Path: source, Namespace: "content"}, nil
	}
	place = publishedPlace(source)
	return esbuild.OnResolveResult{Path: "../" + escapePath(place) + (&url.URL{Fragment: u.Fragment}).String(), External: true}, l.out.add(place, data)
}
