// The console, open in Chromium, during 1,000 moves a second; and the time that a start takes.
//
//   PARLOR_BIN=target/release/parlor node --experimental-websocket bench/console.mjs [SECONDS]
//
// It needs `npm ci` in web/e2e, and the flag only before Node 22. It starts its own server on
// loopback, and stops by itself.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createRequire } from "node:module";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";

import { Server } from "../web/e2e/fixtures/server.js";
import { launchOptions } from "../web/e2e/chromium.js";

const { chromium } = createRequire(new URL("../web/e2e/", import.meta.url))("@playwright/test");

const SECONDS = Math.min(Number(process.argv[2]) || 120, 1800);
const MOVES_A_SECOND = 1000;
const DUELS = 100;
const ROUND_MS = (1000 * 2 * DUELS) / MOVES_A_SECOND;
const ROUNDS_A_MATCH = 100;
const STARTS = 5;
const METRICS_TOKEN = (process.env.PARLOR_METRICS_TOKEN = randomUUID());

class Bot {
  turn = 0;
  code = "";
  #asked = 0;
  /** @type {Map<number, (result: any) => void>} */
  #waiting = new Map();

  /** @param {Server} server */
  constructor(server) {
    this.socket = new WebSocket(`${server.url.replace("http", "ws")}ws`);
    this.socket.onmessage = ({ data }) => {
      if (data.startsWith("{")) this.#hear(JSON.parse(data));
    };
  }

  /** @param {any} message */
  #hear({ reply, room, match }) {
    this.code = room?.snapshot?.state.code ?? this.code;
    this.turn = match?.update.snapshot?.state.turn ?? this.turn;
    for (const { path, value } of match?.update.change?.patch ?? []) if (path === "/turn") this.turn = value;
    this.#waiting.get(reply?.id)?.(reply.result);
    this.#waiting.delete(reply?.id);
  }

  /** @param {object} request */
  async ask(request) {
    this.socket.send(JSON.stringify({ id: ++this.#asked, request }));
    const result = await new Promise((resolve) => this.#waiting.set(this.#asked, resolve));
    if (result.refused) throw new Error(`${JSON.stringify(request)}: ${JSON.stringify(result)}`);
  }

  /** @param {string} name */
  async enter(name) {
    await once(this.socket, "open");
    await this.ask({ hello: { protocol: 1 } });
    await this.ask({ enter: { credentials: { guest: { name } } } });
    return this;
  }
}

/** @param {Bot[]} bots */
async function seat([host, guest]) {
  host.turn = guest.turn = 0;
  await host.ask({ lobby: { create_room: { game: "duel" } } });
  await guest.ask({ lobby: { join_room: { code: host.code } } });
}

/**
 * Two who only ever block. Now and then they start afresh, as a running match holds all its moves.
 * @param {Bot[]} bots
 * @param {number} number Spreads the duels' moves and fresh starts out.
 * @param {AbortSignal} over
 */
async function duel(bots, number, over) {
  let due = performance.now() + (ROUND_MS * number) / DUELS;
  for (let round = number + 1; !over.aborted; round++, due += ROUND_MS) {
    await sleep(Math.max(0, due - performance.now()));
    const turn = Math.max(...bots.map((bot) => bot.turn));
    await Promise.all(bots.map((bot) => bot.ask({ room: { move: { match: 1, turn, action: "block" } } })));
    if (round % ROUNDS_A_MATCH > 0) continue;
    for (const bot of bots) await bot.ask({ room: "leave" });
    await seat(bots);
  }
}

/** @param {Server} server */
async function metrics(server) {
  const headers = { Authorization: `Bearer ${METRICS_TOKEN}` };
  const text = await (await fetch(`${server.url}metrics`, { headers })).text();
  const read = (/** @type {string} */ name) => Number(new RegExp(`^${name} (\\d+)`, "m").exec(text)?.[1]);
  return { at: performance.now(), moves: read("parlor_moves_total"), bytes: read("process_resident_memory_bytes") };
}

/**
 * @param {Server} server
 * @param {import("../web/e2e/node_modules/@playwright/test").Page} page
 */
async function watch(server, page) {
  await page.evaluate(() => {
    const observer = new PerformanceObserver((tasks) => {
      const { dataset } = document.documentElement;
      for (const { duration } of tasks.getEntries()) dataset.longest = String(Math.max(duration, Number(dataset.longest ?? 0)));
    });
    observer.observe({ type: "longtask" });
  });
  console.log("second  moves/s  resident MiB  page's elements");
  let before = await metrics(server);
  for (let step = 1; step <= 12; step++) {
    await sleep((SECONDS * 1000) / 12);
    const now = await metrics(server);
    const rate = (1000 * (now.moves - before.moves)) / (now.at - before.at);
    const elements = await page.evaluate(() => document.querySelectorAll("*").length);
    const cells = [((SECONDS * step) / 12).toFixed(0), rate.toFixed(0), (now.bytes / 2 ** 20).toFixed(1), String(elements)];
    console.log(cells.map((cell, column) => cell.padStart([6, 9, 14, 17][column])).join(""));
    before = now;
  }
  const longest = await page.locator("html").getAttribute("data-longest");
  console.log(`The page's longest task: ${longest ?? "under 50"} ms`);
}

const server = new Server();
// Even an error that nothing catches must not leave the server running.
process.on("exit", () => void server.kill());
const browser = await chromium.launch(launchOptions);
try {
  const took = [];
  for (let start = 0; start < STARTS; start++) {
    await server.kill();
    const began = performance.now();
    await server.start();
    took.push((performance.now() - began).toFixed(0));
  }
  console.log(`From start to listening, the first on an empty folder: ${took.join(", ")} ms`);

  const duels = [];
  for (let number = 0; number < DUELS; number++) {
    const bots = await Promise.all(["A", "B"].map((side) => new Bot(server).enter(side + number)));
    await seat(bots);
    duels.push(bots);
  }
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${server.url}admin#link=${server.link}`);
  await page.getByLabel("Name").fill("Operator");
  await page.getByLabel("Password").fill(randomUUID());
  await page.getByRole("button", { name: "Become the operator" }).click();
  await page.getByText("Operator became the operator.").waitFor();

  // The fixture keeps and searches all that the server prints, which would slow this process down.
  setInterval(() => (server.output = ""), 100).unref();
  const over = new AbortController();
  const played = duels.map((bots, number) => duel(bots, number, over.signal));
  const watched = watch(server, page).finally(() => over.abort());
  const overdue = sleep((SECONDS + 60) * 1000, null, { ref: false }).then(() => Promise.reject(new Error("The server stopped answering.")));
  await Promise.race([Promise.all([watched, ...played]), overdue]);
} finally {
  await browser.close();
  await server.dispose();
}
