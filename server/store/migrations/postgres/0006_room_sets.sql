-- As ../0010_rooms.sql, whose comments say what this is for.

CREATE TABLE room_sets (
    room BIGINT NOT NULL,
    slot TEXT COLLATE "C" NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (room, slot)
);

INSERT INTO room_sets SELECT id, '{"Kind":"questions"}', own_set FROM rooms WHERE own_set != 'null';

ALTER TABLE rooms DROP COLUMN own_set;
