package saves

import (
	"context"
	"errors"
	"io"
	"regexp"

	"arcade/internal/api"
	"arcade/internal/client/player"
	"arcade/internal/record"
	"arcade/internal/server/replay"
	"arcade/internal/server/secret"
)

func (s Saves) admit(request player.SaveRequest) error {
	if _, err := s.Device.Account(); err != nil {
		return err
	}
	if _, err := s.Refusals.FindGame(s.Checker.Games, request.Game); err != nil {
		return err
	}
	if err := s.Checker.Allowance.AdmitSave(); err != nil {
		return err
	}
	if !player.IsSlot(request.Slot) {
		return s.Refusals.New(api.Invalid, "a slot is daily-even or daily-odd, or is left out for the main save")
	}
	if !senderPattern.MatchString(request.Sender) {
		return s.Refusals.New(api.Invalid, "a sender is at most 32 letters and digits")
	}
	return nil
}

// Download returns the saved game, to a browser that has some version of it.
func (s Saves) Download(ctx context.Context, request player.SaveRequest) (api.Save, error) {
	if err := s.admit(request); err != nil {
		return api.Save{}, err
	}
	answer, err := player.OpenServerSave(s.Storage(ctx, request.Game), request, versionOf).Get(request)
	return saveOf(answer), s.Refusals.FromStore(err)
}

// Upload stores a browser's game over the version that it names. The source holds
// ghostBytes of the game's ghost, and then its record. An empty record says that the game has ended.
//
// An upload that has arrived whole is stored even if the context ends, because a
// page that is closing sends its game and does not wait for the answer.
func (s Saves) Upload(ctx context.Context, request player.SaveRequest, ghostBytes int64, source io.Reader) (api.Save, error) {
	ctx = context.WithoutCancel(ctx)
	err := s.admit(request)
	if err != nil {
		return api.Save{}, err
	}
	request.Ghost, err = s.readGhost(source, ghostBytes)
	if err != nil {
		return api.Save{}, err
	}
	request.Record, err = s.Checker.ReadRecord(source)
	if err != nil {
		return api.Save{}, err
	}
	answer, err := s.checkAndStore(ctx, request)
	if errors.Is(err, player.ErrStale) {
		return api.Save{}, s.Refusals.New(api.Stale, "another device has saved since that version")
	}
	return saveOf(answer), s.Refusals.FromStore(err)
}

// checkAndStore writes the game, its ghost and its receipt in one transaction. The
// record is replayed before that, because every other write waits for the transaction.
func (s Saves) checkAndStore(ctx context.Context, request player.SaveRequest) (answer player.SaveAnswer, err error) {
	err = player.OpenServerSave(s.Storage(ctx, request.Game), request, versionOf).CheckCurrent(request) // a stale upload is not worth replaying
	unpadded := ""
	if err == nil && request.Record != "" {
		unpadded, err = s.checkSave(ctx, request.Game, request.Record)
	}
	if err != nil {
		return answer, err
	}
	err = s.Device.DB.Items(ctx, request.Game).Update(func(items player.Storage) (err error) {
		answer, err = player.OpenServerSave(items, request, versionOf).Put(request, unpadded)
		return err
	})
	return answer, err
}

func saveOf(answer player.SaveAnswer) api.Save {
	return api.Save{Version: answer.Version, Record: answer.Record, Ghost: answer.Ghost, Receipt: answer.Receipt}
}

func versionOf(text string) string {
	if text == "" {
		return ""
	}
	return secret.Hash(text)[:24]
}

var senderPattern = regexp.MustCompile(`^[0-9A-Za-z]{0,32}$`)

// readGhost does not replay the ghost. Only the player's own devices open it, and they check it then.
// It returns the ghost without padding. One that is no record is dropped, so that its game is still saved.
func (s Saves) readGhost(source io.Reader, size int64) (string, error) {
	if size > player.MaxGhostBytes {
		return "", s.Refusals.New(api.TooLarge, "a ghost is at most 256 kB")
	}
	ghost := make([]byte, size)
	if _, err := io.ReadFull(source, ghost); err != nil {
		return "", s.Refusals.New(api.Invalid, "the ghost did not arrive whole")
	}
	r, err := record.Parse(string(ghost))
	if err != nil {
		return "", nil
	}
	replay.DropLongHeaders(r)
	return r.String(), nil
}

// checkSave returns a saved game without padding. A text that is no longer than
// what the engine would write has none, and is returned as it is.
func (s Saves) checkSave(ctx context.Context, id, text string) (string, error) {
	m, err := s.Checker.CheckText(ctx, text)
	if err != nil {
		return "", err
	}
	if m.Game.ID != id {
		return "", s.Refusals.New(api.Invalid, "that is a game of %s", m.Game.Title)
	}
	if err := player.CheckAdopt(m, player.Saved{}); err != nil {
		return "", s.Refusals.New(api.Invalid, "%w", err)
	}
	if written := m.Record(); len(written) < len(text) {
		return written, nil
	}
	return text, nil
}
