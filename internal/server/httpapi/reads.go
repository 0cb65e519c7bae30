package httpapi

import (
	"net/http"

	"arcade/internal/api"
	"arcade/internal/server"
)

// admitRead applies the rate limit on reads, which covers every route that only reads.
// The exception is about.json. It costs nothing, and a page that was refused it would think that it had no server.
func admitRead(r *http.Request, v *server.Visitor) error {
	isRead := r.Method == http.MethodGet || r.Method == http.MethodHead
	if !isRead || r.URL.Path == "/"+api.AboutFile {
		return nil
	}
	return v.Allowance.AdmitRead()
}

// A countingWriter counts the bytes of an answer.
type countingWriter struct {
	out   http.ResponseWriter
	bytes int
}

func (w *countingWriter) Header() http.Header    { return w.out.Header() }
func (w *countingWriter) WriteHeader(status int) { w.out.WriteHeader(status) }

func (w *countingWriter) Write(p []byte) (int, error) {
	w.bytes += len(p)
	return w.out.Write(p)
}
