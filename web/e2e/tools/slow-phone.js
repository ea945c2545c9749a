// Times a first visit on a slow line and a slow processor, with the release build that $PARLOR_BIN
// names. It is a benchmark, so run it on a quiet machine: `node slow-phone.js [VISITS]`.

import { chromium } from "@playwright/test";

import { Server } from "../fixtures/server.js";
import { launchOptions } from "../chromium.js";

const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const SLOWDOWN = 4;
const VISITS = Number(process.argv[2] ?? 5);

/** @typedef {{ painted: number, field: number, connected: number, lobby: number }} Moments */

/** @type {[keyof Moments, string, number?][]} */
const STEPS = [
  ["painted", "Something is painted", 1000],
  ["field", "The name field is on the screen", 3000],
  ["connected", "The server has answered its socket", 3000],
  ["lobby", "The lobby, for a name typed in no time"],
];

/**
 * Runs in the page before the app, so that the driver's own delays are not counted. It enters as
 * soon as it can, which shows that the field works.
 * @param {string} name
 */
function stopwatch(name) {
  /** @type {(selector: string) => Promise<HTMLInputElement>} */
  const drawn = (selector) =>
    new Promise((resolve) => {
      const look = () => {
        const found = /** @type {HTMLInputElement | null} */ (document.querySelector(selector));
        // A timer that is set in a frame's callback runs once that frame is drawn.
        if (found?.checkVisibility()) setTimeout(() => resolve(found));
        else requestAnimationFrame(look);
      };
      look();
    });
  let connected = NaN;
  window.WebSocket = class extends WebSocket {
    /** @param {string | URL} address */
    constructor(address) {
      super(address);
      this.addEventListener("message", () => (connected ||= performance.now()), { once: true });
    }
  };
  const visit = async () => {
    const input = await drawn("#name");
    const field = performance.now();
    input.value = name;
    input.dispatchEvent(new InputEvent("input", { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
    input.form?.requestSubmit();
    await drawn(".screen h1");
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    return { painted: paint.startTime, field, connected, lobby: performance.now() };
  };
  Object.assign(window, { moments: visit() });
}

/**
 * @param {string} url
 * @param {string} name
 * @returns {Promise<Moments>}
 */
async function visit(url, name) {
  // A browser of its own has no file, no compiled code and no connection left from before.
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", LINE);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.addInitScript(stopwatch, name);
    await page.goto(url, { waitUntil: "commit" });
    return await page.evaluate(() => Reflect.get(window, "moments"));
  } finally {
    await browser.close();
  }
}

const server = new Server();
try {
  await server.start();
  const visits = [];
  // A browser asks for Brotli on secure origins only, so this one gets gzip.
  for (let count = 0; count < VISITS; count++) visits.push(await visit(server.insecureUrl, `Ada${count}`));
  for (const [step, label, target] of STEPS) {
    const times = visits.map((moments) => Math.round(moments[step])).sort((a, b) => a - b);
    const median = times[Math.floor(times.length / 2)];
    console.log(`${label}: ${median} ms (${times[0]} to ${times.at(-1)})${target ? `, of ${target}` : ""}.`);
    if (target && !(median <= target)) process.exitCode = 1;
  }
} finally {
  await server.dispose();
}
