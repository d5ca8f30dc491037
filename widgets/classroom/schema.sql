-- Version 1 of the class records. A change is a further script, listed in database.py.
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL,
    started TEXT NOT NULL,
    assignment TEXT,  -- JSON
    question TEXT     -- JSON
);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    nickname TEXT NOT NULL,
    token TEXT UNIQUE,  -- NULL while the nickname may be claimed from another device
    kernel TEXT UNIQUE
);
CREATE TABLE stored (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    key TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (pupil, key)
);
CREATE TABLE misses (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    game TEXT NOT NULL,
    rule TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (pupil, game, rule)
);
CREATE TABLE votes (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    question TEXT NOT NULL,
    game TEXT NOT NULL,
    move TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    PRIMARY KEY (pupil, question)
);
