// Opens a page in a lobby that `parlor bench` has filled, while visitors come and go. It searches
// and pages the list of players, and fails if a task of the page takes too long.
//
//   PARLOR_BIN=target/release/parlor node web/e2e/tools/crowded-lobby.js [PLAYERS]

import { spawn } from "node:child_process";

import { chromium, expect } from "@playwright/test";

import { Player } from "../fixtures/player.js";
import { BINARY, Server } from "../fixtures/server.js";
import { launchOptions } from "../chromium.js";

const PLAYERS = Number(process.argv[2]) || 10_000;
const VISITORS_A_SECOND = Math.ceil(PLAYERS / 50);
const LONGEST_TASK_MS = 100;
const ROUNDS = 5;
const LOAD_SECONDS = 120;
const TOKEN = "crowded-lobby";

/** @param {Server} server */
async function playersOnline(server) {
  const headers = { authorization: `Bearer ${TOKEN}` };
  const metrics = await (await fetch(`${server.url}metrics`, { headers })).text();
  return Number(/^parlor_players (\d+)$/m.exec(metrics)?.[1]);
}

/**
 * From now on. The browser reports only tasks of 50 ms or more.
 * @param {import("@playwright/test").Page} page
 */
async function watchTasks(page) {
  const durations = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const all = [];
    new PerformanceObserver((tasks) => all.push(...tasks.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
    return all;
  });
  return () => durations.evaluate((all) => Math.max(0, ...all.splice(0)));
}

/**
 * The load's players are called Load, a number, x, and their own number.
 * @param {Player} player
 * @param {number} number
 */
async function findAndPage(player, number) {
  const search = player.field("Find a player");
  await search.pressSequentially(`x${number}`, { delay: 100 });
  await player.page.getByText(new RegExp(`^Load\\d+x${number}$`)).waitFor();
  await search.clear();
  await player.page.getByText(/^1 to \d+ of/).waitFor();
  await player.press("Next page");
  await player.press("Previous page");
  // A few of the lobby's batches, which a crowded server sends once a second.
  await new Promise((resolve) => setTimeout(resolve, 2000));
}

const server = new Server();
const browser = await chromium.launch(launchOptions);
/** @type {import("node:child_process").ChildProcess | undefined} */
let load;
// The fixture keeps and searches all that the server prints, which would slow this process down.
const forgetting = setInterval(() => server.port && (server.output = ""), 50);
try {
  await server.start("--metrics-token", TOKEN);
  const crowd = `--players ${PLAYERS} --rate ${VISITORS_A_SECOND} --seconds ${LOAD_SECONDS}`;
  load = spawn(BINARY, `bench storm ${crowd} --address 127.0.0.1:${server.port}`.split(" "), { stdio: ["ignore", "ignore", "inherit"] });
  await expect.poll(() => playersOnline(server), { timeout: 60_000 }).toBeGreaterThanOrEqual(PLAYERS);

  const player = new Player(await browser.newPage(), "Ada");
  await player.page.goto(server.url);
  await player.field("Name").waitFor();
  const longestTask = await watchTasks(player.page);
  await player.submitEntry("Join");
  await player.field("Find a player").waitFor();
  const entering = await longestTask();
  for (let round = 1; round <= ROUNDS; round++) await findAndPage(player, PLAYERS - round);
  const searching = await longestTask();

  const online = await playersOnline(server);
  const worded = (/** @type {number} */ ms) => (ms ? `${ms} ms` : "under 50 ms");
  console.log(`Among ${online} players the page's longest task, of ${LONGEST_TASK_MS} ms allowed:`);
  console.log(`entering, ${worded(entering)}; searching and paging, ${worded(searching)}.`);
  process.exitCode = online > PLAYERS && Math.max(entering, searching) <= LONGEST_TASK_MS ? 0 : 1;
} finally {
  clearInterval(forgetting);
  load?.kill();
  await browser.close();
  await server.dispose();
}
