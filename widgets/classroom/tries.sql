-- Version 2 of the class records also counts each pupil's tries at a task, up to the right one.
CREATE TABLE tries (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    game TEXT NOT NULL,
    lesson TEXT NOT NULL,
    task TEXT NOT NULL,
    verdict TEXT NOT NULL,  -- right, wrong or shown
    answer TEXT NOT NULL,   -- a wrong one's text, where that is kept
    times INTEGER NOT NULL,
    PRIMARY KEY (pupil, game, lesson, task, verdict, answer)
);
