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

// Codes are in Crockford's base 32: five bits a digit, with no two that look alike.
const codeDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

var codeSpelling = strings.NewReplacer("O", "0", "I", "1", "L", "1", "-", "", " ", "")

func newCode(digits int) string {
	code := make([]byte, digits)
	rand.Read(code)
	for i, b := range code {
		code[i] = codeDigits[int(b)%len(codeDigits)]
	}
	return string(code)
}

// readCode returns a code as it was made, however it is typed.
func readCode(typed string) string { return codeSpelling.Replace(strings.ToUpper(typed)) }

// Deposit keeps a record for an hour, and returns the code to collect it by.
func (v *Visitor) Deposit(ctx context.Context, source io.Reader) (string, error) {
	m, err := v.Check(ctx, source)
	if err != nil {
		return "", err
	}
	if err := m.CheckExport(); err != nil {
		return "", v.w.Refuse(Invalid, "%w", err)
	}
	code := newCode(8)
	return code[:4] + "-" + code[4:], v.w.Stored(v.db.AddTransfer(code, m.Record(), CodeLife))
}

// Collect returns the record for a code.
func (v *Visitor) Collect(code string) (string, error) {
	if err := v.Admit(); err != nil {
		return "", err
	}
	if len(readCode(code)) == linkDigits {
		return "", v.w.Refuse(Missing, "that looks like a code for linking a device, which goes under Name and devices")
	}
	switch text, err := v.w.DB.Transfer(readCode(code)); {
	case err != nil:
		return "", v.w.Stored(err)
	case text == "":
		return "", v.w.Refuse(Missing, "no game has that code: it may be mistyped, or over an hour old")
	default:
		return text, v.holdText(len(text))
	}
}
