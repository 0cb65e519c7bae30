CREATE TABLE clubs (
    id   INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE, -- not hashed, because members are shown it
    name TEXT NOT NULL
) STRICT;

-- A club's owner is its member with the lowest id, who is its maker for as long as they stay.
CREATE TABLE members (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    club   INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    joined INTEGER NOT NULL, -- the day, counted from 1970, in UTC
    UNIQUE (club, player)
) STRICT;
CREATE INDEX members_by_player ON members (player);

-- A club's standings read thousands of results, and take them as text from this index alone.
ALTER TABLE results ADD COLUMN line TEXT AS (game || ' ' || day || ' ' || outcome || ' ' || key || ' ' || helped);
CREATE INDEX results_for_clubs ON results (player, day, line);

CREATE TRIGGER member_added AFTER INSERT ON members
BEGIN UPDATE usage SET bytes = bytes + 256; END;
CREATE TRIGGER member_removed AFTER DELETE ON members
BEGIN
    UPDATE usage SET bytes = bytes - 256;
    DELETE FROM clubs WHERE id = old.club AND NOT EXISTS (SELECT 1 FROM members WHERE club = old.club);
END;
