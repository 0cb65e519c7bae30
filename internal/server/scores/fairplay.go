package scores

import (
	"bytes"
	"context"

	"arcade/internal/api"
	"arcade/internal/match"
	"arcade/internal/server/fairplay"
	"arcade/internal/server/names"
	"arcade/internal/server/store"
)

// checkFair refuses a game that is plainly not the sender's own play.
func (s Entries) checkFair(ctx context.Context, m *match.Match, name string) error {
	if err := s.checkPlay(ctx, m); err != nil {
		return err
	}
	return s.checkOriginal(ctx, m, name)
}

// checkPlay refuses a game that no person played.
func (s Entries) checkPlay(ctx context.Context, m *match.Match) error {
	if !m.Game.ByTime() && len(m.Moves()) < fairplay.OpeningMoves {
		return nil // There is nothing to check, so the game need not queue a second time.
	}
	refusals := s.Tables.Refusals
	return s.Checker.Replay(ctx, func(proceed func() error) error {
		if err := fairplay.CheckPace(m, m.Now()); err != nil {
			return refusals.New(api.Invalid, "%w", err)
		}
		demo, err := fairplay.ByAutoplayer(m, proceed)
		if demo {
			return refusals.New(api.Invalid, "that game is not ranked: it is the autoplayer's own play")
		}
		return err
	})
}

// checkOriginal refuses a game that is plainly another sender's. The name is the one that it is sent under.
func (s Entries) checkOriginal(ctx context.Context, m *match.Match, name string) error {
	moves := fairplay.MovesOf(m.Moves())
	ids, err := s.Tables.DB.Scores().OpenedAlike(ctx, fairplay.Opening(m.Game.ID, m.Setup().Seed, moves))
	if err != nil || len(ids) == 0 {
		return s.Tables.Refusals.FromStore(err)
	}
	err = s.Checker.Replay(ctx, func(proceed func() error) error {
		own, namesakes := digest(m), 0
		for _, id := range ids { // the oldest first, so a game's author comes before any copy of it
			if err := proceed(); err != nil {
				return err
			}
			rival, err := s.Device.DB.Alike(ctx, id)
			if err != nil {
				return err
			}
			if !fairplay.Copies(m.Game, moves, rival.Moves) {
				continue
			}
			sameName := names.Fold(rival.Name) == names.Fold(name)
			sameGuest := sameName && rival.SameAddress && !rival.Claimed
			if rival.SamePlayer || sameGuest || sameName && bytes.Equal(rival.Digest, own) {
				return nil
			}
			// A player may carry on their own game on a device that is not linked, where only
			// the name is the same. Anybody can give that name, so it is allowed once.
			namesakes++
			sameMoves := len(moves) == len(rival.Moves) && fairplay.Shared(moves, rival.Moves) == len(moves)
			if !sameName || sameMoves || namesakes > 1 {
				return store.ErrCopied
			}
		}
		return nil
	})
	return s.Tables.Refusals.FromStore(err)
}
