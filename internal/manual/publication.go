package manual

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// publicationNames are the names in front matter, in lower case, that say whether a page is published.
var publicationNames = []string{"draft", "published", "publishdate", "pubdate", "date", "expirydate", "unpublishdate", "headless", "build", "_build", "cascade"}

// A publication is what front matter says about publishing its page. A nil field was not given.
type publication struct {
	draft, published, rendered *bool
	date, from, until          *time.Time
	cascades                   []cascade
}

// A cascade is what a folder's page gives to itself and to the pages below, as in Hugo.
type cascade struct {
	given  publication
	target map[string]any // patterns for the path, kind and environment
}

// A badValue is a name in front matter whose value cannot be read.
type badValue struct{ name, want string }

func (b *badValue) Error() string { return b.name + " must be " + b.want }

// lowerNames returns a mapping with its names in lower case, or nil for any other value.
func lowerNames(value any) map[string]any {
	written, _ := value.(map[string]any)
	if written == nil {
		return nil
	}
	lower := map[string]any{}
	for name, value := range written {
		lower[strings.ToLower(name)] = value
	}
	return lower
}

var truths = map[string]bool{"true": true, "yes": true, "on": true, "y": true, "false": false, "no": false, "off": false, "n": false}

func asBool(value any) *bool {
	if truth, ok := truths[strings.ToLower(fmt.Sprint(value))]; ok {
		return &truth
	}
	return nil
}

var dateLayouts = []string{
	time.DateOnly, time.RFC3339, time.DateTime, "2006-01-02T15:04:05", "2006-01-02T15:04", "2006-01-02 15:04", "2006-01-02T15:04:05Z0700",
	"2006-01-02 15:04:05Z07:00", "2006-01-02 15:04:05 Z0700", "2006-01-02 15:04:05 Z07:00", "2 Jan 2006", "2 January 2006", "January 2, 2006", time.RFC1123Z, time.RFC1123,
}

// asTime takes a date with no zone to be in UTC, so that every machine builds the same site.
func asTime(value any) *time.Time {
	if t, ok := value.(time.Time); ok {
		return &t
	}
	for _, layout := range dateLayouts {
		if t, err := time.Parse(layout, fmt.Sprint(value)); err == nil {
			return &t
		}
	}
	return nil
}

// readPublication refuses a value that it cannot read, since a guess might publish
// the page. Date and published have other uses too, so they may hold anything.
func readPublication(values map[string]any) (p publication, bad *badValue) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		value := values[name]
		if value == nil || value == "" {
			continue
		}
		switch name {
		case "draft", "headless":
			truth := asBool(value)
			if truth == nil {
				return p, &badValue{name, "true or false"}
			} else if name == "draft" {
				p.draft = truth
			} else if *truth || p.rendered == nil {
				p.rendered = new(!*truth)
			}
		case "publishdate", "pubdate", "expirydate", "unpublishdate":
			t := asTime(value)
			if t == nil {
				return p, &badValue{name, "a date such as 2031-12-25 or 2031-12-25T09:00:00+01:00"}
			} else if strings.HasPrefix(name, "pub") {
				p.from = t
			} else {
				p.until = t
			}
		case "published":
			p.published, p.from = asBool(value), cmp.Or(p.from, asTime(value))
		case "date":
			p.date = asTime(value)
		case "build", "_build":
			if render := lowerNames(value)["render"]; render != nil {
				p.rendered = new(render != "never" && render != "link" && render != false)
			}
		case "cascade":
			p.cascades, bad = readCascades(value)
			if bad != nil {
				return p, bad
			}
		}
	}
	return p, nil
}

func readCascades(value any) (cascades []cascade, bad *badValue) {
	list, isList := value.([]any)
	if !isList {
		list = []any{value}
	}
	for _, item := range list {
		values := lowerNames(item)
		given, bad := readPublication(values)
		if bad != nil {
			return nil, bad
		}
		target := lowerNames(values["target"])
		if target == nil {
			target = lowerNames(values["_target"])
		}
		cascades = append(cascades, cascade{given, target})
	}
	return cascades, nil
}

// or fills in what a publication leaves unsaid.
func (p publication) or(other publication) publication {
	p.draft, p.published, p.rendered = cmp.Or(p.draft, other.draft), cmp.Or(p.published, other.published), cmp.Or(p.rendered, other.rendered)
	p.date, p.from, p.until = cmp.Or(p.date, other.date), cmp.Or(p.from, other.from), cmp.Or(p.until, other.until)
	return p
}

// whyDraft returns why a page is not for readers at a time, or "".
func (p publication) whyDraft(now time.Time) string {
	const layout = "2006-01-02 15:04 MST"
	switch from := cmp.Or(p.from, p.date); {
	case p.draft != nil && *p.draft:
		return "has draft: true"
	case p.published != nil && !*p.published:
		return "has published: false"
	case from != nil && from.After(now):
		return "is not to be published until " + from.UTC().Format(layout)
	case p.until != nil && !p.until.IsZero() && !p.until.After(now):
		return "expired at " + p.until.UTC().Format(layout)
	}
	return ""
}

func (p publication) isHeadless() bool { return p.rendered != nil && !*p.rendered }
