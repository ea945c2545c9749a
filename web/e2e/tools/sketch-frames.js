// Counts the frames while a finger fills Sketch's paper until the ink runs out, on a slow processor, with the
// build that $PARLOR_BIN names. It is a benchmark, so run it on a quiet machine: `node sketch-frames.js`.

import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "@playwright/test";

import { launchOptions } from "../chromium.js";
import { gamePage, send, stateOf } from "../fixtures/party.js";
import { Player } from "../fixtures/player.js";
import { Server } from "../fixtures/server.js";
import { fingerOf, padOf } from "../fixtures/sketch.js";

const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;
/** The browser's own clock gives a hair under 60. */
const TARGET = 59;
const MOVES_PER_STROKE = 90;

/** Runs in the game's frame. */
function recordFrames() {
  /** @type {number[]} */
  const frameTimes = [];
  Object.assign(window, { frameTimes });
  requestAnimationFrame(function frame(time) {
    frameTimes.push(time);
    requestAnimationFrame(frame);
  });
}

/**
 * A fast, looping scribble.
 * @param {number} move
 * @returns {[number, number]}
 */
const scribble = (move) => [0.5 + 0.45 * Math.sin(move / 7), 0.5 + 0.45 * Math.sin(move / 9.3)];

/** @param {Player} player */
async function slowDown(player) {
  const { page } = player;
  // The game's frame may have a process of its own.
  for (const target of [page, page.frames()[1]]) {
    const devtools = await page.context().newCDPSession(target).catch(() => null);
    await devtools?.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  }
}

/** @param {Player} player */
async function drawUntilDry(player) {
  const { touch } = await fingerOf(player);
  const warning = gamePage(player).getByText("Out of ink!");
  await padOf(player).evaluate(recordFrames);
  let isDry = false;
  const dried = warning.waitFor({ timeout: 300_000 }).finally(() => (isDry = true));
  const began = performance.now();
  // A finger does not wait for the page, so neither do these touches.
  for (let move = 0; !isDry; move++) {
    const place = move % MOVES_PER_STROKE;
    touch(place === 0 ? "touchStart" : "touchMove", scribble(move));
    if (place === MOVES_PER_STROKE - 1) touch("touchEnd");
    await sleep(began + (move + 1) * FRAME_MS - performance.now());
  }
  await dried;
  return /** @type {Promise<number[]>} */ (padOf(player).evaluate(() => Reflect.get(window, "frameTimes")));
}

const server = new Server();
const browser = await chromium.launch(launchOptions);
try {
  await server.start();
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true });
  await page.goto(server.url);
  const player = new Player(page, "Ada");
  await player.submitEntry("Join");
  await player.playNow("Sketch");
  await send(player, "A scribble");
  await padOf(player).waitFor();
  await slowDown(player);

  const times = await drawUntilDry(player);
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  const seconds = (times[times.length - 1] - times[0]) / 1000;
  const rate = gaps.length / seconds;
  const late = gaps.filter((gap) => gap > 1.5 * FRAME_MS);
  console.log(`${rate.toFixed(1)} frames a second over ${seconds.toFixed(1)} s, with the processor slowed ${SLOWDOWN} times.`);
  console.log(`${late.length} of ${gaps.length} frames were late; the longest took ${Math.round(Math.max(...gaps))} ms.`);
  await sleep(2000);
  console.log(`The server has ${(await stateOf(player)).secret.task.ink.length} characters of the drawing.`);
  if (rate < TARGET) process.exitCode = 1;
} finally {
  await browser.close();
  await server.dispose();
}
