// Takes a match through its phases: who is awaited, when a phase ends, and who wins.

import { deal, pile } from "./cards.js";
import { BUILT_IN_COMMANDS, effects } from "./globals.js";
import { blame, callHook, fault } from "./hooks.js";

/** Phases that wait for nothing could follow each other for ever. */
const PHASES_PER_INPUT = 1000;

/**
 * @typedef {ParlorRules.Rules} Rules
 *
 * @typedef {object} State
 * @property {ParlorRules.Game} game
 * @property {string} phase
 * @property {number} turn Counts the phases that have begun.
 * @property {number} seconds The phase's time limit, or 0.
 * @property {string[]} presence For each seat: "here", "away", "long_away" or "left".
 * @property {number} minPlayers
 * @property {number} drawn How many cards have been drawn.
 * @property {number[]} awaited
 * @property {number[] | null} winners
 *
 * @typedef {object} Setup
 * @property {number} seats
 * @property {Record<string, unknown>} options
 * @property {ParlorRules.Card[]} content
 * @property {{ seat: number, level: ParlorRules.Level }[]} [bots]
 */

/**
 * @param {Rules} rules
 * @param {Setup} setup
 * @param {number} minPlayers
 */
export function start(rules, { seats, options, content, bots = [] }, minPlayers) {
  const [phase] = Object.keys(rules.phases);
  const game = { options, phase, players: [] };
  /** @type {State} */
  const state = { game, phase, turn: 0, seconds: 0, presence: [], minPlayers, drawn: 0, awaited: [], winners: null };
  deal(content);
  const levels = new Map(bots.map((bot) => [bot.seat, bot.level]));
  for (let seat = 0; seat < seats; seat++) addPlayer(state, levels.get(seat) ?? null);
  change(state, rules, "setup");
  begin(rules, state, phase);
  advance(rules, state);
  return state;
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {any} input As `docs/game-packages.md` lists them.
 */
export function apply(rules, state, input) {
  const { players } = state.game;
  if (input === "time_up") {
    endPhase();
  } else if (input.move) {
    const [[name, value]] = Object.entries(input.move.action);
    change(state, rules.phases[state.phase].moves, name, players[input.move.seat], value, input.move.elapsed_ms);
  } else if (input.command) {
    const { name, argument = null, seat } = input.command;
    const commands = Object.hasOwn(rules.commands ?? {}, name) ? rules.commands : BUILT_IN_COMMANDS;
    change(state, commands, name, argument, players[seat] ?? null);
  } else if (input.join) {
    change(state, rules, "join", addPlayer(state, null));
  } else if (input.presence) {
    setPresence(state, input.presence.seat, input.presence.presence);
  } else if (input.leave) {
    setPresence(state, input.leave.seat, "left");
    change(state, rules, "leave", players[input.leave.seat]);
    if (state.presence.filter((presence) => presence !== "left").length < state.minPlayers) endMatch();
  }
  advance(rules, state);
}

/**
 * @param {State} state
 * @param {ParlorRules.Level | null} bot
 */
function addPlayer({ game, presence }, bot) {
  const seat = presence.length;
  const { teams } = game.options;
  const team = Array.isArray(teams) ? (teams[seat] ?? null) : null;
  const player = { seat, score: 0, left: false, away: false, team, bot };
  game.players.push(player);
  presence.push("here");
  return player;
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {string} presence
 */
function setPresence(state, seat, presence) {
  state.presence[seat] = presence;
  Object.assign(state.game.players[seat], { left: presence === "left", away: presence.endsWith("away") });
}

/**
 * Ends phases until one has something to wait for, or the match is over.
 * @param {Rules} rules
 * @param {State} state
 */
function advance(rules, state) {
  for (let count = 0; !effects.endsMatch; count++) {
    const phase = rules.phases[state.phase];
    state.awaited = awaitedSeats(phase, state);
    const waits = phase.awaits ? state.awaited.length > 0 : state.seconds > 0;
    if (waits && !effects.endsPhase) return;
    if (count === PHASES_PER_INPUT) throw fault(`${count} phases in a row waited for nobody`);

    effects.hasReachedEnd = true;
    const next = change(state, phase, "end");
    if (next === null || effects.endsMatch) break;
    if (typeof next !== "string" || !Object.hasOwn(rules.phases, next)) {
      throw fault(`\`end\` must return a phase's name or null, and there is no phase ${JSON.stringify(next)}`);
    }
    effects.endsPhase = false;
    begin(rules, state, next);
  }
  state.awaited = [];
  state.winners = bestSeats(state);
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {string} name
 */
function begin(rules, state, name) {
  const phase = rules.phases[name];
  state.phase = name;
  state.turn++;
  Object.assign(state.game, { phase: name });
  change(state, phase, "begin");
  state.seconds = (typeof phase.seconds === "function" ? change(state, phase, "seconds") : phase.seconds) ?? 0;
  if (!Number.isFinite(state.seconds) || state.seconds < 0) throw fault("`seconds` must be a number, from 0 up");
}

/**
 * Those who are away are passed over, unless everyone is.
 * @param {ParlorRules.Phase} phase
 * @param {State} state
 */
function awaitedSeats(phase, { game, presence }) {
  const isAnyoneHere = presence.includes("here");
  const canMove = game.players.filter(({ seat }) => (isAnyoneHere ? presence[seat] === "here" : presence[seat] !== "left"));
  return canMove.filter((player) => callHook(phase, "awaits", game, player)).map((player) => player.seat);
}

/** @param {State} state */
function bestSeats({ game, presence }) {
  const staying = game.players.filter(({ seat }) => presence[seat] === "here" || presence[seat] === "away");
  const best = Math.max(...staying.map((player) => player.score));
  return staying.filter((player) => player.score === best).map((player) => player.seat);
}

/**
 * Calls a hook that may change `game`, and checks the fields that Parlor relies on.
 * @param {State} state
 * @param {any} owner
 * @param {string} name
 * @param {unknown[]} args
 */
function change(state, owner, name, ...args) {
  const { game, phase, presence } = state;
  blame(owner[name]);
  pile.drawn = state.drawn;
  const result = callHook(owner, name, game, ...args);
  state.drawn = pile.drawn;
  if (game.phase !== phase) throw fault("`game.phase` cannot be set: return the next phase from `end`");
  if (game.players?.length !== presence.length) throw fault("`game.players` must keep every player");
  // Sorting them by score is a natural thing to do, so it is undone and not refused.
  if (game.players.some((player, seat) => player.seat !== seat)) game.players.sort((a, b) => a.seat - b.seat);
  game.players.forEach((player, seat) => {
    if (player.seat !== seat || player.left !== (presence[seat] === "left")) {
      throw fault("a player's `seat` and `left` cannot be set");
    }
    if (typeof player.score !== "number" || !(Math.abs(player.score) < 1e15)) {
      throw fault(`a score must be a number within ±1e15, and seat ${seat} has the ${typeof player.score} ${player.score}`);
    }
  });
  return result;
}
