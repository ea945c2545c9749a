## One sentence for each `SetError`

set-wrong-game = This room's game takes no questions.
set-rooms-full = The rooms on this server already hold { $max_mib } MiB of question sets. Try again later.
