-- Memberships, alarms and forks move out of the notes under the topics game/ID and forks/ID, into tables of their own.

-- +goose Up
CREATE TABLE memberships (
    game     TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    event    TEXT NOT NULL,
    followed TEXT NOT NULL,
    own      INTEGER NOT NULL,
    hidden   INTEGER
) STRICT;
CREATE INDEX memberships_by_event ON memberships (event);

-- An alarm outlasts the game that raised it.
CREATE TABLE alarms (
    event        TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    id           TEXT NOT NULL,
    game         TEXT NOT NULL,
    text         TEXT NOT NULL,
    at           TEXT NOT NULL, -- RFC 3339, as in its entry
    acknowledged INTEGER NOT NULL,
    PRIMARY KEY (event, id)
) STRICT;

CREATE TABLE forks (
    game    TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    id      TEXT NOT NULL,
    settled INTEGER NOT NULL,
    log     TEXT NOT NULL,
    PRIMARY KEY (game, id)
) STRICT;

INSERT INTO memberships
SELECT id, coalesce(max(note ->> '$') FILTER (WHERE key = 'event'), ''),
    coalesce(max(note ->> '$') FILTER (WHERE key = 'followed'), ''),
    max(key = 'own'), max(note ->> '$') FILTER (WHERE key = 'hidden')
FROM games JOIN notes ON topic = 'game/' || id
WHERE key IN ('event', 'followed', 'own', 'hidden')
GROUP BY id;

INSERT INTO alarms
SELECT id, note ->> 'id', note ->> 'game', note ->> 'text', note ->> 'at', coalesce(note ->> 'acknowledged', 0)
FROM games JOIN notes ON topic = 'game/' || id
WHERE key GLOB 'alarm/*';

INSERT INTO forks
SELECT id, log.key, state.note ->> 'settled', log.note
FROM games JOIN notes AS log ON log.topic = 'forks/' || id
    JOIN notes AS state ON state.topic = 'game/' || id AND state.key = 'fork/' || log.key;

DELETE FROM notes WHERE topic GLOB 'game/*' OR topic GLOB 'forks/*';
