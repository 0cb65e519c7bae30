package build

import (
	"strings"
	"testing"
)

func TestAnAuthorsPageTakesThePlaceOfABuiltInOne(t *testing.T) {
	site := folder{"scores.md": "# Our scores\n\nOn paper."}.site(t)
	mustHave(t, site.article(t, "scores/"), "On paper.")
	mustHave(t, site["live/index.html"], "data-live-page", `data-built-in="live/"`)
	if strings.Contains(site["index.html"], `data-built-in="scores/"`) {
		t.Error("the navigation takes the author's page for the world tables")
	}
}

func TestTheSitemapLeavesOutThePagesThatNeedAServer(t *testing.T) {
	sitemap := folder{"site.yaml": "base_url: https://example.org/", "scores.md": ""}.site(t)["sitemap.xml"]
	mustHave(t, sitemap, "<loc>https://example.org/scores/</loc>", "<loc>https://example.org/quix/play/</loc>")
	mustLack(t, sitemap, "live/")
}
