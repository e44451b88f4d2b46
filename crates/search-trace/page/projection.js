// A quick layout for a large network: Brandes and Pich's pivot MDS.
/* global distancesFrom, dice */
/* exported projectedLayout */
"use strict";

const PIVOTS = 24;

/** Lays out each connected part, and puts the parts on shelves. @param {number[][]} neighbors */
function projectedLayout(neighbors) {
  /** @type {Point[]} */
  const points = Array.from({ length: neighbors.length });
  const parts = [];
  const seen = new Set();
  for (const node of neighbors.keys()) {
    if (seen.has(node)) continue;
    const part = [...distancesFrom(node, neighbors).keys()];
    for (const member of part) seen.add(member);
    parts.push(part);
  }
  const random = dice();
  let [left, top, bottom] = [0, 0, 0];
  for (const part of parts.sort((a, b) => b.length - a.length)) {
    const [xs, ys] = principalAxes(part, neighbors, random).map((axis) => {
      const least = Math.min(...axis);
      return axis.map((value) => value - least);
    });
    const side = Math.sqrt(part.length);
    const scale = side / (Math.max(...xs, ...ys) || 1);
    if (left > 1.5 * Math.sqrt(neighbors.length)) [left, top] = [0, bottom];
    // A little noise parts nodes that are equally far from all pivots.
    part.forEach((node, at) => {
      points[node] = [left + xs[at] * scale + random() / 4, top + ys[at] * scale + random() / 4];
    });
    left += side + 3;
    bottom = Math.max(bottom, top + side + 3);
  }
  return points;
}

/**
 * The two directions in which the nodes' distances to a few pivots differ most.
 * @type {(part: number[], neighbors: number[][], random: () => number) => number[][]}
 */
function principalAxes(part, neighbors, random) {
  const centred = (/** @type {number[]} */ values) => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return values.map((value) => value - mean);
  };
  const dot = (/** @type {number[]} */ a, /** @type {number[]} */ b) => {
    let sum = 0;
    for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
    return sum;
  };

  // Each pivot is the node farthest from those before it.
  const nearest = part.map(() => Infinity);
  const columns = part.slice(0, PIVOTS).map(() => {
    const distances = distancesFrom(part[nearest.indexOf(Math.max(...nearest))], neighbors);
    const column = part.map((node) => distances.get(node) ?? 0);
    column.forEach((distance, at) => (nearest[at] = Math.min(nearest[at], distance)));
    return centred(column.map((distance) => distance ** 2));
  });
  const rows = part.map((_, at) => centred(columns.map((column) => column[at])));
  const products = columns.map((a) => columns.map((b) => dot(a, b)));

  /** Power iteration, at right angles to `other`. @param {number[]} other */
  const strongest = (other) => {
    let axis = columns.map(random);
    for (let times = 0; times < 4 * columns.length; times++) {
      const before = centred(axis);
      const next = centred(products.map((row) => dot(row, before)));
      const overlap = dot(next, other);
      axis = next.map((value, at) => value - overlap * other[at]);
      const length = Math.hypot(...axis) || 1;
      axis = axis.map((value) => value / length);
    }
    return axis;
  };
  const first = strongest(columns.map(() => 0));
  return [first, strongest(first)].map((axis) => {
    const values = rows.map((row) => dot(row, axis));
    const spread = dot(values, values) ** 0.25 || 1;
    return values.map((value) => value / spread);
  });
}
