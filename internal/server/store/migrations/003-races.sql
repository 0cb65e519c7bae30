CREATE TABLE races (
    code    TEXT PRIMARY KEY,
    expires INTEGER NOT NULL, -- Unix time
    text    BLOB NOT NULL -- the board, and each player's ID or guest's name, record and result
) STRICT;

CREATE TRIGGER race_added AFTER INSERT ON races
BEGIN UPDATE usage SET bytes = bytes + length(new.text); END;
CREATE TRIGGER race_changed AFTER UPDATE ON races
BEGIN UPDATE usage SET bytes = bytes + length(new.text) - length(old.text); END;
CREATE TRIGGER race_removed AFTER DELETE ON races
BEGIN UPDATE usage SET bytes = bytes - length(old.text); END;
