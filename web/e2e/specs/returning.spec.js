import { Player, expect, test as base } from "../fixtures/index.js";
import { tap } from "../fixtures/line.js";

/** @typedef {{ ada: Player, ben: Player, line: Awaited<ReturnType<typeof tap>> }} TappedDuel */

/** @type {import("@playwright/test").Fixtures<{ duel: TappedDuel }, {}, import("../fixtures/index.js").Fixtures>} */
const fixtures = {
  // Ada hosts, and Ben's line is tapped.
  duel: async ({ server, guest, visitor }, use) => {
    const [ada, ben] = [await guest("Ada"), await visitor("Ben", "about:blank")];
    const line = await tap(ben);
    await ben.page.goto(`${server.url}r/${await ada.createRoom({ game: "Duel" })}`);
    await ben.submitEntry("Join");
    await expect(ben.heading("Round 1")).toBeVisible();
    await use({ ada, ben, line });
  },
};
const test = base.extend(fixtures);

/** @type {(player: Player, event: string) => Promise<boolean>} */
const wake = ({ page }, event) =>
  page.evaluate((event) => document.dispatchEvent(new Event(event, { bubbles: true })), event);

test("three reloads in a duel keep the seat and the secret pick", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Duel" });
  await ben.press("Charge");
  await expect(ada.match).not.toContainText("other");
  await ben.page.addInitScript(() => {
    const look = () => document.querySelector(".rooms, .opening") && console.error("A wrong screen flashed");
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
  for (let times = 0; times < 3; times++) await ben.page.reload();
  await expect(ben.match).toContainText("You will charge");
  await expect(ada.away).toHaveCount(0);
  await ada.press("Block");
  await expect(ben.heading("Round 2")).toBeVisible();
  await expect(ada.scores).toHaveText([/Ada/, /Ben/]);
});

test("a reload in a quiz keeps the answer and the score", async ({ room }) => {
  const options = { "Time to answer": 0, "Pause after each question": 600 };
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Quiz", options });
  await ada.press("Start game");
  for (const player of [ada, ben]) {
    await player.field("Your answer").fill("7171");
    await player.press("Answer");
    await expect(player.field("Your answer")).toBeHidden();
    await player.page.reload();
    await expect(player.match).toContainText("7171");
  }
  await expect(ben.scores).toHaveText([/Ada.*0\.5$/, /Ben.*0\.5$/]);
  await ada.press("Next question");
  await expect(ben.match).toContainText("Question 2");
});

test("a reload in the word grid keeps the board and the turn", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Word grid" });
  const centre = { name: /^Row 5, column 5\b/ };
  await ada.press("Start game");
  await ada.page.getByRole("gridcell", centre).click();
  await ada.press("Q");
  await ada.press("Place letter");
  await expect(ben.button("Pass")).toBeVisible();
  await ben.page.reload();
  await expect(ben.page.getByRole("gridcell", centre)).toHaveText("Q");
  await ben.press("Pass");
  await expect(ada.match).toContainText("Your move");
});

test("a player goes offline and comes back", async ({ browser, guest }) => {
  const ada = await guest("Ada");
  await ada.createRoom({ game: "Duel" });
  // A device of his own, since all tabs of one go offline together.
  const phone = await browser.newContext();
  const ben = new Player(await phone.newPage(), "Ben");
  await ben.page.goto(ada.page.url());
  await ben.submitEntry("Join");
  await expect(ben.heading("Round 1")).toBeVisible();

  await phone.setOffline(true);
  await ben.press("Charge");
  await ada.press("Block");
  await expect(ben.heading("Disconnected")).toBeVisible({ timeout: 15_000 });
  await phone.setOffline(false);
  await expect(ben.heading("Round 2")).toBeVisible();
  await expect(ada.scores).toHaveText([/Ada/, /Ben/]);
  await phone.close();
});

test.describe("with a clock that can be stopped", () => {
  test.beforeEach(({ context }) => context.clock.install());

  test("a player is back online at once, and sees what happened meanwhile", async ({ duel }) => {
    const { ada, ben, line } = duel;
    await ben.press("Charge");
    await expect(ben.match).toContainText("You will charge");
    // With the page's timers stopped, only the event can bring it back.
    await ben.page.clock.pauseAt(Date.now() + 3_000);
    line.down = true;
    await line.cut();
    await expect(ben.heading("Disconnected")).toBeVisible();
    await expect(ada.away).toHaveText([/Ben.*(2:00|1:5\d)/]);
    await ada.press("Block");
    await expect(ada.heading("Round 2")).toBeVisible();

    line.down = false;
    await wake(ben, "online");
    await expect(ben.heading("Round 2")).toBeVisible();
    await expect(ada.away).toHaveCount(0);
  });
});

test("a page that wakes with a dead socket notices, and resumes", async ({ duel }) => {
  const { ada, ben, line } = duel;
  line.deaden();
  await ada.press("Block");
  await wake(ben, "visibilitychange");
  // Sooner than the silence alone would tell.
  await expect.poll(() => line.closed, { timeout: 6_000 }).toEqual([undefined]);
  await expect(ben.match).toContainText(/Your move(?!\.)/);
  await ben.press("Charge");
  await expect(ada.heading("Round 2")).toBeVisible();
});

test("a try that hangs is given up when the network is back", async ({ duel: { ben, line } }) => {
  line.stalls = 1;
  await line.cut();
  await expect.poll(() => line.stalls).toBe(0);
  await wake(ben, "online");
  await expect(ben.heading("Round 1")).toBeVisible({ timeout: 6_000 });
});

test("a move that was lost on its way is sent again", async ({ duel: { ada, ben, line } }) => {
  line.cutAt = '"move"';
  await ben.press("Charge");
  await ada.press("Block");
  await expect(ben.heading("Round 2")).toBeVisible();
  await expect(ben.alert).toHaveCount(0);
});

test("a move whose answer was lost counts once", async ({ duel: { ada, ben, line } }) => {
  await ada.press("Block");
  line.deafAt = '"move"';
  await ben.press("Block");
  await expect(ada.heading("Round 2")).toBeVisible();
  await line.cut();

  const moves = () => line.sent.flatMap((text) => JSON.parse(text).request.room?.move ?? []);
  await expect.poll(moves).toEqual([moves()[0], { ...moves()[0], key: expect.any(Number) }]);
  expect(moves()[1].key).toBe(moves()[0].key);
  await ben.press("Charge");
  await expect(ben.match).toContainText("You will charge");
  await expect(await ben.open("Activity log")).not.toContainText("Refused");
});

test("after 20 s the host can stop waiting, and the player is told", async ({ duel }) => {
  const { ada, ben, line } = duel;
  line.down = true;
  await line.cut();
  await expect(ada.away).toHaveCount(1);
  const stop = ada.button("Stop waiting for Ben");
  await expect(stop).toBeHidden();
  await stop.click({ timeout: 25_000 });
  await expect(ada.result).toContainText("Ada wins");

  line.down = false;
  await expect(ben.notices).toContainText("Your seat was given up");
  await expect(ben.lobby).toBeVisible();
});

test("a closed page is waited for as long as a broken connection", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Duel" });
  await ben.page.close();
  await expect(ada.away.getByRole("timer")).toHaveText(/^(2:00|1:[45]\d)$/);
});

test("with no grace time, which a switch of game keeps, a reload is leaving", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Quiz", grace: "None" });
  await ada.press("Switch game");
  await ada.choose({ game: "Word grid" });
  await ada.press("Switch");
  await ada.press("Settings");
  await expect(ada.field("Grace time")).toHaveValue("none");
  await ada.press("Save");
  await ada.press("Start game");
  await expect(ben.match).toBeVisible();
  await ben.page.goto("about:blank");
  await expect(ada.scores).toContainText([/Ben.*left/], { timeout: 5_000 });
  await expect(ada.notices).not.toContainText("is away");
});

test("a duplicated tab plays on, and the old one stays out", async ({ room, context }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Duel" });
  // A window that a page opens starts with a copy of its session, as a duplicated tab does.
  const opened = context.waitForEvent("page");
  await ben.page.evaluate(() => void window.open(location.href));
  const copy = await opened;
  await expect(ben.alert).toContainText("continued in another tab");
  await ben.page.reload();
  await expect(ben.field("Name")).toBeVisible();

  await copy.getByRole("button", { name: "Charge" }).click();
  await ada.press("Block");
  await expect(copy.getByRole("heading", { name: "Round 2" })).toBeVisible();
  await expect(ada.scores).toHaveCount(2);
});

test("the link offers a guest their seat", async ({ room, visitor }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Duel", grace: "Whole match" });
  await ben.press("Charge");
  await expect(ben.match).toContainText("You will charge");
  await ben.page.close();
  await expect(ada.away).toHaveText([/Ben.*Until the match ends/]);

  const again = await visitor("Ben", ada.page.url());
  await expect(again.region("Your seat is being held").getByRole("button")).toHaveText(["Continue as Ben"]);
  await again.press("Continue as Ben");
  await expect(again.match).toContainText("You will charge");

  await again.pressAndConfirm("Leave room");
  await expect(again.lobby).toBeVisible();
  await expect(ada.result).toBeVisible();
  await ada.press("Sign out");
  expect(await ada.page.evaluate(() => localStorage.getItem("parlor-seats"))).toBeNull();
});
