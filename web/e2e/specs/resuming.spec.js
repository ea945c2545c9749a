import { expect, test } from "../fixtures/index.js";

const OFFER = "Interrupted match";

test("a match is resumed after the server is killed", async ({ server, room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Duel" });
  const link = ben.page.url();
  await ben.press("Charge");
  await expect(ben.match).toContainText("You will charge");
  await server.kill();
  await expect(ada.heading("Disconnected")).toBeVisible();
  await server.start();
  await expect(ben.region(OFFER)).toContainText("Waiting for Ada");
  // As when a phone brings back a tab that it had thrown out.
  await ben.page.goto(link);
  await expect(ben.region(OFFER)).toContainText("Waiting for Ada");
  await expect(ben.button("Resume")).toBeHidden();
  for (const player of [ada, ben]) await expect(player.alert).toHaveCount(0);

  await ada.press("Resume");
  await expect(ben.match).toContainText("You will charge");
  await ada.press("Block");
  await expect(ben.heading("Round 2")).toBeVisible();
});

test("a host who closed the tab comes back by the link, and discards", async ({ server, room, visitor }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Duel" });
  await expect(ada.match).toBeVisible();
  const link = ada.page.url();
  await server.kill();
  await ada.page.close();
  await server.start();
  await expect(ben.region(OFFER)).toBeVisible();

  const again = await visitor("Ada", link);
  await again.press("Continue as Ada");
  await expect(again.region(OFFER)).toBeVisible();
  await expect(again.alert).toHaveCount(0);
  await again.press("Sign out");
  await again.submitEntry("Join");
  await again.press("Discard");
  await expect(again.question).toContainText("its scores are deleted for all its players");
  await again.confirm("Discard");
  for (const player of [again, ben]) await expect(player.region(OFFER)).toBeHidden();
});
