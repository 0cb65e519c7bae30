package store

import (
	"context"
	"database/sql"
)

// saveStatements are those that a game in play runs to load and save its items. Compiling them takes
// longer than running them, and every SSH player saves every two seconds, so they are compiled once.
type saveStatements struct {
	load, usage, resave *sql.Stmt
}

func prepareSaves(ctx context.Context, writer, readers *sql.DB) (s saveStatements, err error) {
	s.load, err = readers.PrepareContext(ctx, loadQuery)
	if err != nil {
		return s, err
	}
	s.usage, err = writer.PrepareContext(ctx, usageQuery)
	if err != nil {
		return s, err
	}
	s.resave, err = writer.PrepareContext(ctx, resaveStatement)
	return s, err
}
