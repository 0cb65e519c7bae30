package quix

import (
	"testing"

	"arcade/internal/gametest"
)

func TestContract(t *testing.T) { gametest.Conform(t, Game) }
