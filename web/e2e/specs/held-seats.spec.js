// A guest has closed their tab in a match, and comes back in a new one.

import { readFileSync } from "node:fs";

import { expect, test as base } from "../fixtures/index.js";

/** @typedef {import("../fixtures/index.js").Player} Player */
/** @typedef {{ host: Player, guest: Player, code: string }} Duel */

const NAME = "Ben O'Neil";
const TYPED = "ben oneil";

/** @type {import("@playwright/test").Fixtures<{ duel: Duel }, {}, import("../fixtures/index.js").Fixtures>} */
const fixtures = {
  duel: async ({ room }, use) => {
    const [host, guest] = await room(["Ada", NAME], { game: "Duel", grace: "Whole match" });
    await guest.press("Charge");
    await expect(guest.match).toContainText("You will charge");
    await use({ host, guest, code: guest.page.url().slice(-6) });
  },
};
const test = base.extend(fixtures);

/** @type {Record<string, (player: Player, code: string) => Promise<void>>} */
const WAYS = {
  "the offer": (player) => player.press(`Continue as ${NAME}`),
  "the name": (player) => player.submitEntry("Join"),
  "the name and Play now": async (player) => {
    await player.field("Name").fill(player.name);
    await player.press("Play now");
  },
  "the code and the name": async (player, code) => {
    await player.field("Room code").fill(code);
    await player.submitEntry("Join");
  },
};

for (const [way, comeBack] of Object.entries(WAYS)) {
  test(`from the main address, ${way} gives the seat back`, async ({ duel: { host, guest, code }, visitor }) => {
    await guest.page.close();
    await expect(host.away).toHaveCount(1);
    const again = await visitor(TYPED);
    await comeBack(again, code);
    await expect(again.match).toContainText("You will charge");
    await expect(again.alert).toHaveCount(0);
  });

  test(`after a crash, ${way} gives the seat back`, async ({ duel: { host, guest, code }, server, visitor }) => {
    await server.kill();
    await guest.page.close();
    await server.start();
    const again = await visitor(TYPED);
    await comeBack(again, code);
    await expect(again.region("Interrupted match")).toContainText("Waiting for Ada");
    await expect(again.alert).toHaveCount(0);
    await host.press("Resume");
    await expect(again.match).toContainText("You will charge");
  });
}

test("Back from another page gives the seat back", async ({ duel: { host, guest } }) => {
  await guest.page.goto("about:blank");
  await expect(host.away).toHaveCount(1);
  await guest.page.goBack();
  await expect(guest.match).toContainText("You will charge");
});

test("another name in that browser is another player, and another browser is refused", async ({ duel, guest, phone }) => {
  await duel.guest.page.close();
  await expect(duel.host.away).toHaveCount(1);
  await guest("Cy");
  const stranger = await phone(NAME);
  await stranger.submitEntry("Join");
  await expect(stranger.alert).toContainText("Name taken");
  await expect(stranger.button("Continue here")).toBeHidden();
  await expect(duel.host.away).toHaveCount(1);
});

test("a tab that is still connected keeps the seat until Continue here", async ({ duel: { guest }, visitor }) => {
  const again = await visitor(TYPED);
  await again.submitEntry("Join");
  await expect(again.alert).toContainText("Name taken");
  await expect(guest.match).toBeVisible();
  await again.press("Continue here");
  await expect(again.match).toContainText("You will charge");
  await expect(guest.alert).toContainText("continued in another tab");
});

test("whoever comes back after their seat was given up is told why they only watch", async ({ room, visitor }) => {
  const [ada, ben] = await room(["Ada", "Ben", "Cy"], { game: "Duel", grace: "None" });
  await expect(ben.match).toBeVisible();
  await ben.page.close();
  await expect(ada.scores).toContainText([/Ben.*left/]);
  const again = await visitor("Ben", ada.page.url());
  await again.submitEntry("Join");
  await expect(await again.open("Activity log")).toContainText("you cannot return to it");
});

test("a guest who signs out of their quiz finds its results under the same name", async ({ room, visitor }) => {
  const [host, ada] = await room(["Host", "Ada", "Ben"], { game: "Quiz", presenter: true });
  await host.press("Start game");
  await ada.field("Your answer").fill("1");
  await ada.press("Answer");
  await expect(host.match).toContainText("1 of 2 have answered");
  await host.press("Grade now");
  await expect(host.button("Next question")).toBeEnabled();
  await host.pressAndConfirm("Sign out");
  await expect(ada.lobby).toBeVisible();

  const again = await visitor("host");
  await again.submitEntry("Join");
  await again.press("History");
  const download = again.page.waitForEvent("download");
  await again.region("Quizzes you hosted").getByRole("button", { name: /^CSV/ }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("1,Ada,1,");

  await host.submitEntry("Join");
  await expect(host.alert).toContainText("Name taken");
  await expect(again.heading("History")).toBeVisible();
});
