// Measures the first page load and the server's memory at rest, and fails if either is over its
// budget. Run it on a release build, named by $PARLOR_BIN.

import { chromium } from "@playwright/test";

import { Player } from "../fixtures/player.js";
import { Server } from "../fixtures/server.js";
import config from "../playwright.config.js";

const FIRST_LOAD_BYTES = 400_000;
const RESTING_MIB = 20;
const TOKEN = "footprint";

/** @param {Server} server */
async function residentMib(server) {
  const headers = { authorization: `Bearer ${TOKEN}` };
  const metrics = await (await fetch(`${server.url}metrics`, { headers })).text();
  return Number(/^\w*resident\w* (\d+)$/m.exec(metrics)?.[1]) / 2 ** 20;
}

/**
 * Everything that a new visitor is sent over HTTP on the way to the lobby, headers too.
 * @param {import("@playwright/test").Browser} browser
 * @param {Server} server
 */
async function firstLoadBytes(browser, server) {
  const page = await browser.newPage();
  /** @type {import("@playwright/test").Request[]} */
  const requests = [];
  page.on("request", (request) => requests.push(request));
  // A browser asks for Brotli on secure origins only, so this one gets gzip.
  await page.goto(server.insecureUrl);
  const player = new Player(page, "Ada");
  await player.knock("Register", "a password");
  await player.lobby.waitFor();
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  await page.close();
  return sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
}

const server = new Server();
const browser = await chromium.launch(config.use?.launchOptions);
try {
  await server.start("--metrics-token", TOKEN);
  const fresh = await residentMib(server);
  const bytes = await firstLoadBytes(browser, server);
  const visited = await residentMib(server);
  console.log(`First load: ${bytes} bytes, of ${FIRST_LOAD_BYTES}.`);
  console.log(`At rest: ${fresh.toFixed(1)} MiB, and ${visited.toFixed(1)} after a visit, of ${RESTING_MIB}.`);
  process.exitCode = bytes <= FIRST_LOAD_BYTES && Math.max(fresh, visited) < RESTING_MIB ? 0 : 1;
} finally {
  await browser.close();
  await server.dispose();
}
