// The same load on one node with SQLite, one with PostgreSQL, and three behind nginx.
//
//   PARLOR_BIN=target/release/parlor node bench/cluster.mjs [--players N] [--rate N] [--seconds N]
//
// It needs Linux, and what `scripts/cluster` needs. All is on loopback, and stops by itself.
// CPU is user and system time from when all have entered until the last move has arrived.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

import { Cluster, freePorts } from "../web/e2e/fixtures/cluster.js";
import { BINARY } from "../web/e2e/fixtures/server.js";

const option = (/** @type {number} */ usual) => ({ type: "string", default: String(usual) });
const { values: load } = parseArgs({ options: { players: option(1000), rate: option(3000), seconds: option(15) } });
/** A server that is this far behind the load is given up. */
const OVERTIME_MS = 35_000;
const SAMPLE_MS = 200;
/** The unit of the times in `/proc`. */
const TICK_US = 10_000;
const PARTS = ["Nodes", "PostgreSQL", "NATS", "nginx"];

/** @typedef {Record<string, number[]>} Processes The process ids of each of the `PARTS` that runs. */

/** The parent of each process, and its CPU time with that of the children that it has outlived. */
function readProcesses() {
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return pids.flatMap((pid) => {
    try {
      const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ").map(Number);
      return { pid: Number(pid), parent: fields[1], ticks: sum(fields.slice(11, 15)) };
    } catch {
      return [];
    }
  });
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * The microseconds that each part has used, PostgreSQL's many processes among them.
 * @param {Processes} processes
 */
function sample(processes) {
  const all = readProcesses();
  const used = PARTS.map((part) => {
    const own = all.filter(({ pid, parent }) => processes[part]?.some((root) => root === pid || root === parent));
    return sum(own.map(({ ticks }) => ticks * TICK_US));
  });
  return { at: performance.now(), used };
}

/**
 * @param {string} url
 * @param {Processes} processes
 */
async function measure(url, processes) {
  const samples = [sample(processes)];
  const sampling = setInterval(() => samples.push(sample(processes)), SAMPLE_MS);
  const args = ["bench", "tables", "--json", "--address", url, ...Object.entries(load).map(([key, value]) => `--${key}=${value}`)];
  const generator = execFile(BINARY, args, { timeout: load.seconds * 1000 + OVERTIME_MS });
  generator.stderr.pipe(process.stderr);
  const [line] = await Promise.race([once(generator.stdout, "data"), once(generator, "close")]);
  clearInterval(sampling);
  if (typeof line !== "string") throw new Error(`The load on ${url} did not run to its end.`);
  const [last, report] = [sample(processes), JSON.parse(line)];

  const began = samples[0].at + report.seconds_to_enter * 1000;
  const next = samples.findIndex(({ at }) => at > began);
  const [before, after] = samples.slice(next - 1);
  const share = (began - before.at) / (after.at - before.at);
  const atStart = before.used.map((used, part) => used + share * (after.used[part] - used));
  const cpu = last.used.map((used, part) => (used - atStart[part]) / report.arrived);
  return { ...report, cpu, movesPerSecond: (report.arrived * 1000) / (last.at - began) };
}

/** @param {import("../web/e2e/fixtures/cluster.js").Part} [postgres] */
async function oneNode(postgres) {
  const [folder, port] = [mkdtempSync(path.join(tmpdir(), "parlor-bench-")), await freePorts(1)];
  const log = path.join(folder, "log");
  const args = ["serve", "--host=127.0.0.1", `--port=${port}`, `--data-dir=${folder}/data`];
  if (postgres) args.push(`--database=${postgres.url}`);
  const node = spawn(BINARY, args, { stdio: ["ignore", openSync(log, "w"), "inherit"] });
  try {
    while (!readFileSync(log, "utf8").includes("http://")) {
      if (node.exitCode !== null) throw new Error("The server did not start.");
      await sleep(20);
    }
    return await measure(`127.0.0.1:${port}`, { Nodes: [node.pid], PostgreSQL: postgres && [postgres.pid] });
  } finally {
    if (node.kill("SIGKILL")) await once(node, "exit");
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * @template T
 * @param {number} nodes
 * @param {(cluster: Cluster) => Promise<T>} use
 */
async function withCluster(nodes, use) {
  const cluster = new Cluster();
  try {
    await cluster.start(nodes);
    return await use(cluster);
  } finally {
    await cluster.stop();
  }
}

const runs = {
  SQLite: await oneNode(),
  PostgreSQL: await withCluster(0, ({ parts }) => oneNode(parts.postgres)),
  "Three nodes": await withCluster(3, ({ nodes, parts: { postgres, nats, nginx } }) =>
    measure(nginx.url, { Nodes: nodes.map(({ pid }) => pid), PostgreSQL: [postgres.pid], NATS: [nats.pid], nginx: [nginx.pid] }),
  ),
};

const withoutNginx = (/** @type {{ cpu: number[] }} */ { cpu }) => sum(cpu.slice(0, -1));
const cpuOf = (/** @type {string} */ part) => (run) => run.cpu[PARTS.indexOf(part)].toFixed(0);
const rows = {
  ...Object.fromEntries(PARTS.slice(0, -1).map((part) => [`${part}, µs of CPU a move`, cpuOf(part)])),
  "Together, µs": (run) => withoutNginx(run).toFixed(0),
  "Together, over SQLite's": (run) => (withoutNginx(run) / withoutNginx(runs.SQLite)).toFixed(2),
  "nginx, apart, µs": cpuOf("nginx"),
  "p50 to all four players, ms": (run) => run.latency_ms.p50.toFixed(1),
  "p99, ms": (run) => run.latency_ms.p99.toFixed(1),
  "Moves a second": (run) => run.movesPerSecond.toFixed(0),
  "Moves lost": (run) => String(run.lost),
};
const print = (/** @type {string} */ title, /** @type {string[]} */ cells) =>
  console.log(title.padEnd(30) + cells.map((cell) => cell.padStart(13)).join(""));
console.log(`${load.players} players at tables of four, ${load.rate} moves a second for ${load.seconds} s\n`);
print("", Object.keys(runs));
for (const [title, cell] of Object.entries(rows)) print(title, Object.values(runs).map(cell));
for (const [name, run] of Object.entries(runs).filter(([, run]) => run.lost > 0)) {
  console.error(`${name} first lost a move because ${run.first_failure}`);
  process.exitCode = 1;
}
