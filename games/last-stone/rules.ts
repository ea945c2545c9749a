// Last Stone, in AssemblyScript: the byte interface with no SDK. A move is the number 1, 2 or 3.

const INPUT_BYTES = 256;
const input = memory.data(INPUT_BYTES);
let inputLength = 0;
/** Kept here, so that the collector leaves it alone until the server has read it. */
let lastAnswer = new ArrayBuffer(0);

let stones = 0;
let moveSeconds = 0;
let turn = 0;
let winner = -1;

export function parlor_input(length: i32): usize {
  inputLength = length;
  return length <= INPUT_BYTES ? input : 0;
}

export function parlor_start(): usize {
  const setup = readInput();
  stones = numberAt(setup, "stones");
  moveSeconds = numberAt(setup, "move_seconds");
  return accept("");
}

export function parlor_apply(): usize {
  const json = readInput();
  if (json == '"time_up"') return take(1);
  const seat = numberAt(json, "seat");
  if (json.startsWith('{"leave"')) {
    winner = 1 - seat;
    return accept("");
  }
  const count = numberAt(json, "action");
  if (json != `{"move":{"seat":${seat},"action":${count}}}`) return answer('"malformed"');
  if (!isAwaited(seat)) return answer('{"refused":"It is not your turn."}');
  if (count < 1 || count > min(3, stones)) return answer('{"refused":"You cannot take that many."}');
  return take(count);
}

export function parlor_view(): usize {
  return answer(`{"view":{"stones":${stones}},"standings":[${standing(0)},${standing(1)}]}`);
}

export function parlor_seat_view(seat: i32): usize {
  return answer("null");
}

export function parlor_legal_moves(seat: i32): usize {
  const counts = [1, 2, 3].slice(0, isAwaited(seat) ? stones : 0);
  return answer(`[${counts.join(",")}]`);
}

function take(count: i32): usize {
  const seat = turn++ % 2;
  stones -= count;
  if (stones == 0) winner = seat;
  return accept(`{"audience":"everyone","what":{"took":{"seat":${seat},"stones":${count}}}}`);
}

function accept(event: string): usize {
  const timer = moveSeconds > 0 ? `{"set":${moveSeconds * 1000}}` : '"clear"';
  const outcome = winner < 0 ? "null" : `{"winners":[${winner}]}`;
  return answer(
    `{"accepted":{"turn":${turn},"events":[${event}],"timer":${timer},"outcome":${outcome}}}`,
  );
}

function isAwaited(seat: i32): bool {
  return winner < 0 && seat == turn % 2;
}

function standing(seat: i32): string {
  return `{"score":${seat == winner ? 1 : 0},"awaited":${isAwaited(seat)}}`;
}

function readInput(): string {
  return String.UTF8.decodeUnsafe(input, inputLength);
}

/** The server writes no spaces, so the number follows its key directly. */
function numberAt(json: string, key: string): i32 {
  return I32.parseInt(json.slice(json.indexOf(`"${key}":`) + key.length + 3), 10);
}

function answer(json: string): usize {
  lastAnswer = String.UTF8.encode(json, true);
  return changetype<usize>(lastAnswer);
}
