// Geometry for networks: where to put the nodes, and the land around each.
/* exported springLayout, territories */
"use strict";

/** @typedef {[number, number]} Point */

/**
 * Places nodes so that their distances on the page are close to their distances in the graph.
 * @param {number} count
 * @param {[number, number, string][]} edges
 * @returns {Point[]}
 */
function springLayout(count, edges) {
  /** @type {number[][]} */
  const neighbors = Array.from({ length: count }, () => []);
  for (const [a, b] of edges) {
    neighbors[a].push(b);
    neighbors[b].push(a);
  }
  // A spring for each edge, and one from every node to each of some landmarks.
  const springs = edges.map(([a, b]) => [a, b, 1]);
  for (let landmark = 0; landmark < count; landmark += Math.ceil(count / 60)) {
    const distances = new Map([[landmark, 0]]);
    for (const [node, distance] of distances) {
      for (const next of neighbors[node]) if (!distances.has(next)) distances.set(next, distance + 1);
    }
    const apart = Math.max(...distances.values()) + 1;
    neighbors.forEach((_, node) => springs.push([landmark, node, distances.get(node) ?? apart]));
  }
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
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

/**
 * For each point, the polygon of what is nearest to it, out to its `reach`.
 * @param {Point[]} points
 * @param {number[]} reaches
 */
function territories(points, reaches) {
  return points.map(([x, y], own) => {
    const reach = reaches[own];
    /** @type {Point[]} */
    let polygon = [
      [1, 0.6],
      [0.6, 1],
      [-0.6, 1],
      [-1, 0.6],
      [-1, -0.6],
      [-0.6, -1],
      [0.6, -1],
      [1, -0.6],
    ].map(([east, south]) => [x + east * reach, y + south * reach]);
    for (const [u, v] of points) {
      if (Math.abs(u - x) > 3 * reach || Math.abs(v - y) > 3 * reach || (u === x && v === y)) continue;
      const beyond = (/** @type {Point} */ [px, py]) => (px - (x + u) / 2) * (u - x) + (py - (y + v) / 2) * (v - y);
      polygon = polygon.flatMap((from, at, corners) => {
        const to = corners[(at + 1) % corners.length];
        const share = beyond(from) / (beyond(from) - beyond(to));
        /** @type {Point} */
        const crossing = [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
        return [...(beyond(from) <= 0 ? [from] : []), ...(share > 0 && share < 1 ? [crossing] : [])];
      });
    }
    return polygon;
  });
}
