import { gather, pupils } from "../fixtures/crowd.js";
import { expect, expectAccessible, test } from "../fixtures/index.js";

/** @typedef {import("../fixtures/index.js").Player} Player */

/** @type {(host: Player, part: string) => import("@playwright/test").Locator} */
const listed = (host, part) => host.region(part).getByRole("listitem");

/** @param {Player} player */
const clock = (player) => player.match.getByRole("timer");

test("the host pauses, adds time and goes on", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Quiz", options: { "Time to answer": 60 } });
  await ada.press("Start game");
  await expect(ben.button("Pause")).toBeHidden();
  await ben.field("Your answer").fill("42");
  await ada.press("Pause");
  await expect(ben.match).toContainText("Paused");
  const left = Number(await clock(ben).innerText());
  await expect(ben.button("Answer")).toBeDisabled();
  await expectAccessible(ben);
  await ada.press("Add 30 s");
  await expect(clock(ben)).toHaveText(String(left + 30));

  await ada.press("Go on");
  await expect(clock(ben)).not.toHaveText(String(left + 30));
  await expect(ben.field("Your answer")).toHaveValue("42");
  await ben.press("Answer");
  await expect(ben.match).toContainText("Waiting for Ada");
});

test("a duel's host has the controls out of the way, and a word grid's has none", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Duel" });
  await expect(ada.match).toBeVisible();
  await expect(ada.button("Pause")).toBeHidden();
  await ada.open("Host controls");
  await ada.press("Pause");
  await ada.page.keyboard.press("Escape");
  await expect(ada.button("Host controls")).toBeFocused();
  await expect(ben.match).toContainText("Paused");
  await ada.press("Go on");
  await expect(ben.match).toContainText("Your move");

  const [cy] = await room(["Cy", "Di"], { game: "Word grid" });
  await cy.press("Start game");
  await expect(cy.match).toBeVisible();
  const controls = await cy.open("Host controls");
  await expect(controls).toContainText("no extra powers");
  await expect(controls.getByRole("checkbox")).toHaveCount(0);
});

test("a locked room takes nobody in, and its chat can be turned off", async ({ guest, room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Quiz", seats: 9 });
  const screen = await ada.openBigScreen();
  const cy = await guest("Cy");
  await ada.open("Host controls");
  await ada.field("Lock the room").click();
  await expect(cy.rooms).toHaveText([/locked/]);
  await expect(cy.button("Join")).toBeHidden();
  await expect(screen.region("How to join")).toHaveText("The room is locked");
  await ada.field("Turn the chat off").click();
  await expect(ben.page.getByText("The host has turned the chat off.")).toBeVisible();
  await expect(ben.field("Message")).toBeHidden();

  await ada.field("Lock the room").click();
  await cy.press("Join");
  await expect(ben.members).toContainText([/Ada/, /Ben/, /Cy/]);
});

test("names reach the big screen only when approved or changed", async ({ server, guest, phone }) => {
  const ada = await guest("Ada");
  const code = await ada.createRoom({ game: "Quiz", presenter: true });
  const screen = await ada.openBigScreen();
  await ada.open("Host controls");
  await ada.field("Approve names").click();
  await expect(ada.field("Approve names")).toBeChecked();
  await ada.press("Close");

  const rude = await phone("Stinker", `${server.url}r/${code}`);
  await rude.submitEntry("Join");
  await expect(rude.page.getByText(/You are \w+\d until the host approves your name/)).toBeVisible();
  await expectAccessible(rude);
  await gather(rude.page, ["Ben", "Cy", "Di"], [{ lobby: { join_room: { code } } }]);
  await expect(listed(screen, "Players")).toHaveText([/\d$/, /\d$/, /\d$/, /\d$/]);

  await ada.press("4 names to approve");
  await ada.press("Approve Ben");
  await expect(listed(screen, "Players")).toHaveText([/\d$/, "Ben", /\d$/, /\d$/]);
  await ada.press("Manage Stinker");
  await expectAccessible(ada);
  await ada.field("New name").fill("ben");
  await ada.press("Rename");
  await expect(ada.alert).toContainText("already called");
  await ada.field("New name").fill("Sam");
  await ada.press("Rename");
  await expect(rude.page.getByText("In this room you are called Sam.")).toBeVisible();
  await expect(rude.members.filter({ hasText: "you" })).toContainText("Sam");
  await ada.press("Approve all");
  await expect(listed(screen, "Players")).toHaveText(["Sam", "Ben", "Cy", "Di"]);
});

test("a browser that is kept out stays out under another name, until it is let in", async ({ server, room, phone }) => {
  const [ada] = await room(["Ada", "Ben"], { game: "Quiz", seats: 9 });
  const link = ada.page.url();
  const cy = await phone("Cy", link);
  await cy.submitEntry("Join");
  await expect(ada.members).toContainText([/Cy/]);
  await ada.press("Start game");
  await ada.open("Host controls");
  await ada.press("Manage Cy");
  await ada.press("Remove and keep out");
  await expect(cy.lobby).toBeVisible();

  await cy.press("Sign out");
  await expect(cy.page).toHaveURL(server.url);
  await cy.field("Name").fill("Cyril");
  await cy.press("Join");
  await expect(cy.lobby).toBeVisible();
  await cy.press("Join");
  await expect(cy.alert).toContainText("only they can let you back in");
  await ada.press("Let Cy back in");
  await expect(ada.region("Kept out")).toBeHidden();
  await cy.press("Join");
  await expect(cy.match).toContainText("You are watching");
});

test("the host finds one player in a crowd, renames and removes them", async ({ guest, phone }) => {
  const ada = await guest("Ada");
  const code = await ada.createRoom({ game: "Quiz", seats: 200, presenter: true });
  await gather((await phone("Crowd")).page, pupils(120), [{ lobby: { join_room: { code } } }]);
  const controls = await ada.open("Host controls");
  await expect(controls).toContainText("1 to 50 of 120");
  await controls.getByLabel("Find a player").fill("pupil117");
  await expect(listed(ada, "Players")).toHaveText(["Pupil117"]);
  await ada.press("Manage Pupil117");
  await ada.field("New name").fill("Pupil117b");
  await ada.press("Rename");
  await expect(ada.button("Manage Pupil117b")).toBeFocused();
  await ada.press("Manage Pupil117b");
  await ada.press("Remove");
  await expect(controls).toContainText("Nobody here has such a name.");
  await controls.getByLabel("Find a player").clear();
  await expect(controls).toContainText("1 to 50 of 119");
});

test("a latecomer joins, and sees the top five and their own place", async ({ guest, phone }) => {
  const [ada, ben] = [await guest("Ada"), await guest("Ben")];
  await ada.press("Host Duel");
  await ada.showMore();
  await expect(ada.field("Name only the top five")).toBeHidden();
  await ada.choose({ game: "Quiz", presenter: true });
  await ada.choose({ options: { "Latecomers join the match": true, "Name only the top five": true } });
  await expectAccessible(ada);
  await ada.press("Create");
  const code = await ada.page.locator(".room-code").innerText();
  await gather((await phone("Crowd")).page, pupils(7), [{ lobby: { join_room: { code } } }]);
  await ada.press("Start game");
  await expect(ada.match).toBeVisible();
  await ben.join(code);
  await expect(ben.scores).toHaveText([/Pupil1/, /Pupil2/, /Pupil3/, /Pupil4/, /Pupil5/, /Ben/]);
  await expect(ben.region("Scores")).toContainText("Only the top five are named.");
  await expect(ada.scores).toHaveCount(8);

  // The host's table follows a rename and a removal, also outside the top five.
  await ada.open("Host controls");
  await ada.press("Manage Pupil7");
  await ada.field("New name").fill("Sam");
  await ada.press("Rename");
  await expect(ada.scores.nth(6)).toContainText("Sam");
  await ada.press("Manage Pupil6");
  await ada.press("Remove");
  await expect(ada.scores.last()).toContainText(/Pupil6.*left/);
});

test("a change of rank slides, and is said in words", async ({ room }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Duel" });
  for (const player of [ada, ben]) await player.press("Charge");
  await ada.press("Attack Ben");
  await ben.press("Block");
  await expect(ada.match).toContainText("Round 3");
  await ada.press("Charge");
  await ben.press("Attack Ada");
  await expect(ada.scores).toHaveText([/Ben/, /Ada/]);
  await expect(ada.scores.last().getByRole("img", { name: "Down from place 1" })).toBeVisible();
  await expect(ada.scores.last()).toHaveCSS("--from", "0");
  await expect(ada.scores.last()).toHaveCSS("animation-name", /^slide/);
});
