// Package static serves the files of a built site over HTTP.
package static

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"net/url"
	"os"
	"path"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"arcade/internal/api"
)

// types are those that the site needs, whatever the machine's own table says.
var types = map[string]string{
	".html":        "text/html; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".xml":         "application/xml",
	".txt":         "text/plain; charset=utf-8",
	".arcade":      "text/plain; charset=utf-8",
}

// precompressed lists the copies that a build leaves beside a file, best first.
var precompressed = [...]struct{ encoding, suffix string }{{"br", ".br"}, {"gzip", ".gz"}}

// compressing gzips the text that has no precompressed copy, as hosts do. It fails only for a bad option.
var compressing, _ = gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.ContentTypeFilter(isText))

func isText(contentType string) bool {
	return strings.HasPrefix(contentType, "text/") || strings.HasSuffix(contentType, "json") || strings.HasSuffix(contentType, "xml")
}

// Handler serves the built site in a folder, and nothing outside it.
func Handler(dir string) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /", compressing(folder(dir)))
	return mux
}

// A folder is opened for each request, so that it can be replaced while serving.
type folder string

func (f folder) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	switch info := f.stat(name); {
	case info != nil && info.Mode().IsRegular():
		f.serveFile(w, r, name)
	case info != nil && f.stat(name+"/index.html") != nil:
		// Relative, so that it holds behind a proxy that adds a prefix.
		to := url.URL{Path: "./" + path.Base(name) + "/", RawQuery: r.URL.RawQuery}
		w.Header().Set("Location", to.String())
		w.WriteHeader(http.StatusMovedPermanently)
	default:
		f.serveNotFound(w, r)
	}
}

// open refuses hidden files, and paths or links that lead out of the folder.
func (f folder) open(name string) (*os.File, error) {
	if strings.Contains("/"+strings.TrimPrefix(name, ".well-known/"), "/.") || strings.Contains(name, `\`) {
		return nil, fs.ErrNotExist
	}
	return os.OpenInRoot(string(f), name)
}

func (f folder) stat(name string) fs.FileInfo {
	file, err := f.open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	info, _ := file.Stat()
	return info
}

func (f folder) serveFile(w http.ResponseWriter, r *http.Request, name string) {
	stored, encoding := name, ""
	for _, p := range precompressed {
		if accepts(r, p.encoding) && f.stat(name+p.suffix) != nil {
			stored, encoding = name+p.suffix, p.encoding
			break
		}
	}
	file, err := f.open(stored)
	if err != nil { // a build has just removed it
		f.serveNotFound(w, r)
		return
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		http.Error(w, "cannot read the file", http.StatusInternalServerError)
		return
	}

	h, ext := w.Header(), strings.ToLower(path.Ext(name))
	h.Set("Content-Type", cmp.Or(types[ext], mime.TypeByExtension(ext), "application/octet-stream"))
	h.Set("Vary", "Accept-Encoding")
	variant := encoding
	if encoding == "" && accepts(r, "gzip") && isText(h.Get("Content-Type")) {
		variant = "gzipped"
	}
	h.Set("ETag", fmt.Sprintf(`"%x-%x%s"`, info.ModTime().UnixNano(), info.Size(), variant))
	h.Set("Cache-Control", "no-cache")
	if api.IsHashedAsset(name) {
		h.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if encoding != "" {
		h.Set("Content-Encoding", encoding)
		w = sizedWriter{w, info.Size()}
	}
	http.ServeContent(w, r, "", info.ModTime(), file)
}

// A sizedWriter gives a whole file its length, which ServeContent leaves out for encoded ones.
type sizedWriter struct {
	http.ResponseWriter
	size int64
}

func (w sizedWriter) WriteHeader(status int) {
	if status == http.StatusOK {
		w.Header().Set("Content-Length", strconv.FormatInt(w.size, 10))
	}
	w.ResponseWriter.WriteHeader(status)
}

func (f folder) serveNotFound(w http.ResponseWriter, r *http.Request) {
	page, err := f.open("404.html")
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer page.Close()
	w.Header().Set("Content-Type", types[".html"])
	w.Header().Set("Cache-Control", "no-cache")
	w.WriteHeader(http.StatusNotFound)
	io.Copy(w, page)
}

// accepts reports whether the request names an encoding without ruling it out by q=0.
func accepts(r *http.Request, encoding string) bool {
	for offer := range strings.SplitSeq(strings.Join(r.Header.Values("Accept-Encoding"), ","), ",") {
		if name, params, _ := mime.ParseMediaType(offer); name == encoding {
			quality, err := strconv.ParseFloat(cmp.Or(params["q"], "1"), 64)
			return err == nil && quality > 0
		}
	}
	return false
}
