-- +goose Up
CREATE TABLE games (
    id       TEXT PRIMARY KEY,
    rulebook TEXT NOT NULL,
    title    TEXT NOT NULL,
    setup    TEXT NOT NULL
) STRICT;

-- Apart from games, so that a move does not write the set-up again.
CREATE TABLE snapshots (
    game     TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    head     TEXT NOT NULL,
    length   INTEGER NOT NULL,
    updated  INTEGER NOT NULL, -- Unix milliseconds
    snapshot TEXT NOT NULL
) STRICT;

CREATE TABLE entries (
    game     TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    position INTEGER NOT NULL,
    id       TEXT NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (game, position),
    UNIQUE (game, id)
) STRICT;

CREATE TABLE notes (
    topic TEXT NOT NULL,
    key   TEXT NOT NULL,
    note  TEXT NOT NULL,
    PRIMARY KEY (topic, key)
) STRICT;

-- A grant lets the holder of a key sit in a game. Only the key's SHA-256 is stored.
CREATE TABLE grants (
    id      TEXT PRIMARY KEY,
    hash    TEXT NOT NULL,
    game    TEXT REFERENCES games ON DELETE CASCADE, -- NULL for the server's owner
    seat    TEXT NOT NULL,
    through TEXT REFERENCES grants ON DELETE CASCADE, -- the grant that this one came from
    is_link INTEGER NOT NULL,
    created INTEGER NOT NULL
) STRICT;
CREATE INDEX grants_by_hash ON grants (hash);
CREATE INDEX grants_by_game ON grants (game);
CREATE INDEX grants_by_source ON grants (through);
