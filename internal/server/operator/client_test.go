package operator

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade/internal/server/datafolder"
)

func TestAServerThatDoesNotAnswerIsNotTakenForOneThatHasStopped(t *testing.T) {
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	client := Client{Data: t.TempDir()}
	text, _ := json.Marshal(control{Address: silent.Addr().String(), Token: "token"})
	if err := os.WriteFile(filepath.Join(client.Data, datafolder.Control), text, 0o600); err != nil {
		t.Fatal(err)
	}

	brief, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	if _, err := client.Who(brief); err == nil || errors.Is(err, ErrNotRunning) || !strings.Contains(err.Error(), "does not answer") {
		t.Errorf("a silent server gives %v", err)
	}

	silent.Close()
	if _, err := client.Who(t.Context()); !errors.Is(err, ErrNotRunning) {
		t.Errorf("a server that has gone gives %v", err)
	}
}
