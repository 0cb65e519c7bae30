-- A player was one SSH key. Now they are a name and some devices.
-- migratePlayers follows this, with what SQL cannot work out.
ALTER TABLE players RENAME TO old_players;
ALTER TABLE items RENAME TO old_items;
INSERT OR IGNORE INTO old_players SELECT DISTINCT player, '', 1 FROM old_items;

CREATE TABLE players (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    name      TEXT NOT NULL DEFAULT '',
    lost_name TEXT NOT NULL DEFAULT '', -- one that they could not keep, until they choose another
    watchable INTEGER NOT NULL DEFAULT 1,
    banned    INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO players (id, lost_name, watchable) SELECT rowid, name, watchable FROM old_players;

-- What names are compared by. A name may have two keys.
CREATE TABLE name_keys (
    key    TEXT PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT;
CREATE INDEX name_keys_by_player ON name_keys (player);

CREATE TABLE devices (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    credential TEXT NOT NULL UNIQUE, -- an SSH key's fingerprint, or the hash of a browser's token
    label      TEXT NOT NULL,
    seen       TEXT NOT NULL -- the day of its last visit
) STRICT;
CREATE INDEX devices_by_player ON devices (player);
INSERT INTO devices SELECT rowid, rowid, key, 'SSH key ' || key, date() FROM old_players;

CREATE TABLE links (
    code    TEXT PRIMARY KEY, -- hashed
    device  INTEGER NOT NULL REFERENCES devices ON DELETE CASCADE,
    expires INTEGER NOT NULL -- Unix time
) STRICT;

CREATE TABLE items (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game   TEXT NOT NULL,
    item   TEXT NOT NULL,
    text   BLOB NOT NULL,
    PRIMARY KEY (player, game, item)
) STRICT;
INSERT INTO items SELECT p.rowid, game, item, text FROM old_items JOIN old_players p ON key = player;
DROP TABLE old_items;
DROP TABLE old_players;

-- Apart from their scores, or reading a column that follows one would mean reading past it.
CREATE TABLE records (
    score INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE,
    text  TEXT NOT NULL
) STRICT;
INSERT INTO records SELECT id, record FROM scores;
ALTER TABLE scores DROP COLUMN record;
ALTER TABLE scores ADD COLUMN player INTEGER REFERENCES players ON DELETE CASCADE; -- none for a guest
ALTER TABLE scores ADD COLUMN address BLOB; -- a keyed hash of the sender's
ALTER TABLE scores ADD COLUMN moves BLOB; -- a digest of the board and moves, without their times
CREATE INDEX scores_by_player ON scores (player);
CREATE INDEX scores_by_moves ON scores (moves);

-- The moves of the entries that the operator removed.
CREATE TABLE removed (moves BLOB PRIMARY KEY) STRICT;

CREATE TABLE server (
    address_key BLOB NOT NULL,
    revision    INTEGER NOT NULL -- counts changes to players, so that a server notices another process's
) STRICT;
INSERT INTO server VALUES (randomblob(32), 0);

CREATE TRIGGER player_changed AFTER UPDATE ON players
BEGIN UPDATE server SET revision = revision + 1; END;
CREATE TRIGGER device_moved AFTER UPDATE OF player ON devices
BEGIN UPDATE server SET revision = revision + 1; END;

-- Usage now counts records too, and 256 bytes for each entry and device.
UPDATE usage SET bytes = bytes + (SELECT coalesce(sum(256 + octet_length(text)), 0) FROM records) + 256 * (SELECT count(*) FROM devices);

CREATE TRIGGER item_added AFTER INSERT ON items
BEGIN UPDATE usage SET bytes = bytes + length(new.text); END;
CREATE TRIGGER item_changed AFTER UPDATE ON items
BEGIN UPDATE usage SET bytes = bytes + length(new.text) - length(old.text); END;
CREATE TRIGGER item_removed AFTER DELETE ON items
BEGIN UPDATE usage SET bytes = bytes - length(old.text); END;
CREATE TRIGGER record_added AFTER INSERT ON records
BEGIN UPDATE usage SET bytes = bytes + 256 + octet_length(new.text); END;
CREATE TRIGGER record_removed AFTER DELETE ON records
BEGIN UPDATE usage SET bytes = bytes - 256 - octet_length(old.text); END;
CREATE TRIGGER device_added AFTER INSERT ON devices
BEGIN UPDATE usage SET bytes = bytes + 256; END;
CREATE TRIGGER device_removed AFTER DELETE ON devices
BEGIN UPDATE usage SET bytes = bytes - 256; UPDATE server SET revision = revision + 1; END;
