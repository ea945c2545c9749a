// The big screen as a show: its sounds, and each game's layout for it.

import { eachSends, gather, pupils } from "../fixtures/crowd.js";
import { champions } from "../fixtures/evening.js";
import { expectAccessible } from "../fixtures/index.js";
import { gain, heard, listen } from "../fixtures/music.js";
import { expect, gamePage, start, take, test } from "../fixtures/uploads.js";

/** @typedef {import("../fixtures/index.js").Player} Player */

test.use({ questions: "How many legs has a spider?\n8" });

test.beforeEach(({ context }) => listen(context));

/** @type {(count: number) => string[]} */
const longNames = (count) => pupils(count).map((name) => name.padEnd(20, "m"));

/** @type {(turn: number, action: unknown) => object} */
const move = (turn, action) => ({ room: { move: { match: 1, turn, action } } });

/**
 * Has the host present a room of players who have no page, and turns the big screen's sound on.
 * @param {Player} host
 * @param {string[]} names
 * @param {import("../fixtures/player.js").RoomChoices} choices
 */
async function present(host, names, choices) {
  const code = await host.createRoom({ seats: names.length, presenter: true, startRule: "Any time", ...choices });
  const screen = await host.openBigScreen();
  await screen.page.setViewportSize({ width: 1280, height: 720 });
  await screen.press("Turn the sounds on");
  await expect(screen.field("Volume")).toBeFocused();
  await expect.poll(() => heard(screen)).toEqual(["waiting"]);
  await gather(host.page, names, [{ lobby: { join_room: { code } } }]);
  return screen;
}

/** @type {(screen: Player, tune: string) => Promise<void>} */
const expectHeard = (screen, tune) => expect.poll(() => heard(screen)).toContain(tune);

/** Each box is on the screen and holds what is in it, and axe finds nothing. @param {Player} screen @param {string} boxes */
async function expectFits(screen, boxes) {
  await screen.page.emulateMedia({ reducedMotion: "reduce" });
  const misfits = await screen.match.locator(boxes).evaluateAll((all) =>
    all.map((box) => {
      const { right, bottom } = box.getBoundingClientRect();
      const overflows = box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
      return overflows || right > innerWidth || bottom > innerHeight ? box.className : null;
    }),
  );
  expect(new Set(misfits)).toEqual(new Set([null]));
  await expectAccessible(screen);
}

test("a quiz has its sounds, a pause stops them, and a reload repeats none", async ({ guest }) => {
  const ada = await guest("Ada");
  const screen = await present(ada, ["Ben", "Cy"], { game: "Quiz", options: { "Time to answer": 600 } });
  await ada.press("Start game");
  await expectHeard(screen, "thinking");
  await ada.press("Pause");
  await expect(screen.heading("Paused")).toBeVisible();
  await ada.press("Go on");
  await expect.poll(() => heard(screen)).toEqual(["waiting", "thinking", "thinking"]);
  await eachSends(ada.page, [move(0, { answer: "8" }), move(0, { answer: "6" })]);
  await expectHeard(screen, "podium");
  expect((await heard(screen)).slice(3, 5)).toEqual(["answer", "podium"]);

  await screen.page.reload();
  await expect(screen.result).toContainText("Ben wins");
  await screen.field("Volume").press("End");
  await expectHeard(screen, "step");
  expect(await heard(screen)).not.toContain("podium");
  await expect.poll(() => gain(screen)).toBeGreaterThan(0.99);

  await ada.press("End the evening");
  await expectHeard(screen, "champion");
  await screen.field("Volume").press("Home");
  await screen.page.reload();
  await expect(champions(screen)).toHaveText(["Ben"]);
  expect(await heard(screen)).toEqual([]);
  await expect(screen.field("Volume")).toHaveValue("0");
  expect(await gain(screen)).toBe(0);
});

test("a duel of 16 fits, and its rounds are heard", async ({ guest }) => {
  const ada = await guest("Ada");
  const names = longNames(16);
  const screen = await present(ada, names, { game: "Duel", options: { "Time per round": 600 } });
  await ada.press("Start game");
  await expect(screen.match).toContainText("Waiting for 16 players");
  await expectHeard(screen, "thinking");
  await eachSends(ada.page, names.map(() => move(1, "charge")));
  await expect(screen.heading("Round 2")).toBeVisible();
  await eachSends(ada.page, names.map((_, seat) => move(2, { attack: seat === 0 ? 1 : 0 })));
  await expect(screen.match.getByRole("listitem").first()).toContainText("Out");
  await expect.poll(() => heard(screen)).toEqual(["waiting", "thinking", "chime", "hit"]);
  await expectFits(screen, ".duel-big, .projector-heading, .duel-fighter");
});

test("a word grid of 8 fits, and its verdicts are heard", async ({ guest }) => {
  const ada = await guest("Ada");
  const names = longNames(8);
  const screen = await present(ada, names, { game: "Word grid", options: { "Time per turn or vote": 600 } });
  await ada.press("Start game");
  await expect(screen.heading(`${names[0]}’s turn`)).toBeVisible();
  await expectHeard(screen, "thinking");
  /** Everyone sends it, and the rules take it from those who may. @type {(turn: number, action: unknown) => Promise<void>} */
  const allSend = (turn, action) => eachSends(ada.page, names.map(() => move(turn, action)));
  await allSend(1, { place: { row: 4, col: 4, letter: "A" } });
  await expect(screen.match).toContainText("placed A");
  await allSend(2, { place: { row: 4, col: 5, letter: "T", claim: ["across"] } });
  await expect(screen.match).toContainText("Is it a word?Waiting for 7 players");
  await expectFits(screen, ".words-big, .projector-heading, .words-news, .words-claim");
  await allSend(3, { vote: { word: "across", accept: true } });
  await expect(screen.scores.first()).toHaveText(`${names[1]}2`);
  await expect.poll(() => heard(screen)).toEqual(["waiting", "thinking", "step", "step", "chime"]);
});

test("Four in a Row takes the stage, ticks, and ends on a podium", async ({ room }) => {
  const options = { "Draw lots for who starts": false, "Time for a move": 5 };
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Four in a Row", options });
  const screen = await ada.openBigScreen();
  await screen.press("Turn the sounds on");
  await start(ada);
  const stage = gamePage(screen);
  await expect(stage.getByRole("timer")).toHaveText(/^[0-5]$/);
  await expectHeard(screen, "tick");
  await expectHeard(screen, "step");
  for (const part of ["#players", "#board", "#status"]) await expect(stage.locator(part)).toBeInViewport({ ratio: 1 });
  await expectAccessible(screen);
  await ben.pressAndConfirm("Leave room");
  await expect(screen.result).toContainText("Ada wins!");
  await expectHeard(screen, "podium");
});

test("a package that has no stage is shown as a watcher sees it, and its win is heard", async ({ table }) => {
  const [ada, ben] = await table();
  await ada.open("Host controls");
  const screen = await ada.openBigScreen();
  await ada.press("Close");
  await screen.press("Turn the sounds on");
  await expect(gamePage(screen).getByRole("button", { name: "Take 1" })).toBeVisible();
  await expect(screen.scores).toHaveText([/Ada/, /Ben/]);
  await take(ada, 1);
  await expectHeard(screen, "step");
  await ben.pressAndConfirm("Leave room");
  await expectHeard(screen, "win");
});

test("a click asks for the wake lock again, since Safari gives none before one", async ({ context, guest }) => {
  await context.addInitScript(() => {
    let hasClicked = false;
    addEventListener("click", () => (hasClicked = true), { capture: true });
    const request = async () => {
      if (!hasClicked) throw new DOMException("No gesture", "NotAllowedError");
      document.body.dataset.awake = "yes";
      return { release() {} };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const screen = await present(await guest("Ada"), ["Ben", "Cy"], { game: "Duel" });
  await expect(screen.page.locator("body")).toHaveAttribute("data-awake", "yes");
});
