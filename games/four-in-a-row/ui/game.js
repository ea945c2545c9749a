/** @typedef {[column: number, row: number]} Cell */
/** @typedef {{ board: string[], last: Cell | null, line: Cell[] }} View */
/** @typedef {Parlor.State<View, null>} State */

const COLUMNS = 7;
const ROWS = 6;
const COLOURS = ["red", "yellow"];

const [board, discs, columns, players, status] = [
  "board",
  "discs",
  "columns",
  "players",
  "status",
].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));

/** The discs on the page, by `"column,row"`. @type {Map<string, HTMLElement>} */
const shown = new Map();
let drawnOnce = false;

const buttons = Array.from({ length: COLUMNS }, (_, column) => {
  const button = document.createElement("button");
  button.ariaLabel = `Column ${column + 1}`;
  button.innerHTML = '<span class="disc"></span>';
  button.onclick = () => drop(column);
  return columns.appendChild(button);
});

parlor.onUpdate((/** @type {State} */ state) => {
  drawDiscs(state.view);
  drawColumns(state);
  for (const { seat, name, awaited, won } of state.players) {
    const item = players.children[seat];
    item.classList.toggle("current", awaited || won);
    item.children[1].textContent = seat === state.seat ? `${name} (you)` : name;
  }
  status.textContent = statusOf(state);
  drawnOnce = true;
});

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const at = buttons.findIndex((button) => button === document.activeElement);
  const stride = { ArrowLeft: COLUMNS - 1, ArrowRight: 1 }[event.key];
  if (stride) {
    event.preventDefault();
    buttons[at < 0 ? 3 : (at + stride) % COLUMNS].focus();
  } else if (/^[1-7]$/.test(event.key) && !event.repeat) {
    const column = Number(event.key) - 1;
    buttons[column].focus();
    drop(column);
  }
});

/** @param {number} column */
async function drop(column) {
  if (!parlor.state || parlor.state.seat === null || parlor.state.winners) return;
  const refusal = await parlor.move({ drop: column });
  if (refusal && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    board.animate({ translate: ["0", "-5px", "5px", "-3px", "0"] }, 250);
  }
}

/** Discs are only ever added, so that one in mid-fall is left alone. @param {View} view */
function drawDiscs(view) {
  for (const [column, seats] of view.board.entries()) {
    for (const [row, seat] of [...seats].entries()) {
      const cell = String([column, row]);
      const disc = shown.get(cell) ?? addDisc(column, row, seat);
      shown.set(cell, disc);
      disc.classList.toggle("last", cell === String(view.last));
      disc.classList.toggle("winning", view.line.map(String).includes(cell));
    }
  }
  board.classList.toggle("won", view.line.length > 0);
}

/**
 * @param {number} column
 * @param {number} row
 * @param {string} seat
 */
function addDisc(column, row, seat) {
  const disc = document.createElement("span");
  disc.className = drawnOnce ? "disc falling" : "disc";
  disc.dataset.seat = seat;
  disc.style.gridArea = `${ROWS - row} / ${column + 1}`;
  disc.style.setProperty("--fall", String(ROWS - row));
  return discs.appendChild(disc);
}

/** @param {State} state */
function drawColumns({ view, seat, awaited }) {
  for (const [column, button] of buttons.entries()) {
    const colours = [...view.board[column]].map((digit) => COLOURS[Number(digit)]);
    // Not `disabled`, which would take the keyboard's focus away after every move.
    button.ariaDisabled = String(!awaited || colours.length === ROWS);
    button.ariaDescription = colours.length ? `From the bottom: ${colours.join(", ")}` : "Empty";
    button.children[0].setAttribute("data-seat", String(seat));
  }
}

/** @param {State} state */
function statusOf({ view, winners, seat, awaited, players }) {
  if (winners?.length === 2) return "The board is full: a draw.";
  if (winners) {
    const winner = winners[0] === seat ? "You win" : `${parlor.name(winners[0])} wins`;
    return view.line.length ? `Four in a row! ${winner}.` : `${winner}: the other player left.`;
  }
  const mover = players.find((player) => player.awaited);
  return awaited ? "Your turn: pick a column." : `${mover?.name} is thinking…`;
}
