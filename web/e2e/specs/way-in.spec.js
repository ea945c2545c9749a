// From the first screen into a room or a match, in few taps.

import { Player, expect, expectAccessible, test } from "../fixtures/index.js";
import { gamePage, start } from "../fixtures/uploads.js";

/**
 * Counts the page's clicks from now on.
 * @param {Player} player
 */
async function countTaps({ page }) {
  const counter = await page.evaluateHandle(() => {
    const counter = { taps: 0 };
    addEventListener("click", () => counter.taps++, { capture: true });
    return counter;
  });
  return async () => (await counter.jsonValue()).taps;
}

/** @type {(player: Player, name: string) => import("@playwright/test").Locator} */
const chipOf = (player, name) => player.page.locator(".player", { hasText: name }).locator(".avatar");

test("a lone visitor is in each game that has bots in two taps, with no typing", async ({ phone }) => {
  const visitor = await phone("");
  const taps = await countTaps(visitor);
  for (const game of ["Quiz", "Duel", "Word grid", "Four in a Row", "Bluff", "Sketch", "Odd one out"]) {
    const before = await taps();
    await visitor.press("Play now");
    await visitor.press(game);
    await expect(visitor.match).toBeVisible();
    await expect(visitor.page.getByRole("heading", { level: 1 })).toHaveText(game);
    await expect(visitor.scores).toContainText([/bot/]);
    expect(await taps(), game).toBe(before + 2);
    await visitor.pressAndConfirm("Sign out");
  }
});

test("a teacher has the QR code on the big screen in a name and three taps", async ({ context, visitor, guest }) => {
  const teacher = await visitor("Teacher");
  const taps = await countTaps(teacher);
  await teacher.field("Name").fill("Teacher");
  await teacher.press("Host");
  await teacher.press("A class");
  await expect(teacher.field("Start rule")).toBeHidden();
  await expectAccessible(teacher);
  const opened = context.waitForEvent("page");
  await teacher.press("Create and open the big screen");
  const screen = new Player(await opened, "");
  await expect(screen.page.getByRole("img", { name: "QR code" })).toBeVisible();
  expect(await taps()).toBe(3);

  const pupil = await guest("Ada");
  await expect(pupil.region("Rooms")).toContainText("No public rooms yet");
  await pupil.join(await teacher.page.locator(".room-code").innerText());
  await expect(teacher.members).toHaveText([/Ada/, "199 free seats"]);
  await expect(pupil.page.getByText("The host has turned the chat off.")).toBeVisible();
  await expect(teacher.region("Next match")).toContainText("Questions: 10");
  await expect(pupil.region("Next match")).toContainText("You are in, Ada!");
  await expect(pupil.region("Next match")).not.toContainText(/Questions|Private/);
  await expectAccessible(pupil);
});

test("each occasion sets the form, for any game", async ({ guest }) => {
  const ada = await guest("Ada");
  await ada.press("Create room");
  await ada.press("A pub quiz");
  await expect(ada.field("I only present")).toBeChecked();
  await expect(ada.page.getByLabel(/^Private/)).not.toBeChecked();
  await ada.press("Friends");
  await ada.choose({ game: "Four in a Row" });
  await expect(ada.field("Seats")).toHaveValue("12");
  await ada.field("Taking turns").selectOption({ label: "Round robin" });
  await ada.press("Create");
  await expect(ada.members).toHaveText([/Ada/, "11 free seats"]);
  await expect(ada.region("Next match")).toContainText(/Waiting for 1 more player.*Public.*Round robin/);
  await expect(ada.field("Message")).toBeVisible();
});

test("a game that seats fewer than are present is played in turns", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben", "Cy"], { game: "Quiz" });
  await ada.press("Switch game");
  await ada.choose({ game: "Duel" });
  await expect(ada.field("Taking turns")).toBeHidden();
  await ada.choose({ game: "Four in a Row" });
  await expect(ada.field("Seats")).toHaveValue("3");
  await expectAccessible(ada);
  await ada.press("Switch");
  await expect(ben.heading("Four in a Row")).toBeVisible();
  await expect(ada.region("Next match")).toContainText(/Ready when you are.*Knock-out/);
});

test("a colour and an emblem show on every screen, and are remembered", async ({ server, guest, phone }) => {
  const [BLUE, RED] = ["--player:var(--player-6)", "--player:var(--player-0)"];
  const host = await guest("Host");
  const code = await host.createRoom({ game: "Quiz" });
  const screen = await host.openBigScreen();
  const ada = await phone("Ada", `${server.url}r/${code}`);
  await ada.press("Colour and emblem");
  await ada.pick("Blue");
  await ada.pick("Cat");
  await expectAccessible(ada);
  await ada.press("Done");
  await ada.page.reload();
  await ada.submitEntry("Join");
  await ada.say("Hello");
  const inChat = host.field("Conversation").locator(".avatar");
  const chips = [chipOf(host, "Ada"), chipOf(screen, "Ada"), inChat];
  for (const chip of chips) {
    await expect(chip).toHaveAttribute("style", BLUE);
    await expect(chip.locator("svg")).toBeVisible();
  }

  await ada.press("Change your look");
  await ada.pick("Red");
  await ada.pick("Your initial");
  for (const chip of chips) {
    await expect(chip).toHaveAttribute("style", RED);
    await expect(chip).toHaveAttribute("data-initial", "A");
  }
  await host.press("Start game");
  await expect(host.scores.filter({ hasText: "Ada" }).locator(".avatar")).toHaveAttribute("style", RED);
  await expect(ada.button("Done")).toBeHidden();
});

test("a package's page gets the colour that a player has picked", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Four in a Row" });
  await ben.press("Colour and emblem");
  await ben.pick("Blue");
  await ben.press("Done");
  await expect(chipOf(ada, "Ben")).toHaveAttribute("style", "--player:var(--player-6)");
  await start(ada);
  await expect(gamePage(ada).getByRole("status")).toContainText(/Your turn|is thinking/);
  expect(await gamePage(ada).locator("body").evaluate("parlor.state.players[1].colour")).toBe("#2563c9");
});
