package server

import (
	"context"
	"fmt"
	"strings"

	"arcade/internal/server/store"
)

// GuestLabel stands for a visitor for whom nothing is kept yet.
const GuestLabel = "guest"

// PlayerLabel names a device's player for the operator, as "#7 Ann", "#7" or "guest".
func PlayerLabel(ctx context.Context, device *store.Client) string {
	p, _ := device.Player(context.WithoutCancel(ctx)) // a banned player comes with an error, and with their name
	if p.ID == 0 {
		return GuestLabel
	}
	return strings.TrimSpace(fmt.Sprintf("#%d %s", p.ID, p.Name))
}
