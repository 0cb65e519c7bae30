package world

import (
	"context"
	"crypto/rand"
	"io"
	"strings"
	"time"
)

// CodeLife is how long a transfer code lasts.
const CodeLife = time.Hour

// A code is eight of Crockford's base-32 digits: 40 bits, with no two that look alike.
const codeDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

var codeSpelling = strings.NewReplacer("O", "0", "I", "1", "L", "1", "-", "", " ", "")

// Deposit keeps a record for an hour, and returns the code to collect it by.
func (w *World) Deposit(ctx context.Context, from string, source io.Reader) (string, error) {
	m, err := w.Check(ctx, from, source)
	if err != nil {
		return "", err
	}
	if err := m.CheckExport(); err != nil {
		return "", &Refusal{Invalid, err}
	}
	var code [8]byte
	rand.Read(code[:])
	for i, b := range code {
		code[i] = codeDigits[int(b)%len(codeDigits)]
	}
	now := w.Now()
	return string(code[:4]) + "-" + string(code[4:]), w.stored(w.DB.AddTransfer(string(code[:]), m.Record(), now, now.Add(CodeLife)))
}

// Collect returns the record for a code, however that is typed.
func (w *World) Collect(from, code string) (string, error) {
	if err := w.admit(from); err != nil {
		return "", err
	}
	text, err := w.DB.Transfer(codeSpelling.Replace(strings.ToUpper(code)), w.Now())
	if err == nil && text == "" {
		return "", refuse(Missing, "no game has that code: it may be mistyped, or over an hour old")
	}
	return text, w.stored(err)
}
