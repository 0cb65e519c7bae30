package static

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

func testHandler(t *testing.T) http.Handler {
	files := fstest.MapFS{}
	for _, name := range []string{
		"secret", "public/index.html", "public/404.html", "public/quix/index.html", "public/sw.js", "public/manifest.webmanifest",
		"public/assets/chunk-ABCD2345.js", "public/assets/my-logo.png",
		"public/.arcade-files", "public/assets/q-0123456789.wasm", "public/assets/q-0123456789.wasm.br", "public/assets/q-0123456789.wasm.gz",
	} {
		files[name] = &fstest.MapFile{Data: []byte(filepath.Base(name))}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("../secret", filepath.Join(dir, "public", "link")); err != nil {
		t.Fatal(err)
	}
	return Handler(filepath.Join(dir, "public"))
}

func get(h http.Handler, target string, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest("GET", target, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	h.ServeHTTP(w, r)
	return w
}

func TestRequests(t *testing.T) {
	const forever = "public, max-age=31536000, immutable"
	h := testHandler(t)
	for _, c := range []struct {
		target, accept string
		status         int
		body           string
		header, value  string
	}{
		{"/", "br", 200, "index.html", "Cache-Control", "no-cache"},
		{"/sw.js", "", 200, "sw.js", "Cache-Control", "no-cache"},
		{"/sw.js", "", 200, "sw.js", "Content-Type", "text/javascript; charset=utf-8"},
		{"/manifest.webmanifest", "", 200, "manifest.webmanifest", "Content-Type", "application/manifest+json"},
		{"/assets/q-0123456789.wasm", "", 200, "q-0123456789.wasm", "Cache-Control", forever},
		{"/assets/q-0123456789.wasm", "gzip, deflate, br", 200, "q-0123456789.wasm.br", "Content-Type", "application/wasm"},
		{"/assets/q-0123456789.wasm", "BR", 200, "q-0123456789.wasm.br", "Vary", "Accept-Encoding"},
		{"/assets/q-0123456789.wasm", "br;q=0, gzip;q=0.5", 200, "q-0123456789.wasm.gz", "Content-Encoding", "gzip"},
		{"/assets/chunk-ABCD2345.js", "", 200, "chunk-ABCD2345.js", "Cache-Control", forever},
		{"/assets/my-logo.png", "", 200, "my-logo.png", "Cache-Control", "no-cache"}, // an author's own, which may change
		{"/assets/q-2.wasm", "", 404, "404.html", "Cache-Control", "no-cache"},
		{"/quix?a=b", "", 301, "", "Location", "./quix/?a=b"},
		{"/assets/", "", 404, "404.html", "", ""},
		{"/.arcade-files", "", 404, "404.html", "", ""},
		{"/link", "", 404, "404.html", "", ""},
		{"/%2e%2e/secret", "", 404, "404.html", "", ""},
		{"/..%5csecret", "", 404, "404.html", "", ""},
	} {
		w := get(h, c.target, "Accept-Encoding", c.accept)
		if w.Code != c.status || w.Body.String() != c.body || w.Header().Get(c.header) != c.value {
			t.Errorf("%+v: got %d %q %v", c, w.Code, w.Body, w.Header())
		}
	}
}

func TestEachEncodingIsRevalidatedApart(t *testing.T) {
	h := testHandler(t)
	tag := get(h, "/assets/q-0123456789.wasm", "Accept-Encoding", "br").Header().Get("ETag")
	for accept, want := range map[string]int{"br": 304, "gzip": 200} {
		if got := get(h, "/assets/q-0123456789.wasm", "Accept-Encoding", accept, "If-None-Match", tag).Code; got != want {
			t.Errorf("%s: got %d, want %d", accept, got, want)
		}
	}
}

func TestAFailedPreconditionPromisesNoBody(t *testing.T) {
	h := testHandler(t)
	w := get(h, "/assets/q-0123456789.wasm", "Accept-Encoding", "br", "If-Match", `"other"`)
	if w.Code != 412 || w.Header().Get("Content-Length") != "" {
		t.Errorf("got %d %v", w.Code, w.Header())
	}
	w = get(h, "/assets/q-0123456789.wasm", "Accept-Encoding", "br")
	if w.Header().Get("Content-Length") != strconv.Itoa(w.Body.Len()) {
		t.Errorf("the whole file has %v", w.Header())
	}
}

func TestAPageIsCompressedAsItIsServed(t *testing.T) {
	dir, page := t.TempDir(), strings.Repeat("<p>Keep to the wall.</p>", 200)
	if err := os.WriteFile(filepath.Join(dir, "index.html"), []byte(page), 0o644); err != nil {
		t.Fatal(err)
	}
	h := Handler(dir)
	w := get(h, "/", "Accept-Encoding", "gzip, br, zstd")
	unzipper, err := gzip.NewReader(w.Body)
	if err != nil || w.Header().Get("Content-Encoding") != "gzip" {
		t.Fatalf("got %v (%v)", w.Header(), err)
	}
	if got, err := io.ReadAll(unzipper); err != nil || string(got) != page {
		t.Errorf("the page is %q (%v)", got, err)
	}
	for accept, want := range map[string]int{"gzip": 304, "": 200} {
		if got := get(h, "/", "Accept-Encoding", accept, "If-None-Match", w.Header().Get("ETag")).Code; got != want {
			t.Errorf("revalidating with %q gave %d, want %d", accept, got, want)
		}
	}
	if got := get(h, "/").Body.String(); got != page {
		t.Errorf("without compression the page is %q", got)
	}
}
