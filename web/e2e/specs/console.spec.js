import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";

import { PASSWORD, operate } from "../fixtures/console.js";
import { expect, expectAccessible, test } from "../fixtures/index.js";
import { adjust, expectScores, typedGroups } from "../fixtures/report.js";

/** @typedef {import("../fixtures/index.js").Player} Player */

test.use({ questions: "How many <b>legs</b>?\n8\nHow many wings?\n2" });

/** @param {import("node:http").RequestListener} [serve] */
async function listen(serve) {
  const listener = createServer(serve).listen(0, "127.0.0.1").unref();
  await once(listener, "listening");
  return { listener, port: /** @type {import("node:net").AddressInfo} */ (listener.address()).port };
}

/**
 * @param {Player} player
 * @param {string} guess
 */
async function answer(player, guess) {
  await player.field("Your answer").fill(guess);
  await player.press("Answer");
}

/** @param {Player} player */
async function saveSet(player) {
  await player.press("My questions");
  await player.page.getByLabel(/^Or paste/).fill("How many keys?\n88");
  await player.press("Preview");
  const saved = player.page.waitForResponse((response) => response.url().endsWith("/sets") && response.request().method() === "POST");
  await player.press("Save");
  await saved;
}

test.afterEach(async ({ browser, context }) => {
  for (const other of browser.contexts().filter((each) => each !== context)) await other.close();
});

test("a whole quiz is run from the console, and each event is in the log", async ({ browser, server, guest }) => {
  const [teacher, ada] = [await operate(browser, server), await guest("Ada")];
  await teacher.press("Open for all idle players");
  await expect(ada.button("Leave room")).toBeVisible();
  await expect(ada.button("Start game")).toBeHidden();
  await teacher.field("Questions").fill("2");
  await teacher.field("Time to answer, in seconds").fill("0");
  await teacher.field("Pause after each question, in seconds").fill("600");
  await teacher.press("Start game");
  await expect(teacher.alert).toContainText("2");

  const ben = await guest("Ben");
  await teacher.press("Start game");
  await answer(ada, "8");
  await answer(ben, "6");
  await expect(ben.match).toContainText("The right answer");
  await teacher.press("Next question");
  await answer(ada, "3");
  await answer(ben, "9");
  await expect(ben.result).toContainText("Ada");

  const log = teacher.region("Activity log");
  const events = [
    "opened from 127.0.0.1.",
    "Ada entered as a guest",
    "Teacher opened a public room for Quiz.",
    "Ada joined the room.",
    "Ben joined the room.",
    "Quiz has started, with 2 players.",
    "Question 1 of 2: How many <b>legs</b>?",
    "The right answer to question 1 is 8.",
    "Ada was closest with 8 and gets the point. Total: 1.",
    "Ben answered 6. Total: 0.",
    "Question 2 of 2: How many wings?",
    "The right answer to question 2 is 2.",
    "Ada was closest with 3 and gets the point. Total: 2.",
    "Ben answered 9. Total: 0.",
    "The match is over. Ada wins. Scores: Ada 2, Ben 0.",
  ];
  for (const event of events) await expect(log).toContainText(event);
  const download = teacher.page.waitForEvent("download");
  await teacher.press("Download");
  const file = readFileSync(await (await download).path(), "utf8");
  for (const event of events) expect(file).toContain(event);

  await teacher.field("Player").fill("ben");
  await expect(log).toContainText("Ben answered 6.");
  await expect(log).not.toContainText("Ada was closest");

  const cy = await guest("Cy");
  await teacher.press("Start game");
  await expect(cy.match).toContainText("0 of 3 have answered");
  await teacher.press("Rooms");
  await expect(teacher.page.getByRole("row", { name: /Quiz/ })).toContainText("Teacher");
  await teacher.page.getByRole("button", { name: "End match" }).click();
  await teacher.confirm("End match");
  await expect(cy.result).toBeVisible();
  await teacher.page.getByRole("button", { name: "Close room" }).click();
  await teacher.confirm("Close room");
  await expect(cy.notices).toContainText("The operator closed the room.");
  await expect(cy.lobby).toBeVisible();
});

test("a player is told of what the operator does", async ({ browser, server, guest }) => {
  const [teacher, ada] = [await operate(browser, server), await guest("Ada")];
  await teacher.field("Log every message").click();
  await expect(ada.page.getByText("The operator is logging every message")).toBeVisible();
  await teacher.field("Announcement to everyone").fill("<i>Lunch</i>");
  await teacher.press("Announce");
  await expect(ada.page.getByText("From the operator: <i>Lunch</i>")).toBeVisible();
  await expect(teacher.region("Activity log")).toContainText('{"announcement"');

  await teacher.press("Players");
  await teacher.press("Mute: Ada");
  await expect(ada.notices).toContainText("muted");
  await ada.say("Hello?");
  await expect(ada.alert).toContainText("muted");
  await teacher.press("Ban: Ada");
  await teacher.confirm("Ban");
  await expect(ada.alert).toContainText("banned");
  await teacher.press("Lift: Ada");
  await teacher.confirm("Lift");
  await expect(teacher.region("Bans")).toContainText("Nobody is banned.");
  await ada.submitEntry("Join");
  await teacher.press("Remove: Ada");
  await teacher.confirm("Remove");
  await expect(ada.alert).toContainText("The operator removed you");
});

test("the port moves under connected players, and a taken one is refused", async ({ browser, server, guest }) => {
  await expect.poll(() => server.link).toBeTruthy();
  [server.portCanMove, server.output] = [true, ""];
  await server.restart();
  const [teacher, ada] = [await operate(browser, server), await guest("Ada")];
  const { listener, port } = await listen();
  await teacher.press("Settings");
  await teacher.field("port").fill(String(port));
  await teacher.press("Save");
  await expect(teacher.alert).toContainText(String(port));
  await guest("Ben");

  await once(listener.close(), "close");
  await teacher.press("Save");
  await expect(teacher.page).toHaveURL(`http://127.0.0.1:${port}/admin`);
  await teacher.submitEntry("Sign in", PASSWORD);
  await expect(teacher.region("Activity log")).toContainText(`port = ${port}`);
  const cy = await guest("Cy", `http://127.0.0.1:${port}/`);
  await ada.say("Still here");
  await expect(cy.region("Chat")).toContainText("Still here");
});

test("the console works under a sub-path", async ({ browser, server }) => {
  const { listener, port } = await listen((asked, response) => {
    const { method, headers, url = "" } = asked;
    if (!url.startsWith("/games/")) return void response.writeHead(404).end();
    const passed = request(server.url + url.slice("/games/".length), { method, headers }, (answered) => {
      answered.pipe(response.writeHead(answered.statusCode ?? 502, answered.headers));
    });
    asked.pipe(passed.on("error", () => response.destroy()));
  });
  const teacher = await operate(browser, server, `http://127.0.0.1:${port}/games/`);
  await teacher.page.reload();
  await expect(teacher.page).toHaveURL(/\/games\/admin$/);
  await expect(teacher.region("Activity log")).toContainText("became the operator");
  listener.close();
});

test("an account finds the console, changes its password, and is not deleted while it is the only operator", async ({ browser, server, visitor }) => {
  await operate(browser, server);
  const teacher = await visitor("Teacher");
  await teacher.submitEntry("Sign in", PASSWORD);
  const drawer = await teacher.open(/^Teacher$/);
  await expect(drawer.getByRole("link", { name: "Open the console" })).toHaveAttribute("href", "admin");
  await teacher.field("Current password").fill(PASSWORD);
  await teacher.field("New password").fill("another password");
  await teacher.press("Change password");
  await expect(teacher.notices).toContainText("Your password is changed.");

  await teacher.open(/^Teacher$/);
  await teacher.field("Current password").fill("another password");
  await drawer.getByText("Delete your account").click();
  await teacher.press("Delete for good");
  await teacher.confirm("Delete for good");
  await expect(teacher.alert).toContainText("You are the only operator");
});

test("deleting an account names its question sets, and offers them first", async ({ visitor }) => {
  const ada = await visitor("Ada");
  await ada.submitEntry("Register", PASSWORD);
  await saveSet(ada);
  await ada.press("Close");
  const drawer = await ada.open(/^Ada$/);
  await ada.field("Current password").fill(PASSWORD);
  await drawer.getByText("Delete your account").click();
  const download = ada.page.waitForEvent("download");
  await drawer.getByRole("button", { name: /CSV.*My quiz/ }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("How many keys?");

  await ada.press("Delete for good");
  await expect(ada.page.getByRole("alertdialog")).toContainText("Your question sets");
  await ada.confirm("Delete for good");
  await expect(ada.alert).toContainText("Your account is deleted.");
});

test("the operator sees an account's question set and removes it", async ({ browser, server, visitor }) => {
  const teacher = await operate(browser, server);
  const ada = await visitor("Ada");
  await ada.submitEntry("Register", PASSWORD);
  await saveSet(ada);

  await teacher.press("Questions");
  await expect(teacher.region("Question sets")).toContainText(/My quiz.*Ada.*1 question/);
  await teacher.press("Remove: My quiz");
  await expect(teacher.page.getByRole("alertdialog")).toContainText("Its question goes for good.");
  await teacher.confirm("Remove");
  await expect(teacher.region("Question sets")).toContainText("No account has saved");
});

test("a quiz's controls are worded, show the match, and ask before a loss", async ({ browser, server, guest }) => {
  const [teacher, ada, ben] = [await operate(browser, server), await guest("Ada"), await guest("Ben")];
  const controls = teacher.page.getByRole("group", { name: "Quiz controls" });
  const question = teacher.page.getByRole("alertdialog");
  await teacher.press("Open for all idle players");
  await teacher.field("Questions").fill("2");
  await teacher.field("Time to answer, in seconds").fill("0");
  await teacher.field("The host starts each question").check();
  await teacher.press("Start game");
  await answer(ada, "8");
  await expect(controls).toContainText("Question 1 of 2How many <b>legs</b>?1 of 2 have answered");
  await expect(teacher.field("Advance by hand")).toBeChecked();
  await teacher.press("Grade now");
  await expect(controls).toContainText("The right answer: 8");

  await teacher.press("Skip this question");
  await expect(question).toContainText("nobody gets or keeps points");
  await teacher.confirm("Cancel");
  await teacher.press("Next question");
  await expect(controls).toContainText("Question 2 of 2");
  await teacher.press("End the quiz");
  await expect(question).toContainText("the rest are not asked");
  await teacher.confirm("End it now");
  await expect(ben.result).toContainText("Ada");

  await teacher.page.reload();
  await expect(teacher.field("Time to answer, in seconds")).toHaveValue("0");
  await teacher.press("Start game");
  await expect(teacher.field("Advance by hand")).toBeChecked();
  await teacher.press("Skip this question");
  await teacher.confirm("Skip it");
  await expect(ben.match).toContainText("Question 1 was skipped");
});

test.describe("a quiz of other kinds", () => {
  test.use({ questions: "Question,Answer,Choice 1,Choice 2\nCapital of Peru?,Lima,Lima,Quito\nLargest planet?,Jupiter,,\n" });

  test("is marked, corrected and adjusted from the console", async ({ browser, server, guest }) => {
    const [teacher, ada, ben] = [await operate(browser, server), await guest("Ada"), await guest("Ben")];
    const controls = teacher.page.getByRole("group", { name: "Quiz controls" });
    await teacher.press("Open for all idle players");
    await teacher.field("Questions").fill("2");
    await teacher.field("Time to answer, in seconds").fill("0");
    await teacher.field("The host starts each question").check();
    await teacher.press("Start game");
    await ada.press("Quito");
    await expect(controls).toContainText("1 of 2 have answered");
    await expect(controls).not.toContainText("The right answer");
    await teacher.press("Grade now");
    await expect(controls).toContainText("Quito ×1");
    await teacher.press("Next question");
    await answer(ada, "Jupitor");
    await answer(ben, "Mars");
    await expect(typedGroups(teacher, 2)).toHaveText([/Jupitor.*near miss/, /Mars/]);
    await teacher.press("Accept: Jupitor");
    await expect(typedGroups(teacher, 2).first()).toContainText("right");

    await teacher.press("Correct a question");
    await teacher.field("Question").selectOption("1");
    await teacher.field("Quito").check();
    await expectAccessible(teacher);
    await teacher.press("Save and mark again");
    await expect(controls).toContainText("Saved.");
    await adjust(teacher, "Ben", 0.5, "Good try");
    await expectScores(ben, { Ada: 2, Ben: 0.5 });
  });
});

test("the settings show what is saved, and a hidden secret stays until it is removed", async ({ browser, server }) => {
  const teacher = await operate(browser, server);
  const [entry, token] = [teacher.field("entry"), teacher.field("metrics token")];
  const save = async () => {
    await teacher.press("Save");
    await expect(teacher.notices).toHaveText("Saved.");
  };
  await teacher.press("Settings");
  await entry.selectOption("accounts");
  await teacher.field("grace").selectOption("none");
  await token.fill("open sesame");
  await save();
  await expect(token).toHaveAttribute("placeholder", "set, and hidden");
  await expect(entry).toHaveValue("accounts");

  await entry.selectOption("guests");
  await expect(teacher.notices).toBeEmpty();
  await teacher.field("grace").selectOption({ label: "not set" });
  await token.fill("x");
  await token.fill("");
  await save();
  await expect(teacher.field("grace")).toHaveValue("");
  const metrics = () => fetch(`${server.url}metrics`, { headers: { Authorization: "Bearer open sesame" } });
  expect((await metrics()).ok).toBe(true);

  await teacher.press("Remove: metrics token");
  await teacher.confirm("Remove");
  await save();
  expect((await metrics()).ok).toBe(false);
});

test("the log marks a restart, and has every line since", async ({ browser, server, guest }) => {
  const teacher = await operate(browser, server);
  await teacher.field("Pause").check();
  await server.restart();
  for (const name of ["Ada", "Ben", "Cy"]) await guest(name);
  await teacher.field("Pause").uncheck();
  await expect(teacher.region("Activity log")).toContainText(/Cy entered.*Ada entered.*Connection 1 opened.*restarted here.*became the operator/);
});

test("a muted player who has left is found and unmuted", async ({ browser, server, guest }) => {
  const [teacher, ada] = [await operate(browser, server), await guest("Ada")];
  await teacher.press("Players");
  await teacher.press("Mute: Ada");
  await expect(ada.notices).toContainText("muted");
  await ada.page.close();
  await expect(teacher.region("Players")).toContainText("Nobody found.");
  await teacher.press("Unmute: Ada");
  await expect(teacher.region("Muted")).toContainText("Nobody is muted.");
});

test("an announcement outlasts a reload until it is closed", async ({ browser, server, guest }) => {
  const [teacher, ada] = [await operate(browser, server), await guest("Ada")];
  const announcement = ada.page.locator(".announcement", { hasText: "Lunch" });
  await teacher.field("Announcement to everyone").fill("Lunch");
  await teacher.press("Announce");
  await expect(announcement).toBeVisible();
  await ada.page.reload();
  await announcement.getByRole("button").click();
  await ada.page.reload();
  await expect(ada.lobby).toBeVisible();
  await expect(announcement).toBeHidden();
});

test("the console's password forms say when the connection is not encrypted", async ({ browser, server, visitor }) => {
  const note = /not encrypted/;
  const local = await visitor("Cy", `${server.url}admin`);
  await expect(local.field("Password")).toBeVisible();
  await expect(local.page.getByText(note)).toBeHidden();
  const remote = await visitor("Cy", `${server.insecureUrl}admin`);
  await expect(remote.page.getByText(note)).toBeVisible();

  const teacher = await operate(browser, server, server.insecureUrl);
  await teacher.press("Settings");
  await expect(teacher.page.getByRole("listitem").filter({ has: teacher.field("server password") })).toContainText(note);
});

test("a wide name leaves the players' buttons on a phone's screen", async ({ browser, server, guest }) => {
  const teacher = await operate(browser, server);
  await teacher.page.setViewportSize({ width: 320, height: 720 });
  await guest("W".repeat(20));
  await guest("Ada");
  await teacher.press("Players");
  await expect(teacher.button("Ban address: Ada")).toBeVisible();
  const edges = await teacher.page.getByRole("main").getByRole("button").evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
  expect(Math.max(...edges)).toBeLessThanOrEqual(320);
});

test("a second click on Mute does not unmute", async ({ browser, server, guest }) => {
  const teacher = await operate(browser, server);
  const { page } = teacher;
  await guest("Ada");
  await guest("Ben");
  await page.clock.install();
  await page.reload();
  await teacher.press("Players");
  await teacher.button("Mute: Ada").click({ trial: true });
  // With its clock stopped, the page takes the second click to have come at once.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  await teacher.press("Mute: Ada");
  await expect(teacher.region("Muted")).toContainText("Ada");
  await page.mouse.down();
  await page.mouse.up();
  await teacher.button("Mute: Ben").press("Enter");
  await expect(teacher.region("Muted")).toContainText(/Ada.*Ben/);
});
