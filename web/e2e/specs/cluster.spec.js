import { execFileSync } from "node:child_process";

import { Cluster } from "../fixtures/cluster.js";
import { play } from "../fixtures/duel.js";
import { expect, test } from "../fixtures/index.js";

/** @typedef {import("../fixtures/index.js").Player} Player */

const FAILOVER = { timeout: 30_000 };
const cluster = new Cluster();

test.beforeAll(() => cluster.start());

test.afterAll(() => cluster.stop());

async function ownerOfTheRoom() {
  const sql = "SELECT address FROM rooms JOIN nodes ON nodes.id = node";
  const args = ["--no-psqlrc", "--tuples-only", "--command", sql, cluster.parts.postgres.url];
  const address = () => execFileSync("psql", args, { encoding: "utf8" }).trim();
  // A new room is stored a moment after it is shown.
  await expect.poll(address).not.toBe("");
  const url = `http://${address()}/`;
  return cluster.nodes.filter((node) => node.url === url)[0];
}

/**
 * Notes the node of each socket that the page opens from now on: a welcome names its port.
 * @param {Player} player
 */
function nodesOf({ page }) {
  /** @type {string[]} */
  const urls = [];
  page.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => {
      const welcome = JSON.parse(String(payload)).reply?.result.ok?.welcome;
      if (welcome) urls.push(`http://127.0.0.1:${welcome.port}/`);
    });
  });
  return urls;
}

test("a duel between two nodes goes on through the death of the one that has its room", async ({ guest, request }) => {
  const ada = await guest("Ada", cluster.parts.nginx.url);
  const code = await ada.createRoom({ game: "Duel", seats: 2 });
  const owner = await ownerOfTheRoom();
  const adas = nodesOf(ada);
  // nginx takes the three nodes in turn. However many requests a reload makes, three reloads in a
  // row reach all nodes, either as they are or with one more request each.
  for (let reloads = 0; adas.at(-1) !== owner.url; reloads++) {
    const extra = Math.floor(reloads / 3) % 2;
    await Promise.all(Array.from({ length: extra }, () => request.get(`${cluster.parts.nginx.url}healthz`)));
    await ada.page.reload();
    await expect(ada.button("Leave room")).toBeVisible();
  }
  const ben = await guest("Ben", cluster.nodes.find((node) => node !== owner)?.url);
  await ben.join(code);

  await play(1, [ada, "Charge"], [ben, "Block"]);
  await play(2, [ada, "Attack Ben"], [ben, "Charge"]);
  await play(3, [ada, "Charge"]);
  await expect(ada.match).toContainText("You will charge");
  process.kill(owner.pid, "SIGKILL");

  const stalled = ben.page.getByText("The server needs a moment.");
  await expect(stalled).toBeVisible();
  await expect.poll(() => adas.at(-1), FAILOVER).not.toBe(owner.url);
  await expect(async () => {
    await ben.press("Attack Ada");
    await expect(ben.heading("Round 4")).toBeVisible({ timeout: 1000 });
  }).toPass(FAILOVER);
  await expect(stalled).toBeHidden();
  await play(4, [ada, "Attack Ben"], [ben, "Charge"]);
  await play(5, [ada, "Charge"], [ben, "Attack Ada"]);
  await play(6, [ada, "Attack Ben"], [ben, "Charge"]);
  for (const player of [ada, ben]) await expect(player.result).toContainText(/Ada wins|You win/);
  expect(await ownerOfTheRoom()).not.toBe(owner);
});
