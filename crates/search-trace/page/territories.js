// Divides the plane among points: a Voronoi diagram.
/* exported territories */
"use strict";

/** A corner of a territory, and whose territory lies beyond the side that starts there. @typedef {[number, number, number]} Corner */

const NOBODY = -1;
/** How many points are tried on each side of one. It is reached only where thousands share a place. */
const MOST_RIVALS = 1500;

/**
 * For each point, the polygon of what is nearest to it, out to its `reach`.
 * @param {Point[]} points
 * @param {number[]} reaches
 * @param {number[][]} neighbors Points that are likely to be near. Trying them first ends the sweep early.
 */
function territories(points, reaches, neighbors) {
  // The sweep runs at a slant, so that a row or a column of points does not stand abreast.
  const along = points.map(([x, y]) => x * Math.cos(0.3) + y * Math.sin(0.3));
  const order = [...points.keys()].sort((a, b) => along[a] - along[b]);
  /** @type {Corner[][]} */
  const polygons = points.map(() => []);
  order.forEach((own, rank) => {
    const [x, y] = points[own];
    let polygon = octagon(x, y, reaches[own]);
    // No point takes anything away from further than twice the farthest corner.
    let range = 2.2 * reaches[own];
    const yieldTo = (/** @type {number} */ rival) => {
      const point = points[rival];
      if ((point[0] - x) ** 2 + (point[1] - y) ** 2 > range ** 2) return;
      polygon = nearerHalf(polygon, points[own], point, rival);
      range = 2 * Math.sqrt(polygon.reduce((most, at) => Math.max(most, (at[0] - x) ** 2 + (at[1] - y) ** 2), 0));
    };
    neighbors[own].forEach(yieldTo);
    for (let offset = 1, isNear = true; isNear && offset <= MOST_RIVALS; offset++) {
      const hasBefore = rank >= offset && along[own] - along[order[rank - offset]] < range;
      const hasAfter = rank + offset < order.length && along[order[rank + offset]] - along[own] < range;
      if (hasBefore) yieldTo(order[rank - offset]);
      if (hasAfter) yieldTo(order[rank + offset]);
      isNear = hasBefore || hasAfter;
    }
    polygons[own] = polygon;
  });
  return polygons;
}

/** @type {(x: number, y: number, radius: number) => Corner[]} */
function octagon(x, y, radius) {
  const angles = [1, 3, 5, 7, 9, 11, 13, 15].map((sixteenths) => (sixteenths * Math.PI) / 8);
  return angles.map((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle), NOBODY]);
}

/** The part of a polygon that is nearer to `own` than to `other`. @type {(polygon: Corner[], own: Point, other: Point, rival: number) => Corner[]} */
function nearerHalf(polygon, [x, y], [u, v], rival) {
  const beyond = (/** @type {Corner} */ at) => (at[0] - (x + u) / 2) * (u - x) + (at[1] - (y + v) / 2) * (v - y);
  if (polygon.every((corner) => beyond(corner) <= 1e-9)) return polygon;
  /** @type {Corner[]} */
  const half = [];
  polygon.forEach((from, at) => {
    const to = polygon[(at + 1) % polygon.length];
    const isKept = beyond(from) <= 0;
    if (isKept) half.push(from);
    if (isKept === beyond(to) <= 0) return;
    const share = beyond(from) / (beyond(from) - beyond(to));
    half.push([from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1]), isKept ? rival : from[2]]);
  });
  return half;
}
