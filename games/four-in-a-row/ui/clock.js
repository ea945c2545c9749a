// The big screen's countdown, over the player who is to move. Elsewhere the app draws one.

const URGENT_SECONDS = 5;

const clock = /** @type {HTMLElement} */ (document.getElementById("clock"));

setInterval(() => {
  const left = parlor.state?.role === "screen" ? parlor.timeLeft() : null;
  const mover = parlor.state?.players.find((player) => player.awaited);
  clock.hidden = !left || !mover;
  if (!left || !mover) return;
  const seconds = Math.ceil(left.ms / 1000);
  clock.textContent = String(seconds);
  clock.dataset.seat = String(mover.seat);
  clock.classList.toggle("urgent", seconds <= URGENT_SECONDS);
}, 200);
