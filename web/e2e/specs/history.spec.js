import {
  SHORT_MATCH, download, expect, gamePage, pack, prompt, start, take, test, upload,
} from "../fixtures/uploads.js";

/** @typedef {import("../fixtures/index.js").Player} Player */

/**
 * Ada wins a duel in three steps: two moves, and Ben's leaving. Both end in the lobby.
 * @type {(ada: Player, ben: Player, unlisted: boolean) => Promise<void>}
 */
async function shortDuel(ada, ben, unlisted) {
  await ben.join(await ada.createRoom({ game: "Duel", unlisted }));
  await ada.press("Charge");
  await ben.press("Block");
  await expect(ben.heading("Round 2")).toBeVisible();
  await ben.pressAndConfirm("Leave room");
  await expect(ada.result).toContainText("Ada wins");
  await ada.press("Leave room");
}

test("a finished match is listed, counted and replayed", async ({ member, guest, visitor }) => {
  const [ada, ben] = [await member("Ada"), await guest("Ben")];
  await shortDuel(ada, ben, false);
  await ben.press("History");
  await expect(ben.region("My matches").getByRole("listitem")).toHaveText([/Duel0 of 1 won/, /Duel left.*Ada/]);
  await expect(ben.region("Leaderboard")).toContainText("No account has played");
  await ben.field("Game").selectOption("duel");
  await expect(ben.region("Leaderboard").getByRole("listitem")).toHaveText([/Ada.*1 of 1 won/]);

  await ada.press("History");
  await ada.press("Replay");
  await expect(ada.heading("Round 1")).toBeVisible();
  await expect(ada.match.getByRole("button")).toHaveCount(0);
  await ada.field("Step").fill("3");
  await expect(ada.result).toContainText("Ada wins");
  await ada.press("Previous step");
  await expect(ada.heading("Round 2")).toBeVisible();
  await expect(ada.result).toBeHidden();

  const cy = await visitor("Cy", ada.page.url());
  await cy.submitEntry("Join");
  await cy.press("Next step");
  await cy.press("Next step");
  await expect(cy.heading("Round 2")).toBeVisible();
  await ada.page.goBack();
  await expect(ada.region("My matches")).toContainText("1 of 1 won");
});

test("a private room's replay is for its players", async ({ guest, visitor }) => {
  const [ada, ben] = [await guest("Ada"), await guest("Ben")];
  await shortDuel(ada, ben, true);
  await ada.press("History");
  await ada.press("Replay");
  await ada.page.reload();
  await expect(ada.heading("Round 1")).toBeVisible();

  const cy = await visitor("Cy", ada.page.url());
  await cy.submitEntry("Join");
  await expect(cy.alert).toContainText("There is no such match");
  await expect(cy.lobby).toBeVisible();
});

test("an uploaded game survives a reload, and replays in its own version", async ({ author, member, guest }) => {
  const [ada, ben] = [await member("Ada"), await guest("Ben")];
  await upload(ada, await pack(author));
  await ben.join(await ada.createRoom(SHORT_MATCH));
  await download(ada, ben);
  await ben.page.reload();
  await start(ada);
  await take(ada, 1);
  await ben.page.reload();
  await take(ben, 3);
  await expect(ada.result).toContainText("Ben wins");
  await ada.press("Leave room");

  author.edit("manifest.json", '"1.0"', '"2.0"');
  author.edit("ui/index.html", "<p ", "<h1>Second edition</h1><p ");
  await upload(ada, await pack(author), "New version");
  await download(ben);
  await ben.press("Leave room");
  await expect((await ben.open("Stored games")).getByRole("listitem")).toHaveText([/version 2\.0/]);
  await ada.page.reload();
  await ada.press("History");
  await ada.press("Replay");
  await expect(prompt(ada)).toContainText("version 1.0");
  await download(ada);
  const pile = gamePage(ada).getByRole("img");
  await expect(pile).toHaveAccessibleName("Stones left: 4");
  await take(ada, 2);
  await expect(ada.alert).toContainText("You are not playing");
  await ada.press("Next step");
  await expect(pile).toHaveAccessibleName("Stones left: 3");
  await expect(gamePage(ada).getByRole("heading")).toHaveCount(0);
});
