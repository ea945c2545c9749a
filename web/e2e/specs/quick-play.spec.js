import { expect, expectAccessible, test } from "../fixtures/index.js";
import { claimAt } from "../fixtures/words.js";

test("Play now suggests a name, and leads on to the lobby", async ({ phone }) => {
  const visitor = await phone("");
  await visitor.press("Play now");
  await expect(visitor.heading("Take on the bots")).toBeFocused();
  await expectAccessible(visitor);
  await visitor.press("To the lobby");
  await expect(visitor.region("Online").getByRole("listitem")).toHaveText([/^[A-Za-z]+\d{3}/]);
});

test("Play now under a name that is taken stays on the first screen", async ({ guest, phone }) => {
  await guest("Ada");
  const other = await phone("Ada");
  await other.field("Name").fill("Ada");
  await other.press("Play now");
  await expect(other.alert).toContainText("Ada");
  other.name = "Ben";
  await other.submitEntry("Join");
  await expect(other.lobby).toBeVisible();
});

test("Play now follows a code that is typed", async ({ guest, phone }) => {
  const code = await (await guest("Ada")).createRoom();
  const visitor = await phone("");
  await visitor.field("Room code").fill(code);
  await visitor.press("Play now");
  await expect(visitor.members).toContainText([/Ada/, /you/]);
});

test("the level of Play now is chosen, and kept for the next visit", async ({ guest }) => {
  const ada = await guest("Ada");
  await ada.playNow("Duel", "Hard bots");
  await expect(ada.scores).toHaveText([/Ada/, /hard bot/]);
  await ada.pressAndConfirm("Sign out");
  await ada.playNow("Duel");
  await expect(ada.scores).toHaveText([/you/, /hard bot/]);
});

test("Play now fetches a game that came with the server without asking, and starts when it is here", async ({ guest }) => {
  const ada = await guest("Ada");
  await ada.playNow("Four in a Row");
  await expect(ada.match.locator("iframe").contentFrame().getByRole("button", { name: "Column 1" })).toBeVisible();
});

test("the host seats and removes bots, and the room keeps standings over its matches", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Word grid", seats: 3 });
  await expect(ben.button("Add a bot")).toBeHidden();
  await ada.press("Add a bot");
  await expect(ben.members).toHaveText([/Ada/, /Ben/, /Pawn.*bot/]);
  await expect(ada.button("Add a bot")).toBeHidden();
  await expectAccessible(ada);
  await ada.press("Remove Pawn");
  await expect(ben.members).toHaveText([/Ada/, /Ben/, "Free seat"]);

  await ada.press("Settings");
  await ada.choose({ seats: 2 });
  await ada.press("Save");
  await ada.press("Start game");
  for (const player of [ada, ben]) await player.press("Pass");
  await expect(ben.result).toBeFocused();
  await ben.press("Play again");
  await expect(ada.result).toContainText("1 player wants to play again.");
  await expectAccessible(ben);
  // Nobody scored in that one. In the next, Ben does.
  await ada.press("Play again");
  await claimAt([ada, ben]);
  await ada.press("Accept AT");
  for (const player of [ada, ben]) await player.press("Pass");
  await expect(ben.region("Standings")).toContainText("2 matches");
  await expect(ben.region("Standings").getByRole("listitem")).toHaveText([/^1Benyou2$/, /^2Ada0$/]);
  await expect(ada.result).not.toContainText("wants to play again");
});

test("Quick match brings two players together, and a third watches", async ({ guest }) => {
  const [ada, ben, cy] = [await guest("Ada"), await guest("Ben"), await guest("Cy")];
  for (const player of [ada, ben]) {
    await player.press("Quick match: Duel");
    await expect(player.button("Leave room")).toBeVisible();
  }
  await expect(ada.match).toContainText("Your move");

  await expectAccessible(cy);
  await cy.press("Watch");
  await expect(cy.match).toContainText("Waiting for Ada and Ben");
  await expect(ada.page.getByText("1 watching")).toBeVisible();
  await expect(cy.field("Message")).toBeHidden();
  await expect(cy.button("Take a seat")).toBeHidden();

  await ben.pressAndConfirm("Leave room");
  await expect(cy.result).toContainText("Ada wins!");
  await cy.page.reload();
  await expect(cy.button("Take a seat")).toBeVisible();
  await expectAccessible(cy);
  await cy.press("Take a seat");
  await expect(cy.match).toContainText("Your move");
  await expect(ada.page.getByText("1 watching")).toBeHidden();
});

test("the first screen takes a code, with the name or before it", async ({ guest, phone }) => {
  const ada = await guest("Ada");
  const code = await ada.createRoom({ game: "Quiz", unlisted: true });
  const [ben, cy] = [await phone("Ben"), await phone("Cy")];
  await ben.field("Room code").fill("BCD");
  await ben.submitEntry("Join");
  await expect(ben.alert).toContainText("6 letters");
  await ben.field("Room code").fill("AAAAAA");
  await ben.press("Join");
  await expect(ben.alert).toContainText("No room has that code");
  await ben.field("Room code").fill(code.toLowerCase());
  await ben.press("Join");
  await expect(ben.members).toContainText([/Ada/, /Ben/]);

  await cy.field("Room code").fill(code);
  await cy.field("Room code").press("Enter");
  await expect(cy.heading("Ada's room")).toBeVisible();
  await expect(cy.field("Name")).toBeFocused();
  await expectAccessible(cy);
  await cy.page.keyboard.type("Cy\n");
  await expect(cy.members).toContainText([/Ada/, /Ben/, /Cy/]);
});
