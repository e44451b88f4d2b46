// What a game adds to a tree: the player to move, windows, values, cut-offs and the table's hits.
/* global svg, mark */
/* exported GAME_GUIDE, turnMark, turnLines, explainTurn, turnsEnding, gameLegend */
"use strict";

/**
 * @typedef {object} Turn
 * @property {number} player
 * @property {number} side 0 or 1, which picks the mark.
 * @property {string} window
 * @property {string} noun "value" or "estimate".
 * @property {string} value Such as "≥ 3", or empty if the run was stopped before it knew.
 * @property {string} source Where the value came from, unless from the node's moves.
 * @property {string} cut_off The moves that were skipped, or empty.
 */

const GAME_GUIDE =
  "Each node is a position, named after the move that led to it. Its numbers are as the player to move sees them, " +
  "so they change sign when the turn passes. Only values inside the window (alpha, beta) matter; " +
  "outside it, a bound (≤ or ≥) is enough.";
const HIT = "table hit";

function hitMark() {
  return svg("path", { class: "hit", d: "M0-11 11 0 0 11-11 0z" });
}

/** @param {Turn} turn */
function turnMark({ side, source }) {
  const player = mark(String(side));
  return source === HIT ? svg("g", {}, [hitMark(), player]) : player;
}

/** The lines beside or below a node. @type {(turn: Turn, isDone: boolean) => string[]} */
function turnLines({ window, noun, value, source }, isDone) {
  if (!isDone || !value) return [window];
  return source ? [window, `${noun} ${value}`, source] : [window, `${noun} ${value}`];
}

/** @type {(turn: Turn, isDone: boolean) => string} */
function explainTurn(turn, isDone) {
  const start = `player ${turn.player}'s turn, with the window ${turn.window}`;
  return isDone && turn.value ? `${start}: ${resultOf(turn)}` : start;
}

/** @param {Turn} turn */
function resultOf({ noun, value, source, cut_off }) {
  if (cut_off) return `${noun} ${value}, which reaches beta and cuts off ${cut_off}`;
  return source ? `${noun} ${value} (${source})` : `${noun} ${value}`;
}

/**
 * A sentence for each of the nearest nodes above node `at` whose search ends with it.
 * @type {(nodes: TreeNode[], facts: Facts[], at: number) => string}
 */
function turnsEnding(nodes, facts, at) {
  const sentences = [];
  for (let above = nodes[at].parent; above !== null && facts[above].last === at; above = nodes[above].parent) {
    const { label, turn } = nodes[above];
    if (turn?.value) sentences.push(` Back at ${label}: ${resultOf(turn)}.`);
  }
  return sentences.slice(0, 2).join("");
}

/** @type {(nodes: TreeNode[]) => [SVGElement, string][]} */
function gameLegend(nodes) {
  const turns = nodes.flatMap((node) => node.turn ?? []);
  /** @type {[SVGElement, string][]} */
  const entries = [];
  for (const side of [0, 1]) {
    const turn = turns.find((turn) => turn.side === side);
    if (turn) entries.push([mark(String(side)), `player ${turn.player} to move`]);
  }
  if (turns.some((turn) => turn.cut_off)) entries.push([mark("pruned"), "cut off: never tried"]);
  if (turns.some((turn) => turn.source === HIT)) entries.push([hitMark(), "table hit: known from before"]);
  return entries;
}
