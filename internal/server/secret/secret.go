// Package secret makes, reads and hashes the codes and tokens that visitors are given.
package secret

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// Codes are in Crockford's base 32: five bits a digit, with no two that look alike.
const codeDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

var codeSpelling = strings.NewReplacer("O", "0", "I", "1", "L", "1", "-", "", " ", "")

// NewCode returns a random code for a person to type.
func NewCode(digits int) string {
	code := make([]byte, digits)
	rand.Read(code)
	for i, b := range code {
		code[i] = codeDigits[int(b)%len(codeDigits)]
	}
	return string(code)
}

// ReadCode returns a code as it was made, however it is typed.
func ReadCode(typed string) string { return codeSpelling.Replace(strings.ToUpper(typed)) }

// Hash is all that is stored of a secret. Those are random, and so need no salt.
func Hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}
