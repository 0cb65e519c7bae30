package build

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"strings"

	"go.yaml.in/yaml/v3"

	"arcade/internal/manual"
)

// settingsFile is optional, and lies in the content folder.
const settingsFile = "site.yaml"

type settings struct {
	Title       string `yaml:"title"`
	Description string `yaml:"description"`
	Language    string `yaml:"language"`
	BaseURL     string `yaml:"base_url"` // ends in a slash, once read
	SSH         string `yaml:"ssh"`      // what follows "ssh" on a visitor's command line
	RawHTML     bool   `yaml:"raw_html"`
}

func readSettings(library *manual.Library, baseURL string) (settings, error) {
	s := settings{Title: "Arcade", Description: "Games of the 1980s and 90s, with their manuals.", Language: "en"}
	text, err := library.ReadText(settingsFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return s, err
	}
	if err := library.DecodeYAML(settingsFile, "bad settings", text, &s, true); err != nil {
		return s, err
	}
	if baseURL != "" {
		s.BaseURL = baseURL
	}
	if err := CheckBaseURL(s.BaseURL); err != nil {
		var where struct {
			BaseURL yaml.Node `yaml:"base_url"`
		}
		yaml.Unmarshal(text, &where) // it has been read once already
		return s, library.Errorf(settingsFile, where.BaseURL.Line, "%w", err)
	}
	if s.BaseURL != "" {
		s.BaseURL = strings.TrimSuffix(s.BaseURL, "/") + "/"
	}
	return s, nil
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
func (s settings) basePath() string {
	if u, err := url.Parse(s.BaseURL); err == nil && u.Path != "" {
		return u.EscapedPath()
	}
	return "/"
}
