// The main paths in Firefox and WebKit. All other tests run in Chromium.

import { ENGINES, View } from "../fixtures/engines.js";
import { expect, test as base } from "../fixtures/kit.js";
import { expectPhotoToBeScaled } from "../fixtures/photo.js";

/** @typedef {{ engine: keyof typeof ENGINES, open: (url: string) => Promise<View> }} Fixtures */

/** @type {import("@playwright/test").Fixtures<Fixtures>} */
const fixtures = {
  engine: ["Firefox", { option: true }],
  open: async ({ engine }, use) => {
    const browser = await ENGINES[engine]();
    await use(async (url) => new View(await browser.open(url)));
    await browser.close();
  },
};
const test = base.extend(fixtures);

// One at a time: each of these browsers takes a core.
test.describe.configure({ mode: "default", timeout: 600_000 });
test.use({ questions: "How long is a marathon?\n42195 m" });

/** @type {(ada: View, ben: View) => Promise<void>} */
async function duel(ada, ben) {
  await ada.press("Create room");
  await ada.select("Game", "Duel");
  await ada.press("Create");
  await ben.press("Join");
  for (const round of [1, 3, 5]) {
    for (const player of [ada, ben]) await player.shows(new RegExp(`Round ${round}`, "i"));
    for (const player of [ada, ben]) await player.press("Charge");
    for (const player of [ada, ben]) await player.shows(new RegExp(`Round ${round + 1}`, "i"));
    await ada.press("Attack Ben");
    await ben.press("Attack Ada");
  }
  for (const player of [ada, ben]) await player.shows(/A draw in round 6/i);
}

/** @type {(ada: View, ben: View) => Promise<void>} */
async function quiz(ada, ben) {
  await switchTo(ada, "Quiz");
  await ada.press("Start game");
  await ada.fill("Your answer", "1000");
  await ada.press("Answer");
  await ben.fill("Your answer", "42000");
  await ben.press("Answer");
  for (const player of [ada, ben]) await player.shows(/Ben wins/i);
}

/** @type {(ada: View, ben: View) => Promise<void>} */
async function wordGrid(ada, ben) {
  await switchTo(ada, "Word grid");
  await ada.press("Start game");
  await ada.click("Row 5, column 5");
  await ada.press("A");
  await ada.press("Place letter");
  await ben.click("Row 5, column 6");
  await ben.press("T");
  await ben.toggle("Claim AT across");
  await ben.press("Place and claim");
  await ada.press("Accept AT");
  for (const player of [ada, ben]) await player.press("Pass");
  for (const player of [ada, ben]) await player.shows(/Ben wins/i);
}

/** @type {(ada: View, ben: View) => Promise<void>} */
async function fourInARow(ada, ben) {
  await ada.press("Switch game");
  await ada.select("Game", "Four in a Row");
  await ada.toggle("Draw lots for who starts");
  await ada.press("Switch");
  await ada.shows("Ready when you are.");
  await ada.press("Start game");
  const boards = [ada, ben].map((player) => player.frame("Four in a Row"));
  for (const seat of [0, 1, 0, 1, 0, 1, 0]) {
    await boards[seat].shows("Your turn");
    // By its number key, from outside the frame: WebKit's driver does not reliably click in one.
    await [ada, ben][seat].type("How to play", String(seat + 1));
    await boards[seat].shows(/is thinking|You win/);
  }
  await boards[1].shows("Four in a row! Ada wins.");
  await ben.shows(/Ada wins/i);
}

/** @param {View} host */
async function photo(host) {
  await switchTo(host, "Quiz");
  await host.press("Write them here");
  await host.fill("Title", "Holidays");
  await expectPhotoToBeScaled(host);
}

/** Each party game's first move: the field to fill, if it has one, and the button. */
const FIRST_MOVES = [
  { game: "Bluff", field: "Your made-up meaning", button: "Send" },
  { game: "Sketch", field: "Write something for the next player to draw", button: "Send" },
  { game: "Odd one out", button: "Got it" },
];

/** Runs in a game's frame, and notes the answer to each move. Timers and bots change the page too. */
const WATCH_MOVES = `(() => {
  const { move } = parlor;
  window.answers = [];
  parlor.move = async (action) => {
    const refusal = await move(action);
    answers.push(refusal ?? "accepted");
    return refusal;
  };
})()`;

/**
 * Makes a move in each party game, against bots.
 * @param {View} player In the lobby.
 */
async function partyGames(player) {
  for (const { game, field, button } of FIRST_MOVES) {
    await player.press("Play now");
    await player.press(game);
    const page = player.frame(game);
    await page.shows(/\S/);
    await page.evaluate(WATCH_MOVES);
    if (field) await page.fillByScript(field, "a small hat");
    await page.pressByScript(button);
    await expect.poll(() => page.evaluate("answers[0]"), { message: game }).toBe("accepted");
    await player.press("Leave room");
    await player.shows("Cancel");
    await player.press("Leave room");
  }
}

/** @type {(host: View, game: string) => Promise<void>} */
async function switchTo(host, game) {
  await host.press("Switch game");
  await host.select("Game", game);
  await host.press("Switch");
  await host.shows("Ready when you are.");
}

for (const engine of /** @type {const} */ (["Firefox", "WebKit"])) {
  test.describe(engine, () => {
    test.use({ engine });

    test("each game is played, and a photo is scaled", async ({ server, open }) => {
      const ada = await open(server.url);
      const ben = await open(server.url);
      await ada.fill("Name", "Ada");
      await ben.fill("Name", "Ben");
      for (const player of [ada, ben]) await player.press("Join");
      for (const player of [ada, ben]) await player.shows("Lobby");
      for (const play of [duel, quiz, wordGrid, fourInARow, photo]) await test.step(play.name, () => play(ada, ben));
      await ben.shows("Leave room");
      await ben.press("Leave room");

      await test.step("party games", () => partyGames(ben));
    });

    test("parlor game dev runs a page whose modules import each other", async ({ author, open }) => {
      await author.startFromLastStone();
      author.write({
        "ui/index.html": '<button>Take</button><p></p><script type="module" src="game.js"></script>',
        "ui/game.js": `import { draw } from "./draw.js";
          export const pile = () => document.querySelector("p");
          document.querySelector("button").onclick = () => parlor.move(2);
          parlor.onUpdate(draw);`,
        "ui/draw.js": `import { pile } from "./game.js";
          export const draw = ({ turn }) => (pile().textContent = "Turn " + turn);`,
      });
      const studio = await open(await author.dev());
      const ada = studio.frame("Seat 0");
      await ada.shows("Turn 0");
      await ada.click("Take");
      await studio.frame("Watcher").shows("Turn 1");
    });
  });
}
