// Parlor as shipped, with its journal, limits, metrics and log: the word grid, with no claims.
// @ts-check
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { WebSocket } from 'ws';
import { HOST, SEATS } from '../rules.mjs';

/** @typedef {{ row: number, col: number, letter: string }} Move */
/** @typedef {{ op: 'add' | 'remove' | 'replace', path: string, value?: unknown }} Operation */

const binary = process.env.PARLOR_BIN ?? fileURLToPath(new URL('../../../target/release/parlor', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'parlor-peers-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

const serve = 'exec "$0" serve --host "$HOST" --port "$PORT" --data-dir "$1/data" >"$1/log"';
export const command = ['sh', '-c', serve, binary, folder];

/** @type {Map<string, { keys: string[], last: string }>} A match has few paths, so each is split once. */
const paths = new Map();

/**
 * No key of a word grid needs unescaping.
 * @param {string} path
 */
function split(path) {
  const keys = path.split('/').slice(1);
  const parts = { last: keys.pop() ?? '', keys };
  paths.set(path, parts);
  return parts;
}

/**
 * Applies one operation of a JSON Patch.
 * @param {any} parent The whole document, to begin with.
 * @param {Operation} operation
 */
function patch(parent, { op, path, value }) {
  const { keys, last } = paths.get(path) ?? split(path);
  for (const key of keys) parent = parent[key];
  if (op === 'replace') parent[last] = value;
  else if (Array.isArray(parent)) parent.splice(Number(last), op === 'add' ? 0 : 1, ...(op === 'add' ? [value] : []));
  else if (op === 'remove') delete parent[last];
  else parent[last] = value;
}

class Guest {
  code = '';
  /** @type {any} This player's copy of the match. */
  match = null;
  onMatch = () => {};
  #asked = 0;
  /** @type {Map<number, (result: any) => void>} */
  #waiting = new Map();

  /** @param {number} port */
  constructor(port) {
    this.socket = new WebSocket(`ws://${HOST}:${port}/ws`, { perMessageDeflate: false });
    this.socket.on('message', (data) => this.#hear(JSON.parse(String(data))));
  }

  /** @param {any} message */
  #hear({ reply, room, match }) {
    if (match) {
      this.match = match.update.snapshot?.state ?? this.match;
      for (const operation of match.update.change?.patch ?? []) patch(this.match, operation);
      this.onMatch();
    } else if (reply) {
      this.#waiting.get(reply.id)?.(reply.result);
      this.#waiting.delete(reply.id);
    } else if (room?.snapshot) {
      this.code = room.snapshot.state.code;
    }
  }

  /** @param {unknown} request */
  send(request) {
    this.socket.send(JSON.stringify({ id: ++this.#asked, request }));
  }

  /** @param {unknown} request */
  async ask(request) {
    this.send(request);
    const result = await new Promise((resolve) => this.#waiting.set(this.#asked, resolve));
    if (result.refused) throw new Error(`${JSON.stringify(request)}: ${JSON.stringify(result)}`);
  }

  /**
   * With a key, as the app sends it, so that it could be sent again.
   * @param {Move} place
   */
  play(place) {
    const { number, turn } = this.match;
    this.send({ room: { move: { match: number, turn, action: { place }, key: this.#asked } } });
  }
}

/**
 * @param {number} port
 * @param {string} id
 * @param {(seat: number, has: (move: Move) => boolean) => void} onUpdate
 */
export async function openTable(port, id, onUpdate) {
  /** @type {Guest[]} */
  const guests = [];
  for (let seat = 0; seat < SEATS; seat++) {
    const guest = new Guest(port);
    guests.push(guest);
    await once(guest.socket, 'open');
    await guest.ask({ hello: { protocol: 1 } });
    await guest.ask({ enter: { credentials: { guest: { name: `${id}s${seat}` } } } });
    const settings = { seats: SEATS, public: true, start_rule: 'when_full' };
    const [host] = guests;
    await guest.ask({ lobby: seat ? { join_room: { code: host.code } } : { create_room: { game: 'words', settings } } });
  }
  const started = guests.map((guest) => new Promise((resolve) => (guest.onMatch = () => resolve(null))));
  await Promise.all([guests[0].ask({ room: 'start' }), ...started]);
  return guests.map((guest, seat) => {
    /** @param {Move} move */
    const has = ({ row, col, letter }) => guest.match.view.grid[row][col] === letter;
    guest.onMatch = () => onUpdate(seat, has);
    return (/** @type {Move} */ move) => guest.play(move);
  });
}
