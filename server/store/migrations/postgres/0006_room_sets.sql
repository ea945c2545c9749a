-- As ../0010_rooms.sql, whose comments say what this is for.

CREATE TABLE room_sets (
    room BIGINT NOT NULL,
    slot TEXT COLLATE "C" NOT NULL,
    own_set TEXT NOT NULL,
    content TEXT COLLATE "C" REFERENCES contents (hash),
    PRIMARY KEY (room, slot)
);

CREATE INDEX room_sets_by_content ON room_sets (content);

INSERT INTO room_sets SELECT id, '{"Kind":"questions"}', own_set FROM rooms WHERE own_set != 'null';

ALTER TABLE rooms DROP COLUMN own_set;

-- A node takes such a room over. Any other waits for its host to resume it.
ALTER TABLE rooms ADD COLUMN in_cluster BOOLEAN NOT NULL DEFAULT FALSE;

UPDATE rooms SET in_cluster = TRUE;
