package build

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"regexp"
	"strings"
	"testing"
)

// asset returns the file of a plain name that the home page refers to.
func (f folder) asset(t *testing.T, name string) string {
	t.Helper()
	place := regexp.MustCompile(`assets/` + name + `-\w+\.\w+`).FindString(f["index.html"])
	if f[place] == "" {
		t.Fatalf("the home page has no %s", name)
	}
	return f[place]
}

func TestASiteHasItsOwnLogoColoursAndStyle(t *testing.T) {
	green := color.RGBA{G: 0xff, A: 0xff}
	logo := string(encodePNG(image.NewPaletted(image.Rect(0, 0, 20, 10), color.Palette{green})))
	content := folder{
		"site.yaml": "logo: art/logo.png\naccent: \"#003\"\naccent_dark: '#ffd75e'\nstyle: art/my.css", "art/logo.png": logo,
		"art/my.css": "\ufeff@import 'more.css';\r\nh1 { color: red }", "art/more.css": "body { background: url(paper.png) }", "art/paper.png": "paper",
	}
	site, _ := content.mustBuildPlain(t, nil)
	mustHave(t, site.asset(t, "own"), "url(../art/paper.png)", "h1{color:red}", "--own-accent:light-dark(#003,#ffd75e)", "--own-on-accent:light-dark(#fff,#000)", "--own-shade:100%;--own-tint:100%")
	mustHave(t, site[workerFile], "art/paper.png")
	icon, err := png.Decode(strings.NewReader(site.asset(t, "apple-touch-icon")))
	if err != nil || icon.Bounds().Dx() != 180 || color.RGBAModel.Convert(icon.At(90, 90)) != green || site.asset(t, "logo") != logo {
		t.Errorf("the logo or its icon is not the author's (%v)", err)
	}

	_, _, err = content.with(folder{"art/logo.png": "text", "art/more.css": "\na { background: url(no.png) }\n@font-face { src: url(https://example.org/a.woff) }"}).plainSite(t, nil)
	mustHave(t, fmt.Sprint(err), `site.yaml:1: the logo "art/logo.png" is not`, `content/art/more.css:2: missing file "no.png"`, `more.css:3: "https://example.org/a.woff" is on another site`)
}

func TestAPublicSiteNeverAdvertisesLocalhost(t *testing.T) {
	const public = "https://example.org/"
	for _, c := range []struct{ setting, flag, base, want string }{
		{"-p 2222 localhost", "", "", "ssh -p 2222 localhost"},
		{"-p 2222 localhost", "", "http://127.0.0.1:8080/", "ssh -p 2222 localhost"},
		{"-p 2222 localhost", "", public, ""},
		{"me@127.0.0.1 -p 2222", "", public, ""},
		{"'::1'", "", public, ""},
		{"ssh://localhost:2222", "", public, ""},
		{"localhost", "ssh play.example.org", public, "ssh play.example.org"},
		{"play.example.org", "off", public, ""},
	} {
		site, warnings := folder{"site.yaml": "ssh: " + c.setting}.mustBuildPlain(t, func(b *Builder) { b.SSH, b.BaseURL = c.flag, c.base })
		_, got, _ := strings.Cut(site["index.html"], "data-command>")
		got, _, _ = strings.Cut(got, "<")
		if got != c.want || strings.Contains(warnings, "--ssh") != (c.want == "" && c.flag == "") {
			t.Errorf("%+v gave %q and the warnings %q", c, got, warnings)
		}
	}
}

func TestANoBreakSpaceInTheSettingsIsNamed(t *testing.T) {
	_, _, err := folder{"site.yaml": "title: Corner\ndescription:\u00a0 Old games.\nlanguage: en\n"}.plainSite(t, nil)
	mustHave(t, fmt.Sprint(err), "content/site.yaml:2: bad settings: this line has a no-break")
}

func TestTheManifestsScreenshotsAreNotKeptOffline(t *testing.T) {
	site := folder{}.site(t)
	var manifest struct {
		Screenshots []struct {
			Src, Sizes string
			FormFactor string `json:"form_factor"`
		}
	}
	if err := json.Unmarshal([]byte(site["manifest.webmanifest"]), &manifest); err != nil || len(manifest.Screenshots) != 2 {
		t.Fatalf("%v: %+v", err, manifest)
	}
	for _, shot := range manifest.Screenshots {
		size, err := png.DecodeConfig(strings.NewReader(site[shot.Src]))
		if err != nil || fmt.Sprintf("%dx%d", size.Width, size.Height) != shot.Sizes || min(size.Width, size.Height) < 320 || (size.Width > size.Height) != (shot.FormFactor == "wide") {
			t.Errorf("%+v is %dx%d (%v)", shot, size.Width, size.Height, err)
		}
		mustLack(t, site[workerFile], shot.Src)
	}
}
