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
    content TEXT NOT NULL,
    PRIMARY KEY (room, slot)
) STRICT;
