// The `parlor` object is there before this script runs; parlor.d.ts describes it.

/** @typedef {{ last_trick: { seat: number, card: number }[] }} View */
/** @typedef {{ hand: number[], face_down: number | null }} Secret */
/** @typedef {Parlor.State<View, Secret>} State */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

parlor.onUpdate((/** @type {State} */ state) => {
  byId("status").textContent = statusOf(state);
  byId("trick").replaceChildren(
    ...state.view.last_trick.map(({ seat, card }) => playedCard(card, parlor.name(seat))),
  );
  // A watcher has no seat, and so no secret.
  byId("own").hidden = !state.secret?.hand.length;
  const hadFocus = byId("hand").contains(document.activeElement);
  const cards = (state.secret?.hand ?? []).map((card) => heldCard(card, state.awaited));
  byId("hand").replaceChildren(...cards);
  if (hadFocus) cards[0]?.focus();
});

/** @param {State} state */
function statusOf({ winners, awaited, secret }) {
  if (winners) {
    const names = winners.map(parlor.name).join(" and ");
    return winners.length === 1 ? `${names} wins.` : `${names} share the win.`;
  }
  if (awaited) return "Play a card.";
  return secret?.face_down ? `You played ${secret.face_down}.` : "The players are choosing.";
}

/**
 * @param {number} card
 * @param {string} name
 */
function playedCard(card, name) {
  const face = document.createElement("div");
  face.className = "card";
  face.textContent = String(card);
  const caption = document.createElement("figcaption");
  caption.textContent = name;
  const figure = document.createElement("figure");
  figure.append(face, caption);
  return figure;
}

/**
 * @param {number} card
 * @param {boolean} playable
 */
function heldCard(card, playable) {
  const button = document.createElement("button");
  button.className = "card";
  button.textContent = String(card);
  button.ariaLabel = `Play ${card}`;
  button.ariaDisabled = String(!playable);
  button.onclick = () => parlor.move({ play: card });
  return button;
}
