-- No read has to look at every player, entry or race.
CREATE INDEX banned_players ON players (id) WHERE banned;
CREATE INDEX races_by_expiry ON races (expires);
DROP INDEX scores_in_order;
CREATE INDEX scores_in_order ON scores (game, tab, division, merit DESC, id, player);

ALTER TABLE scores ADD COLUMN site BLOB; -- a keyed hash of the sender's IPv6 /48

CREATE VIEW visible_scores AS
SELECT game, tab FROM scores WHERE player IS NULL OR player NOT IN (SELECT id FROM players WHERE banned);

-- The world tables that show an entry.
CREATE TABLE shown_tables (
    game TEXT NOT NULL,
    tab  TEXT NOT NULL,
    PRIMARY KEY (game, tab)
) STRICT, WITHOUT ROWID;
INSERT INTO shown_tables SELECT DISTINCT game, tab FROM visible_scores;

CREATE TRIGGER score_added AFTER INSERT ON scores
BEGIN INSERT OR IGNORE INTO shown_tables VALUES (new.game, new.tab); END;
CREATE TRIGGER score_removed AFTER DELETE ON scores
BEGIN
    DELETE FROM shown_tables WHERE game = old.game AND tab = old.tab
        AND NOT EXISTS (SELECT 1 FROM visible_scores WHERE game = old.game AND tab = old.tab);
END;
CREATE TRIGGER ban_changed AFTER UPDATE OF banned ON players WHEN new.banned != old.banned
BEGIN
    INSERT OR IGNORE INTO shown_tables SELECT game, tab FROM scores WHERE player = new.id;
    DELETE FROM shown_tables WHERE (game, tab) IN (SELECT game, tab FROM scores WHERE player = new.id)
        AND NOT EXISTS (SELECT 1 FROM visible_scores v WHERE v.game = shown_tables.game AND v.tab = shown_tables.tab);
END;

-- A seat's game is long, so it has a row of its own. The standings are read without
-- it, and a racer who comes or goes does not write it again.
CREATE TABLE seat_games (
    race TEXT NOT NULL,
    id   INTEGER NOT NULL,
    text BLOB NOT NULL, -- the record, and its progress over time
    PRIMARY KEY (race, id),
    FOREIGN KEY (race, id) REFERENCES seats ON DELETE CASCADE
) STRICT;

CREATE TRIGGER seat_game_added AFTER INSERT ON seat_games
BEGIN UPDATE usage SET bytes = bytes + length(new.text); END;
CREATE TRIGGER seat_game_changed AFTER UPDATE ON seat_games
BEGIN UPDATE usage SET bytes = bytes + length(new.text) - length(old.text); END;
CREATE TRIGGER seat_game_removed AFTER DELETE ON seat_games
BEGIN UPDATE usage SET bytes = bytes - length(old.text); END;

INSERT INTO seat_games
SELECT race, id, CAST(json_object('Record', CAST(text AS TEXT) -> '$.Record', 'History', CAST(text AS TEXT) -> '$.History') AS BLOB) FROM seats;
UPDATE seats SET text = CAST(json_remove(CAST(text AS TEXT), '$.Record', '$.History') AS BLOB);
