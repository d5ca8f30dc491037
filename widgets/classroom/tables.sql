-- Version 2 of the class records adds tables to play at. widgets/hall/ reads and writes them.
CREATE TABLE halls (
    class INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    called TEXT,  -- the class's assignment when it was called to its tables; NULL once dismissed
    projected INTEGER REFERENCES tables ON DELETE SET NULL
);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    bot TEXT NOT NULL,    -- the level that takes a seat with nobody in it
    stage TEXT NOT NULL   -- seating, playing or closed
);
CREATE TABLE seats (
    at INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    has_won INTEGER,  -- NULL until the game is over
    PRIMARY KEY (at, seat)
);
CREATE INDEX seats_by_pupil ON seats (pupil);
CREATE TABLE moves (
    at INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    change TEXT NOT NULL,  -- JSON
    PRIMARY KEY (at, revision)
);
-- A vote or a later assignment calls the class away from its tables.
CREATE VIEW classes_at_tables AS
    SELECT id FROM classes JOIN halls ON class = id
    WHERE called = coalesce(assignment, '') AND question IS NULL;
