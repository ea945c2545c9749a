// The screens round the games. The games, the host's tools, question sets and the big screen are
// held to the same check in their own specs.

import { operate } from "../fixtures/console.js";
import { gather, pupils } from "../fixtures/crowd.js";
import { expectAccessible } from "../fixtures/index.js";
import { SHORT_MATCH, download, expect, pack, prompt, start, take, test, upload } from "../fixtures/uploads.js";

/** @typedef {import("../fixtures/index.js").Player} Player */

/** As long as a name can be, and nearly as wide. */
const [LONG, LONGER] = ["Wolfeschlegelsteinha", "MaximilianWollowmann"];

/**
 * @param {Player} player
 * @param {string | RegExp} opener
 * @param {string} text What shows that it has loaded.
 */
async function expectAccessibleDrawer(player, opener, text) {
  await expect(await player.open(opener)).toContainText(text);
  await expectAccessible(player);
  await player.press("Close");
}

test("the first screen, a refusal, a room's link and Disconnected", async ({ visitor, guest, server }) => {
  const ada = await visitor("a_b");
  await expect(ada.field("Name")).toBeVisible();
  await expectAccessible(ada);
  await ada.page.locator(".server summary").click();
  await ada.submitEntry("Join");
  await expect(ada.alert).toBeVisible();
  await expectAccessible(ada);

  const host = await guest(LONG);
  const linked = await visitor("Cy", `${server.url}r/${await host.createRoom({ game: "Word grid" })}`);
  await expect(linked.heading(`${LONG}'s room`)).toBeVisible();
  await expectAccessible(linked);

  await server.kill();
  await expect(ada.heading("Disconnected")).toBeVisible();
  await expectAccessible(ada);
});

test("the lobby, empty and crowded, and its drawers", async ({ member, guest }) => {
  const ada = await member(LONG);
  await expectAccessible(ada);
  await expectAccessibleDrawer(ada, "Activity log", "Connected.");
  await expectAccessibleDrawer(ada, "Invitations", "You have no invitations.");
  await expectAccessibleDrawer(ada, "Details of Quiz", "No reviews");
  await expectAccessibleDrawer(ada, "My games", "Upload a game");
  await expectAccessibleDrawer(ada, "Stored games", "No games are stored");
  await (await ada.open(new RegExp(`^${LONG}$`))).getByText("Delete your account").click();
  await expectAccessible(ada);
  await ada.press("Close");

  await gather(ada.page, pupils(40));
  await (await guest(LONGER)).createRoom({ game: "Duel" });
  await ada.say("w".repeat(200));
  await expect(ada.rooms).toHaveCount(1);
  await expectAccessible(ada);
});

test("a room's form, the room, and an invitation", async ({ guest }) => {
  const [ada, ben] = [await guest(LONG), await guest(LONGER)];
  await ada.press("Create room");
  await ada.choose({ game: "Word grid", seats: 3 });
  await expectAccessible(ada);
  await ada.press("Create");
  await ada.press(`Invite ${LONGER}`);
  await expectAccessible(ada);
  await expectAccessibleDrawer(ada, "Who is online", LONGER);
  await expect(ben.dialog).toBeVisible();
  await expectAccessible(ben);
  await ben.press("Later");
  await expectAccessibleDrawer(ben, "Invitations", "invites you");
});

test("an uploaded game, its reviews, the history and a replay", async ({ author, member }) => {
  const [ada, ben] = [await member(LONG), await member(LONGER)];
  await ben.press("History");
  await expect(ben.region("My matches")).toContainText("not finished a match");
  await expectAccessible(ben);
  await ben.press("Close");

  await upload(ada, await pack(author));
  await expectAccessibleDrawer(ada, "My games", "Last Stone");
  await ben.join(await ada.createRoom(SHORT_MATCH));
  await expect(prompt(ben)).toBeVisible();
  await expectAccessible(ben);
  await download(ada, ben);
  await start(ada);
  await take(ada, 1);
  await take(ben, 3);
  await ben.press("Rate this game");
  await ben.field("4 stars").check();
  await ben.field("Comment (optional)").fill("Short and tense. We played it five times before lunch.");
  await ben.press("Send review");
  await expect(ben.button("Change review")).toBeVisible();
  await expectAccessible(ben);
  await ben.press("Close");

  await ben.press("Leave room");
  await expectAccessibleDrawer(ben, "Stored games", "Last Stone");
  await ben.press("History");
  await ben.field("Game").selectOption("last-stone");
  await expect(ben.region("Leaderboard")).toContainText(LONG);
  await expectAccessible(ben);
  await ben.press("Replay");
  await ben.field("Step").fill("2");
  await expect(ben.result).toBeVisible();
  await expectAccessible(ben);
});

test("the console", async ({ browser, server, guest, visitor }) => {
  const stranger = await visitor("Cy", `${server.url}admin`);
  await expect(stranger.button("Sign in")).toBeVisible();
  await expectAccessible(stranger);

  const [teacher, ada] = [await operate(browser, server), await guest(LONG)];
  await expectAccessible(teacher);
  await gather(ada.page, pupils(12));
  await teacher.press("Open for all idle players");
  await expect(teacher.button("Start game")).toBeVisible();
  for (const tab of await teacher.page.getByRole("navigation").getByRole("button").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-current", "page");
    await expectAccessible(teacher);
  }
  await teacher.page.context().close();
});

test("a drawer holds the focus, and gives it back", async ({ member }) => {
  const ada = await member("Ada");
  const { keyboard } = ada.page;
  const opener = ada.page.getByRole("button", { name: /^Ada$/ });
  await opener.press("Enter");
  const last = ada.page.getByText("Delete your account");
  await expect(last).toBeVisible();
  await keyboard.press("Shift+Tab");
  await expect(last).toBeFocused();
  await keyboard.press("Tab");
  await expect(ada.button("Close")).toBeFocused();
  await keyboard.press("Shift+Tab");
  await expect(last).toBeFocused();
  await keyboard.press("Escape");
  await expect(opener).toBeFocused();
});

test("a dialog holds the focus, and gives it back", async ({ guest }) => {
  const [ada, ben] = [await guest("Ada"), await guest("Ben")];
  await ada.createRoom({ game: "Word grid" });
  await ben.field("Message").focus();
  await ada.press("Invite Ben");
  await expect(ben.dialog).toBeFocused();
  for (let presses = 0; presses < 6; presses++) {
    await ben.page.keyboard.press("Tab");
    await expect(ben.page.locator(":is(main, .top-bar) :focus")).toHaveCount(0);
  }
  await ben.button("Later").press("Enter");
  await expect(ben.field("Message")).toBeFocused();
});

test("a new screen's heading takes the focus from the button that has gone", async ({ guest }) => {
  const ada = await guest("Ada");
  await expect(ada.lobby).toBeFocused();
  await ada.button("History").press("Enter");
  await expect(ada.heading("History")).toBeFocused();
});
