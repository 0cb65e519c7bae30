//go:build wasip1

package bridge

import (
	"errors"
	"strconv"
	"unsafe"
)

// pageLoad copies as much of an item as fits, and returns its whole size, or -1.
//
//go:wasmimport arcade load
func pageLoad(item string, into unsafe.Pointer, room int32) int32

//go:wasmimport arcade store
func pageStore(item, text string) bool

// pageToday returns the local date as the number 20060102.
//
//go:wasmimport arcade today
func pageToday() int32

// pageStorage is the browser's storage.
type pageStorage struct{}

func (pageStorage) Load(item string) (string, error) {
	// Another tab may lengthen the item between two calls.
	for buf := []byte(nil); ; {
		size := int(pageLoad(item, unsafe.Pointer(unsafe.SliceData(buf)), int32(len(buf))))
		switch {
		case size < 0:
			return "", errors.New("this browser denies storage to the site")
		case size <= len(buf):
			return string(buf[:size]), nil
		}
		buf = make([]byte, size)
	}
}

func (pageStorage) Store(item, text string) error {
	if !pageStore(item, text) {
		return errors.New("this browser's storage is full or denied")
	}
	return nil
}

func today() string {
	digits := strconv.Itoa(100_000_000 + int(pageToday()))
	return digits[1:5] + "-" + digits[5:7] + "-" + digits[7:]
}
