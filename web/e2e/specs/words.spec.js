import { expect, test } from "../fixtures/index.js";

/** @typedef {import("../fixtures/index.js").Player} Player */

/**
 * @param {Player} player
 * @param {number} row
 * @param {number} col
 */
function tile(player, row, col) {
  const name = new RegExp(`^Row ${row}, column ${col}\\b`);
  return player.page.getByRole("gridcell", { name });
}

/**
 * Waits for the player's turn, then picks a tile and a letter.
 * @param {Player} player
 * @param {[number, number]} place
 * @param {string} letter
 */
async function draft(player, place, letter) {
  await expect(player.button("Pass")).toBeVisible();
  await tile(player, ...place).click();
  await player.press(letter);
}

/**
 * Ada places A, and Ben claims AT.
 * @param {Player[]} players
 */
async function claimAt([ada, ben]) {
  await ada.press("Start game");
  await draft(ada, [5, 5], "A");
  await ada.press("Place letter");
  await draft(ben, [5, 6], "T");
  await ben.field("Claim AT across").check();
  await ben.press("Place and claim");
}

test("a word grid is played to its end", async ({ room }) => {
  const [ada, ben, cy] = await room(["Ada", "Ben", "Cy"], { game: "Word grid" });
  await claimAt([ada, ben]);
  await expect(cy.page.locator("[role=gridcell].claimed")).toHaveText(["A", "T"]);
  await expect(ben.button("Accept AT")).toBeHidden();
  await ada.press("Accept AT");
  const votes = cy.region("Vote on AT across").getByRole("listitem");
  await expect(votes.filter({ hasText: "Ada" }).getByLabel("accepts")).toBeVisible();
  await cy.press("Accept AT");
  await expect(ada.match).toContainText("Accepted, +2");

  await draft(cy, [5, 5], "X");
  await cy.press("Place letter");
  await expect(cy.alert).toContainText("already has a letter");
  await tile(cy, 5, 7).click();
  await cy.field("Claim ATX across").check();
  await cy.press("Place and claim");
  await ben.press("Reject ATX");
  await expect(cy.match).toContainText("Rejected");
  await expect(tile(ada, 5, 7)).toHaveText("X");

  await ada.press("Pass");
  await ben.press("Pass");
  await expect(cy.match).toContainText("Passes in a row: 2 of 3. If you pass too, the match ends.");
  await cy.press("Pass");
  await expect(cy.result).toContainText("Ben wins");
  await expect(cy.scores).toHaveText([/Ben.*2$/, /Ada.*0$/, /Cy.*0$/]);
});

test("a letter can be placed by keyboard alone", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Word grid" });
  await ada.press("Start game");
  for (const key of ["ArrowDown", "ArrowRight", "ArrowUp", "x", "Backspace", "q", "Enter"]) {
    await ada.page.getByRole("grid").press(key);
  }
  await expect(tile(ben, 9, 11)).toHaveText("Q");
});

test("a player who closes the tab ends the match, and the open word scores nothing", async ({ room }) => {
  const [ada, ben, cy] = await room(["Ada", "Ben", "Cy"], { game: "Word grid", grace: "None" });
  await claimAt([ada, ben]);
  await ada.press("Accept AT");
  await cy.page.close();
  await expect(ada.match).toContainText(/Cy left the match.*Undecided/);
  await expect(ada.scores).toHaveText([/Ada.*0$/, /Ben.*0$/, /Cy.*left.*0$/i]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a tap zooms in until a thumb can pick the tile beside it", async ({ room }) => {
    const [ada, ben] = await room(["Ada", "Ben"], { game: "Word grid" });
    await ada.press("Start game");
    await tile(ada, 1, 20).tap();
    await expect.poll(async () => (await tile(ada, 2, 19).boundingBox())?.width).toBeGreaterThan(36);
    await tile(ada, 2, 19).tap();
    await ada.button("Z").tap();
    await ada.button("Place letter").tap();
    await expect(tile(ben, 2, 19)).toHaveText("Z");
  });
});
