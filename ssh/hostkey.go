package ssh

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"io/fs"
	"os"

	gossh "golang.org/x/crypto/ssh"

	"arcade/internal/atomicfile"
)

// hostKey returns the text of a key's file. It makes a key, whole or not at all,
// if there is none or an earlier start left the file empty.
func hostKey(file string) ([]byte, error) {
	text, err := os.ReadFile(file)
	if len(text) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return text, err
	}
	public, private, _ := ed25519.GenerateKey(nil)
	block, _ := gossh.MarshalPrivateKey(private, "") // these fail only for an unknown kind of key
	line, _ := gossh.NewPublicKey(public)
	text = pem.EncodeToMemory(block)
	if err := atomicfile.Write(file+".pub", gossh.MarshalAuthorizedKey(line), 0o600); err != nil {
		return nil, err
	}
	return text, atomicfile.Write(file, text, 0o600)
}
