package bridge

import (
	"errors"
	"strconv"
	"unsafe"

	"arcade/internal/client/player"
)

// pageLoad copies as much of an item as fits, and returns its whole size, or -1.
//
//go:wasmimport arcade load
func pageLoad(gameID, item string, into unsafe.Pointer, room int32) int32

//go:wasmimport arcade store
func pageStore(gameID, item, text string) bool

// pageToday returns the local date as the number 20060102.
//
//go:wasmimport arcade today
func pageToday() int32

// pageStorage is one game's part of the browser's storage.
type pageStorage struct{ gameID string }

func openPageStorage(gameID string) player.Storage { return pageStorage{gameID} }

func (s pageStorage) Load(item string) (string, error) {
	// Another tab may lengthen the item between two calls.
	for buf := []byte(nil); ; {
		size := int(pageLoad(s.gameID, item, unsafe.Pointer(unsafe.SliceData(buf)), int32(len(buf))))
		switch {
		case size < 0:
			return "", errors.New("this browser denies storage to the site")
		case size <= len(buf):
			return string(buf[:size]), nil
		}
		buf = make([]byte, size)
	}
}

func (s pageStorage) Swap(item, old, text string) (bool, error) {
	stored, err := s.Load(item)
	if err != nil || stored != old {
		return false, err
	}
	swapped := pageStore(s.gameID, item, text)
	if !swapped {
		return false, errors.New("this browser's storage is full or denied")
	}
	return true, nil
}

func today() string {
	digits := strconv.Itoa(100_000_000 + int(pageToday()))
	return digits[1:5] + "-" + digits[5:7] + "-" + digits[7:]
}
