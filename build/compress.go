package build

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"io"
	"path"
	"slices"

	"github.com/andybalholm/brotli"

	"arcade/build/cache"
	"arcade/internal/api"
)

// compressible lists the kinds of file that are not compressed already.
var compressible = []string{".html", ".css", ".js", ".json", ".wasm", ".webmanifest", ".svg", ".xml", ".txt", ".til"}

var encoders = map[string]func(io.Writer) io.WriteCloser{
	"br": func(w io.Writer) io.WriteCloser {
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 24})
	},
	"gz": func(w io.Writer) io.WriteCloser {
		zipper, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // fails only for an unknown level
		return zipper
	},
}

// compress adds NAME.br and NAME.gz for the hashed assets, which seldom change and so
// come from the cache. Pages are left to the host: brotli would take most of the build's time.
func (o *output) compress(ctx context.Context) error {
	names := slices.DeleteFunc(o.names(), func(name string) bool {
		return !api.IsHashedAsset(name) || !slices.Contains(compressible, path.Ext(name))
	})
	return each(ctx, names, func(name string) error {
		data, err := o.read(name)
		if err != nil {
			return err
		}
		for suffix := range encoders {
			packed, err := encode(suffix, data)
			if err == nil {
				err = o.add(name+"."+suffix, packed)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func encode(suffix string, data []byte) ([]byte, error) {
	produce := func() ([]byte, error) {
		var packed bytes.Buffer
		w := encoders[suffix](&packed)
		_, err := w.Write(data)
		err = errors.Join(err, w.Close())
		return packed.Bytes(), err
	}
	sum := sha256.Sum256(data)
	return cache.Get(suffix, sum[:], produce)
}
