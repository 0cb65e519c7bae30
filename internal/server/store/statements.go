package store

import (
	"context"
	"database/sql"
)

// saveStatements are those that saving a game in play runs. Compiling them takes
// longer than running them, and every SSH player saves every two seconds, so they are compiled once.
type saveStatements struct {
	usage, resave *sql.Stmt
}

func prepareSaves(ctx context.Context, writer *sql.DB) (s saveStatements, err error) {
	s.usage, err = writer.PrepareContext(ctx, usageQuery)
	if err != nil {
		return s, err
	}
	s.resave, err = writer.PrepareContext(ctx, resaveStatement)
	return s, err
}
