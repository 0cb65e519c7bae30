package saves

import (
	"context"
	"io"
	"time"

	"arcade/internal/api"
	"arcade/internal/server/accounts"
	"arcade/internal/server/refusal"
	"arcade/internal/server/replay"
	"arcade/internal/server/secret"
	"arcade/internal/server/store"
)

// CodeLife is how long a transfer code lasts.
const CodeLife = time.Hour

// Transfers moves a game from one device to another by a code. Guests may use it too.
type Transfers struct {
	DB       *store.DB
	Device   *accounts.Device
	Checker  *replay.Checker
	Refusals *refusal.Reporter
}

// Deposit keeps a record for an hour, and returns the code to collect it by.
func (t Transfers) Deposit(ctx context.Context, source io.Reader) (string, error) {
	m, err := t.Checker.Check(ctx, source)
	if err != nil {
		return "", err
	}
	if err := m.CheckExport(); err != nil {
		return "", t.Refusals.New(api.Invalid, "%w", err)
	}
	code := secret.NewCode(8)
	return code[:4] + "-" + code[4:], t.Refusals.FromStore(t.Device.DB.AddTransfer(ctx, code, m.Record(), CodeLife))
}

// Collect returns the record for a code.
func (t Transfers) Collect(ctx context.Context, code string) (string, error) {
	if err := t.Checker.Allowance.Admit(); err != nil {
		return "", err
	}
	if len(secret.ReadCode(code)) == accounts.LinkDigits {
		return "", t.Refusals.New(api.Missing, "that looks like a code for linking a device, which goes under Devices, in Settings")
	}
	switch text, err := t.DB.Transfer(ctx, secret.ReadCode(code)); {
	case err != nil:
		return "", t.Refusals.FromStore(err)
	case text == "":
		return "", t.Refusals.New(api.Missing, "no game has that code: it may be mistyped, or over an hour old")
	default:
		return text, t.Checker.Memory.HoldText(len(text))
	}
}
