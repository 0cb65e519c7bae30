-- A player's first attempt at each daily board, whatever its rank.
CREATE TABLE results (
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day     INTEGER NOT NULL, -- counted from 1970, in UTC
    game    TEXT NOT NULL,
    outcome TEXT NOT NULL, -- won, lost or given_up
    key     INTEGER NOT NULL,
    helped  INTEGER NOT NULL,
    digest  BLOB NOT NULL, -- of the game, to tell the same attempt sent again from a later one
    UNIQUE (player, day, game)
) STRICT;
-- A player's rows arrive over months and so lie far apart. This index has them side by side.
CREATE INDEX results_in_order ON results (player, day, game, outcome, key, helped);

CREATE TRIGGER result_added AFTER INSERT ON results
BEGIN UPDATE usage SET bytes = bytes + 128; END;
CREATE TRIGGER result_removed AFTER DELETE ON results
BEGIN UPDATE usage SET bytes = bytes - 128; END;

-- Each player's earliest entry in a daily table becomes their result. Only wins enter
-- the tables that are ranked by time, and only those tables have no merit above zero.
INSERT OR IGNORE INTO results
SELECT player, unixepoch(substr(tab, 7)) / 86400, game,
    CASE WHEN merit <= 0 THEN 'won' WHEN substr(text, -8) = ' resign' || char(10) THEN 'given_up' ELSE 'lost' END,
    key, 0, digest
FROM scores JOIN records ON records.score = id WHERE player IS NOT NULL AND tab GLOB 'daily-*' ORDER BY id;

-- migrateOpenings follows this script, and fills the column in.
ALTER TABLE scores ADD COLUMN opening BLOB; -- a digest of the seed and the first moves, to find copies by
CREATE INDEX scores_by_opening ON scores (opening) WHERE opening IS NOT NULL;

-- A table now keeps an entry of every named player, so a sender's own are found without reading it all.
DROP INDEX scores_by_player;
CREATE INDEX scores_by_player ON scores (player, game, tab);
CREATE INDEX scores_by_guest ON scores (address, game, tab) WHERE player IS NULL;
DROP INDEX scores_by_moves;
