package build

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/netip"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"

	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/internal/match"
)

// settingsFile is optional, and lies in the content folder.
const settingsFile = "site.yaml"

const misnamedSettings = "site.yml"

// noSSH, as the setting ssh, leaves the command off the home page.
const noSSH = "off"

type settings struct {
	Title       string   `yaml:"title"`
	Description string   `yaml:"description"`
	Language    string   `yaml:"language"`
	BaseURL     string   `yaml:"base_url"` // ends in a slash, once read
	SSH         string   `yaml:"ssh"`      // what follows "ssh" on a visitor's command line
	RawHTML     bool     `yaml:"raw_html"`
	GameIDs     []string `yaml:"games"`
	Logo        string   `yaml:"logo"`
	Accent      string   `yaml:"accent"`
	DarkAccent  string   `yaml:"accent_dark"`
	StyleSheet  string   `yaml:"style"`
	Exclude     []string `yaml:"exclude"`
	Repository  string   `yaml:"repository"`
	Branch      string   `yaml:"branch"`

	repository repository
	games      []*game.Game
	nodes      map[string]yaml.Node // each setting as it was written
}

// line returns where a setting's value is in the file, or 0.
func (s *settings) line(name string) int { return s.nodes[name].Line }

// readSettings applies the builder's own to those of the file. The error is for
// settings that no page could be judged by.
func readSettings(b *Builder, folder manual.Folder, found *problems) (*settings, error) {
	s := &settings{repository: repository{checkout: folder.Checkout()}}
	text, err := folder.ReadText(settingsFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	} else if _, lack := fs.Stat(folder.Files, misnamedSettings); err != nil && lack == nil {
		found.warn(folder.Errorf(misnamedSettings, 0, "this is not read: name it %s", settingsFile))
	} else if err != nil {
		warnOfOtherSettings(folder, found)
	}
	if err := folder.DecodeYAML(settingsFile, "bad settings", text, &s.nodes, false); err != nil {
		return nil, err
	}
	found.fault(folder.DecodeYAML(settingsFile, "bad settings", text, s, true))
	for name, err := range map[string]error{
		"games":       s.chooseGames(b.Games),
		"language":    s.checkLanguage(),
		"repository":  s.repository.setAddress(s.Repository, s.Branch),
		"exclude":     s.checkExclude(),
		"base_url":    s.setBaseURL(cmp.Or(b.BaseURL, s.BaseURL)),
		"accent":      s.checkColor("accent", s.Accent),
		"accent_dark": s.checkColor("accent_dark", s.DarkAccent),
	} {
		if err != nil {
			found.fault(folder.Errorf(settingsFile, s.line(name), "%w", err))
		}
	}

	s.Title, s.Language = cmp.Or(strings.TrimSpace(s.Title), manual.DefaultTitle), cmp.Or(s.Language, "en")
	if _, given := s.nodes["description"]; !given && len(s.games) > 0 {
		s.Description = "Games of the 1980s and 90s, with their manuals."
	}
	s.SSH = strings.TrimPrefix(strings.TrimSpace(cmp.Or(b.SSH, s.SSH)), "ssh ")
	if s.SSH == noSSH {
		s.SSH = ""
	} else if base, err := url.Parse(s.BaseURL); err == nil && base.Host != "" && !isLocal(base.Hostname()) && s.SSHIsLocal() {
		found.warn(folder.Errorf(settingsFile, s.line("ssh"), "%q is left off the home page, since it cannot work for readers of %s: give the server's name with --ssh, or --ssh off", "ssh "+s.SSH, base.Host))
		s.SSH = ""
	}
	return s, nil
}

// otherSettings are the files of other generators, which may lie in the content folder or beside it.
var otherSettings = []string{"book.toml", "book.json", "mkdocs.yml", "mkdocs.yaml", "hugo.toml", "hugo.yaml", "_config.yml", "docusaurus.config.js", "docusaurus.config.ts"}

func warnOfOtherSettings(folder manual.Folder, found *problems) {
	var names []string
	if name := folder.HugoSettings(); name != "" {
		names = append(names, name)
	}
	for _, base := range otherSettings {
		names = append(names, base, "../"+base)
	}
	for _, name := range names {
		if _, err := folder.ReadNearby(name); err == nil {
			found.warn(folder.Errorf(name, 0, "the site's title, theme and plugins are not read from this file: give the title in %s, and add games: [] there for a site without the arcade's games",
				filepath.Join(folder.Dir, settingsFile)))
			return
		}
	}
}

func (s *settings) checkLanguage() error {
	s.Language = strings.ReplaceAll(strings.TrimSpace(s.Language), "_", "-")
	if _, err := language.Parse(s.Language); err != nil && s.Language != "" {
		return fmt.Errorf("the language %q is not a language tag: write one such as en, de or pt-BR", s.Language)
	}
	return nil
}

func (s *settings) chooseGames(all []*game.Game) error {
	if _, given := s.nodes["games"]; !given {
		s.games = all
	}
	var faults []error
	for _, id := range s.GameIDs {
		if g := game.Find(all, id); g == nil {
			faults = append(faults, match.UnknownGame(id, all))
		} else if slices.Contains(s.games, g) {
			faults = append(faults, fmt.Errorf("the game %q is listed twice", id))
		} else {
			s.games = append(s.games, g)
		}
	}
	return cmp.Or(faults...)
}

func (s *settings) checkExclude() error {
	for _, pattern := range s.Exclude {
		if err := manual.CheckPattern(pattern); err != nil {
			return err
		}
	}
	return nil
}

var hexColor = regexp.MustCompile(`^#([[:xdigit:]]{3}){1,2}$`)

func (s *settings) checkColor(name, value string) error {
	if node, given := s.nodes[name]; given && !hexColor.MatchString(value) && (value != "" || node.Style == 0) {
		return fmt.Errorf(`write %s like "#c0392b", with the quotes: without them a # begins a comment`, name)
	}
	return nil
}

func (s *settings) setBaseURL(text string) error {
	if text != "" {
		s.BaseURL = strings.TrimSuffix(text, "/") + "/"
	}
	return CheckBaseURL(text)
}

// CheckBaseURL returns an error unless text is empty or can be the site's address.
func CheckBaseURL(text string) error {
	u, err := url.Parse(text)
	if text != "" && (err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.ContainsAny(text, "?#")) {
		return fmt.Errorf("the base URL must be like https://example.org/arcade/, not %q", text)
	}
	return nil
}

// basePath returns the path of the site's root on its host, as far as is known.
func (s *settings) basePath() string {
	if u, err := url.Parse(s.BaseURL); err == nil && u.Path != "" {
		return u.EscapedPath()
	}
	return "/"
}

// SSHIsLocal reports whether the ssh command leads to the machine that it is typed on.
func (s *settings) SSHIsLocal() bool { return IsLocalSSH(s.SSH) }

// IsLocalSSH is SSHIsLocal for any arguments of ssh.
func IsLocalSSH(arguments string) bool {
	return slices.ContainsFunc(strings.Fields(arguments), func(word string) bool {
		u, err := url.Parse("ssh://" + strings.TrimPrefix(word, "ssh://"))
		return isLocal(word[strings.LastIndex(word, "@")+1:]) || err == nil && isLocal(u.Hostname())
	})
}

func isLocal(host string) bool {
	address, _ := netip.ParseAddr(host)
	return strings.HasSuffix("."+strings.ToLower(host), ".localhost") || address.IsLoopback() || address.IsUnspecified()
}
