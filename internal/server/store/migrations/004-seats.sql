-- Each seat of a race has a row of its own, so that storing one racer's moves rewrites nobody else's.
CREATE TABLE seats (
    race   TEXT NOT NULL REFERENCES races ON DELETE CASCADE,
    id     INTEGER NOT NULL,
    player INTEGER REFERENCES players ON DELETE CASCADE, -- none for a guest
    text   BLOB NOT NULL, -- the record, the result, and the name of a racer who has claimed none
    PRIMARY KEY (race, id)
) STRICT;
CREATE INDEX seats_by_player ON seats (player);

CREATE TRIGGER seat_added AFTER INSERT ON seats
BEGIN UPDATE usage SET bytes = bytes + length(new.text); END;
CREATE TRIGGER seat_changed AFTER UPDATE ON seats
BEGIN UPDATE usage SET bytes = bytes + length(new.text) - length(old.text); END;
CREATE TRIGGER seat_removed AFTER DELETE ON seats
BEGIN UPDATE usage SET bytes = bytes - length(old.text); END;

-- A seat whose player is gone is kept without one, because that player may only have been linked to another.
INSERT INTO seats
SELECT code, seat.value ->> 'ID', (SELECT id FROM players WHERE players.id = seat.value ->> 'Player'),
    CAST(json_remove(seat.value, '$.ID', '$.Player') AS BLOB)
FROM races, json_each(CAST(races.text AS TEXT), '$.Seats') AS seat
WHERE seat.type = 'object';

UPDATE races SET text = CAST(json_remove(CAST(text AS TEXT), '$.Seats', '$.LastID') AS BLOB);
