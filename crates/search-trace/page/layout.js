// Where to put the nodes of a network.
/* global projectedLayout */
/* exported MARGIN, placeNodes, distancesFrom, dice */
"use strict";

/** @typedef {[number, number]} Point */

const MARGIN = 50;
/** Springs would take seconds for more nodes than this. */
const MOST_SPRUNG = 1000;

/** A page may draw one network several times. @type {Map<string, Point[]>} */
const springLayouts = new Map();

/**
 * The place of each node in a drawing: its own if all have one, or else by springs.
 * @param {Network} network
 */
function placeNodes({ vertices, edges, neighbors }) {
  const isMap = vertices.every(({ position }) => position !== null);
  /** @type {Point[]} */
  let points = vertices.map(({ position }) => (position ? [position[0], -position[1]] : [0, 0]));
  if (!isMap && vertices.length > MOST_SPRUNG) {
    points = projectedLayout(neighbors);
  } else if (!isMap) {
    const key = `${vertices.length} ${edges}`;
    points = springLayouts.get(key) ?? springLayout(neighbors, edges);
    springLayouts.set(key, points);
  }
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [across, down] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const scale = Math.min(960, 150 * Math.sqrt(vertices.length)) / (Math.max(across, 1.5 * down) || 1);
  return {
    isMap,
    points: points.map(([x, y]) => /** @type {Point} */ ([MARGIN + (x - left) * scale, MARGIN + (y - top) * scale])),
    width: across * scale + 2 * MARGIN,
    height: down * scale + 2 * MARGIN,
  };
}

/** The steps to each node that can be reached. @type {(start: number, neighbors: number[][]) => Map<number, number>} */
function distancesFrom(start, neighbors) {
  const distances = new Map([[start, 0]]);
  for (const [node, distance] of distances) {
    for (const next of neighbors[node]) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

/** The same random numbers below 1 every time. */
function dice() {
  let seed = 1;
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/**
 * Places nodes so that their distances on the page are close to their distances in the graph.
 * @param {number[][]} neighbors
 * @param {[number, number][]} edges
 * @returns {Point[]}
 */
function springLayout(neighbors, edges) {
  const count = neighbors.length;
  // A spring for each edge, and one from every node to each of some landmarks.
  const springs = edges.map(([a, b]) => [a, b, 1]);
  for (let landmark = 0; landmark < count; landmark += Math.ceil(count / 60)) {
    const distances = distancesFrom(landmark, neighbors);
    const apart = Math.max(...distances.values()) + 1;
    neighbors.forEach((_, node) => springs.push([landmark, node, distances.get(node) ?? apart]));
  }
  const random = dice();
  const points = neighbors.map(() => /** @type {Point} */ ([random(), random()]));
  const longest = springs.reduce((most, spring) => Math.max(most, spring[2]), 1);
  for (let strength = longest ** 2; strength > 0.02; strength *= 0.8) {
    for (let pulls = 0; pulls < springs.length; pulls++) {
      const [a, b, length] = springs[Math.floor(random() * springs.length)];
      const [dx, dy] = [points[a][0] - points[b][0], points[a][1] - points[b][1]];
      const gap = Math.hypot(dx, dy);
      const pull = gap && (Math.min(1, strength / length ** 2) * (gap - length)) / (2 * gap);
      points[a] = [points[a][0] - pull * dx, points[a][1] - pull * dy];
      points[b] = [points[b][0] + pull * dx, points[b][1] + pull * dy];
    }
  }
  return points;
}
