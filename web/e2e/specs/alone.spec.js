// A visitor who is alone on the server finishes each game against bots.

import { expect, test } from "../fixtures/index.js";
import { gamePage } from "../fixtures/uploads.js";

/** @typedef {import("../fixtures/index.js").Player} Player */

/**
 * From the first screen into a match.
 * @param {Player} player
 * @param {string} game
 * @param {"Hard bots"} [level]
 */
async function playNow(player, game, level) {
  await player.field("Name").fill(player.name);
  await player.playNow(game, level);
}

/**
 * Moves whenever it is the player's move, until there is a result.
 * @param {Player} player
 * @param {import("@playwright/test").Locator} cue Shows while a move is due.
 * @param {() => Promise<void>} move Returns once the move has been taken.
 */
async function playOut(player, cue, move) {
  for (;;) {
    await expect.poll(async () => (await cue.isVisible()) || player.result.isVisible(), { intervals: [50] }).toBe(true);
    if (await player.result.isVisible()) return;
    await move();
  }
}

test.use({ questions: "Legs of a spider?\n8\nKeys of a piano?\n88\n" });

/**
 * Play now shuffles, so either question may be the open one.
 * @param {Player} player
 */
async function answerRightly(player) {
  await expect(player.field("Your answer")).toBeVisible();
  const isSpider = await player.page.getByRole("heading", { name: "Legs of a spider?", level: 2 }).isVisible();
  await player.field("Your answer").fill(isSpider ? "8" : "88");
  await player.press("Answer");
}

test("the quiz, with no name typed", async ({ phone }) => {
  const ada = await phone("Ada");
  await ada.playNow("Quiz");
  await answerRightly(ada);
  await ada.press("Next question");
  await answerRightly(ada);
  await expect(ada.result).toBeVisible({ timeout: 30_000 });
  await expect(ada.scores.filter({ hasText: "you" })).toHaveText(/^1/);
  await expect(ada.scores.filter({ hasText: "easy bot" })).toHaveCount(3);
});

test("the duel", async ({ phone }) => {
  const ada = await phone("Ada");
  await playNow(ada, "Duel");
  let round = 1;
  await playOut(ada, ada.match.getByText("Your move"), async () => {
    await ada.page.getByRole("button", { name: round % 2 ? "Charge" : /^Attack/ }).click();
    await expect(ada.heading(`Round ${round++}`)).toBeHidden();
  });
  await expect(ada.match.getByRole("heading")).toHaveText(/^(Decided|A draw) in round/);
  await expect(ada.match.getByRole("listitem").last()).toContainText("bot");
});

test("the word grid, where the bot makes a word, is voted on, and passes in its turn", async ({ phone }) => {
  const ada = await phone("Ada");
  await playNow(ada, "Word grid");
  await expect(ada.button("Pass")).toBeVisible();
  await ada.page.getByRole("gridcell", { name: "Row 10, column 10" }).tap();
  await ada.press("A");
  await ada.press("Place letter");
  await ada.page.getByRole("button", { name: /^Accept [A-Z]{2}$/ }).click();
  await ada.press("Pass");
  await expect(ada.match).toContainText("Everyone passed in a row");
  await expect(ada.scores).toHaveText([/bot.*2$/, /Ada.*0$/]);
});

test("Four in a Row, which the hard bot wins against a careless player", async ({ phone }) => {
  const ada = await phone("Ada");
  await playNow(ada, "Four in a Row", "Hard bots");
  const page = gamePage(ada);
  const discs = page.locator("#discs .disc");
  await playOut(ada, page.getByText("Your turn"), async () => {
    const before = await discs.count();
    await page.getByRole("button", { disabled: false }).first().press("Enter");
    await expect(discs).not.toHaveCount(before);
  });
  await expect(page.getByRole("status")).toHaveText(/^Four in a row! \w+ wins\.$/);
  await expect(page.getByRole("listitem").last()).toContainText("bot");
});
