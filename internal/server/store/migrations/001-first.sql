CREATE TABLE players (
    key       TEXT PRIMARY KEY, -- the SHA256 fingerprint of the SSH key that they proved
    name      TEXT NOT NULL,
    watchable INTEGER NOT NULL
) STRICT;

-- Saves, settings, top scores and profiles, as the browser keeps them too.
CREATE TABLE items (
    player TEXT NOT NULL,
    game   TEXT NOT NULL,
    item   TEXT NOT NULL,
    text   BLOB NOT NULL,
    PRIMARY KEY (player, game, item)
) STRICT;

CREATE TABLE transfers (
    code    TEXT PRIMARY KEY,
    expires INTEGER NOT NULL, -- Unix time
    text    BLOB NOT NULL
) STRICT;

CREATE TABLE scores (
    id        INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since it is in URLs
    game      TEXT NOT NULL,
    tab       TEXT NOT NULL,
    division  INTEGER NOT NULL, -- entries compete within one; lower ones are listed first
    merit     INTEGER NOT NULL, -- higher is better
    name      TEXT NOT NULL,
    key       INTEGER NOT NULL,
    score     INTEGER NOT NULL,
    ms        INTEGER NOT NULL,
    detail    TEXT NOT NULL,
    witnessed INTEGER NOT NULL,
    date      TEXT NOT NULL,
    digest    BLOB NOT NULL UNIQUE,
    record    TEXT NOT NULL
) STRICT;

CREATE INDEX scores_in_order ON scores (game, tab, division, merit DESC, id);

-- The bytes in items and transfers, kept up to date so that no save has to add them up.
CREATE TABLE usage (bytes INTEGER NOT NULL) STRICT;
INSERT INTO usage VALUES (0);

CREATE TRIGGER item_added AFTER INSERT ON items
BEGIN UPDATE usage SET bytes = bytes + length(new.text); END;
CREATE TRIGGER item_changed AFTER UPDATE ON items
BEGIN UPDATE usage SET bytes = bytes + length(new.text) - length(old.text); END;
CREATE TRIGGER item_removed AFTER DELETE ON items
BEGIN UPDATE usage SET bytes = bytes - length(old.text); END;
CREATE TRIGGER transfer_added AFTER INSERT ON transfers
BEGIN UPDATE usage SET bytes = bytes + length(new.text); END;
CREATE TRIGGER transfer_removed AFTER DELETE ON transfers
BEGIN UPDATE usage SET bytes = bytes - length(old.text); END;
