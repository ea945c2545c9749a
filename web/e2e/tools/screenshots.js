// Takes the README's pictures, by playing a little with the binary that $PARLOR_BIN names.

import path from "node:path";

import { chromium } from "@playwright/test";

import { Player } from "../fixtures/player.js";
import { giveQuestions, lighthouse, pick, storePicture } from "../fixtures/quiz.js";
import { Server } from "../fixtures/server.js";
import { launchOptions } from "../chromium.js";

const IMAGES = path.join(import.meta.dirname, "../../../docs/images");
const PROJECTOR = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 844 };
const PICKS = { Ada: "Alexandria", Ben: "Alexandria", Chiara: "Rhodes", Dev: "Alexandria", Eun: "Athens", Farid: "Rhodes" };
const QUESTION = {
  kind: "choice",
  text: "Where did the ancient world’s most famous lighthouse stand?",
  choices: ["Alexandria", "Athens", "Carthage", "Rhodes"],
  right: ["Alexandria"],
  explanation: "It stood on the island of Pharos, and guided ships for some 1,500 years.",
};

const server = new Server();
const browser = await chromium.launch(launchOptions);

/**
 * @param {string} name
 * @param {import("@playwright/test").BrowserContextOptions} device
 */
async function guest(name, device) {
  const context = await browser.newContext({ reducedMotion: "reduce", locale: "en-GB", ...device });
  const player = new Player(await context.newPage(), name);
  await player.page.goto(server.url);
  await player.submitEntry("Join");
  return player;
}

/**
 * @param {Player} player
 * @param {string} name
 */
async function shoot(player, name) {
  await player.notices.locator("> *").first().waitFor({ state: "hidden" });
  await player.page.evaluate(() => scrollTo(0, 0));
  await player.page.screenshot({ path: path.join(IMAGES, `${name}.png`), animations: "disabled" });
}

async function quiz() {
  const host = await guest("Teacher", { viewport: PROJECTOR });
  const options = { "Time to answer": 90, "The host starts each question": true };
  const code = await host.createRoom({ game: "Quiz", presenter: true, options });
  const picture = { hash: await storePicture(host, await lighthouse(host)), description: "A lighthouse at dusk" };
  await giveQuestions(host, Array(10).fill({ ...QUESTION, picture }), "Wonders of the world");
  const players = [];
  for (const name of Object.keys(PICKS)) players.push(await guest(name, { viewport: PHONE }));
  for (const player of players) await player.join(code);
  const screen = await host.openBigScreen();
  await screen.page.setViewportSize(PROJECTOR);
  await host.press("Start game");
  for (const [seat, choice] of Object.values(PICKS).entries()) {
    if (seat === 4) {
      await screen.page.getByText("4 of 6 have answered").waitFor();
      await shoot(screen, "big-screen");
    }
    await pick(players[seat], choice);
  }
  await players[1].page.getByText("Right!").waitFor();
  await shoot(players[1], "quiz");
}

async function duel() {
  const [host, other] = [await guest("Fay", { viewport: PHONE, colorScheme: "dark" }), await guest("Gus", {})];
  await other.join(await host.createRoom({ game: "Duel" }));
  await host.press("Charge");
  await other.press("Charge");
  await host.press("Attack Gus");
  await other.press("Attack Fay");
  await host.match.getByText("Round 3").first().waitFor();
  await shoot(host, "duel");
}

async function words() {
  const players = [await guest("Hana", { viewport: PHONE }), await guest("Ivo", {})];
  await players[1].join(await players[0].createRoom({ game: "Word grid" }));
  await players[0].press("Start game");
  for (const [turn, letter] of [..."PARLOR"].entries()) {
    const player = players[turn % 2];
    await player.button("Pass").waitFor();
    await player.page.getByRole("gridcell", { name: new RegExp(`^Row 9, column ${turn + 8}\\b`) }).click();
    await player.press(letter);
    if (turn < 5) await player.press("Place letter");
  }
  await players[1].field("Claim PARLOR across").check();
  await players[1].press("Place and claim");
  await players[0].button("Accept PARLOR").waitFor();
  await shoot(players[0], "words");
}

try {
  await server.start();
  for (const scene of [quiz, duel, words]) {
    await scene();
    for (const context of browser.contexts()) await context.close();
  }
} finally {
  await browser.close();
  await server.dispose();
}
