-- An alarm can be taken back, and a game remembers whose it is when their link is revoked.

-- +goose Up
ALTER TABLE alarms ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
ALTER TABLE alarms ADD COLUMN taken_back INTEGER NOT NULL DEFAULT 0;

ALTER TABLE memberships ADD COLUMN player TEXT NOT NULL DEFAULT '';
UPDATE memberships SET player = coalesce((
    SELECT hash FROM grants
    WHERE grants.game = memberships.game AND seat = 'host' AND NOT is_link
    ORDER BY rowid LIMIT 1
), '');
