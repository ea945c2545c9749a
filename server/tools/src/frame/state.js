// Turns the host's update into what a game's page is told.

/* exported stateOf, timeLeftOf */

/**
 * @typedef {Omit<Parlor.Player, "colour" | "initial"> & { look?: { colour: number } }} Row
 *
 * @typedef {object} MatchView
 * @property {unknown} view
 * @property {number} turn
 * @property {number | null} winners
 * @property {boolean} [draw]
 * @property {number | null} [paused_at]
 * @property {{ starts_at: number, ends_at: number } | null} [countdown]
 * @property {{ total: number, rows: Record<number, Row> }} table
 *
 * @typedef {object} Update
 * @property {MatchView} match
 * @property {{ seat: number, row?: Row, view: unknown } | null} seat
 * @property {unknown[]} events
 * @property {Parlor.Role} [role]
 * @property {boolean} [is_host]
 * @property {unknown} [presenter]
 * @property {number | null} [clock_offset] How far the server's clock is ahead of this device's.
 */

/** The `--player-N` of the app's `tokens.css`. */
const PLAYER_COLOURS = [
  "#c0392b", "#b4530a", "#856a00", "#4d7c0f", "#0b7a53", "#0e7490",
  "#2563c9", "#4f46c8", "#8b3fc6", "#b0279b", "#c2255c", "#5b6675",
];

/**
 * @param {Update} update
 * @returns {Parlor.State}
 */
function stateOf({ match, seat: own, role, is_host, presenter }) {
  const rows = { ...match.table.rows, ...(own?.row && { [own.seat]: own.row }) };
  // Whole-number keys come out in order.
  const players = Object.values(rows).map(playerOf);
  const winners = players.filter((player) => player.won).map((player) => player.seat);
  const paused = typeof match.paused_at === "number";
  return {
    role: role ?? (own ? "player" : "watcher"),
    isHost: is_host ?? false,
    view: match.view,
    seat: own?.seat ?? null,
    secret: own?.view ?? null,
    presenter: presenter ?? null,
    paused,
    awaited: !paused && players.some((player) => player.seat === own?.seat && player.awaited),
    players,
    seats: match.table.total,
    turn: match.turn,
    winners: match.winners === null ? null : winners,
    draw: match.draw ?? false,
  };
}

/**
 * Unless the player has picked one, the colour follows from the name by the same FNV hash as in the app's `avatar.rs`.
 * @param {Row} row
 * @returns {Parlor.Player}
 */
function playerOf({ look, ...row }) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(row.name)) hash = Math.imul(hash ^ byte, 0x01000193);
  const [first = ""] = row.name;
  const colour = PLAYER_COLOURS[(look?.colour ?? hash >>> 8) % PLAYER_COLOURS.length];
  return { ...row, colour, initial: first.toUpperCase() };
}

/**
 * @param {Update} update
 * @returns {Parlor.TimeLeft | null}
 */
function timeLeftOf({ match: { countdown, paused_at }, clock_offset }) {
  if (!countdown || typeof clock_offset !== "number") return null;
  const total = countdown.ends_at - countdown.starts_at;
  const left = countdown.ends_at - (paused_at ?? Date.now() + clock_offset);
  return { ms: Math.round(Math.min(Math.max(left, 0), total)), total };
}
