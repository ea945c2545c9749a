import { gather, pupils } from "../fixtures/crowd.js";
import { expect, expectAccessible, test } from "../fixtures/index.js";

/** @typedef {import("../fixtures/index.js").Player} Player */

/** @param {Player} screen */
const names = (screen) => screen.region("Players").getByRole("listitem");

test("the big screen takes no seat, and shows the way in and who has come", async ({ server, guest, phone }) => {
  const ada = await guest("Ada");
  const code = await ada.createRoom({ game: "Quiz", presenter: true });
  const screen = await ada.openBigScreen();
  await expect(screen.heading("Waiting for players")).toBeVisible();
  await expect(screen.region("How to join")).toContainText(`:${server.port}${code}`);
  await expect(screen.page.getByRole("img", { name: "QR code" })).toBeVisible();

  const ben = await phone("Ben", `${server.url}r/${code}`);
  await ben.submitEntry("Join");
  await expect(names(screen)).toHaveText(["Ben"]);
  await expect(ada.members).toHaveText([/Ben/, "49 free seats"]);
  await expectAccessible(screen);

  await gather(ben.page, pupils(48), [{ lobby: { join_room: { code } } }]);
  await screen.page.reload();
  await expect(screen.heading("49 players")).toBeVisible();
  await screen.press("Full screen");
  await expect(screen.button("Full screen")).toBeHidden();

  await ada.page.goBack();
  await expect(ada.question).toContainText("The room closes for everyone");
  await ada.press("Cancel");
  await ada.say("Still here");
  await expect(ben.page.getByText("Still here").first()).toBeAttached();
  await ada.pressAndConfirm("Leave room");
  await expect(screen.alert).toContainText("closed");
  await expect(ben.lobby).toBeVisible();
});

test("a full hall's newest names fit on the big screen", async ({ guest, phone }) => {
  const ada = await guest("Ada");
  const code = await ada.createRoom({ game: "Quiz", seats: 100, presenter: true });
  const screen = await ada.openBigScreen();
  const crowd = pupils(70).map((name) => name.padEnd(20, "m"));
  await gather((await phone("Crowd")).page, crowd, [{ lobby: { join_room: { code } } }]);
  await expect(screen.region("Players")).toContainText("and 8 more");
  await expect(names(screen).last()).toContainText("Pupil70");
  for (const name of [names(screen).first(), names(screen).last()]) await expect(name).toBeInViewport({ ratio: 0.95 });
});

test("another device opens it by its key, and a wrong key shows nothing", async ({ server, room, phone }) => {
  const [ada, ben] = await room(["Ada", "Ben"], { game: "Duel" });
  await expect(ben.button("Host controls")).toBeHidden();
  const key = await (await ada.open("Host controls")).locator(".screen-key").innerText();
  await expect(ada.field("Big screen's link")).toHaveValue(new RegExp(`/s/${key}$`));
  await ada.press("Close");

  const screen = await phone("", `${server.url}s/${key.slice(0, 6)}-AAAAAA`);
  await expect(screen.alert).toContainText("This link shows no room.");
  await expectAccessible(screen);
  await screen.page.getByRole("link", { name: "Type another key" }).click();
  await screen.field("Room code").fill(key.toLowerCase());
  await screen.field("Room code").press("Enter");
  await expect(screen.match).toContainText("Waiting for Ada and Ben");
  await expect(screen.match.getByRole("listitem")).toHaveText([/Ada/, /Ben/]);
  await expect(screen.button("Charge")).toBeHidden();
  await expectAccessible(screen);
  await ben.pressAndConfirm("Leave room");
  await expect(screen.heading("Ada wins!")).toBeVisible();
});

test("it comes back by itself after the server has restarted", async ({ server, room }) => {
  const [ada] = await room(["Ada", "Ben"], { game: "Quiz" });
  const screen = await ada.openBigScreen();
  await ada.press("Start game");
  await expect(screen.match).toContainText("Question 1");
  await server.kill();
  await expect(screen.heading("Disconnected")).toBeVisible();
  await server.start();
  await expect(screen.alert).toBeVisible();
  await ada.press("Resume");
  await expect(screen.match).toContainText("Question 1");
});

test("the match pauses while its presenter is away", async ({ guest, visitor }) => {
  const [ada, ben, cy] = [await guest("Ada"), await guest("Ben"), await guest("Cy")];
  const code = await ada.createRoom({ game: "Quiz", presenter: true });
  for (const player of [ben, cy]) await player.join(code);
  const screen = await ada.openBigScreen();
  await ada.press("Start game");
  await expect(screen.region("How to join")).toContainText(code);
  await expect(ada.scores).toHaveText([/Ben/, /Cy/]);
  await expect(ada.field("Your answer")).toBeHidden();
  await expectAccessible(ada);

  const link = ada.page.url();
  await ada.page.close();
  await expect(screen.heading("Paused")).toBeVisible();
  await expect(screen.match).toContainText("Waiting for the host to come back.");
  await expect(ben.match).toContainText("Paused");
  await expectAccessible(screen);
  await (await visitor("Ada", link)).press("Continue as Ada");
  await expect(screen.heading("Paused")).toBeHidden();
  await expect(ben.match).toContainText("Your move");
});
