-- The rooms that have something to resume: standings, a line-up or a host's set.
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY,
    -- JSON: the room's snapshot.
    state TEXT NOT NULL
) STRICT;

-- `room` is no foreign key, since a set can be stored just before its room.
CREATE TABLE room_sets (
    room INTEGER NOT NULL,
    -- JSON: what the set is for.
    slot TEXT NOT NULL,
    -- JSON. If `content` is set, its items are indexes into that.
    own_set TEXT NOT NULL,
    content TEXT REFERENCES contents (hash),
    PRIMARY KEY (room, slot)
) STRICT;

CREATE INDEX room_sets_by_content ON room_sets (content);
