// The land around the nodes of a map.
/* global svg, MARGIN */
/* exported land */
"use strict";

let coasts = 0;

/**
 * Shades the land nearest to each node, so that real coordinates look like their map.
 * @param {Network} network
 * @param {Point[]} points
 */
function land({ vertices, edges }, points) {
  const neighbors = vertices.map(() => /** @type {Point[]} */ ([]));
  const reaches = vertices.map(() => MARGIN / 2);
  const lengths = edges.map(([a, b]) => {
    const length = Math.hypot(points[a][0] - points[b][0], points[a][1] - points[b][1]);
    neighbors[a].push(points[b]);
    neighbors[b].push(points[a]);
    for (const end of [a, b]) reaches[end] = Math.max(reaches[end], length);
    return length;
  });
  // The coast is the network itself, drawn with a broad pen, with the wedges between its edges filled.
  const outlines = points.map(([x, y], at) => {
    const angle = (/** @type {Point} */ [u, v]) => Math.atan2(v - y, u - x);
    const wedges = neighbors[at]
      .sort((a, b) => angle(a) - angle(b))
      .map((from, turn, around) => {
        const to = around[(turn + 1) % around.length];
        const isNarrow = (angle(to) - angle(from) + 2 * Math.PI) % (2 * Math.PI) < 0.65 * Math.PI;
        return `M${x},${y}L${from}${isNarrow ? `L${to}` : ""}z`;
      });
    return `M${x},${y}z${wedges.join("")}`;
  });
  const pen = Math.min(MARGIN * 1.5, 0.85 * (lengths.sort((a, b) => a - b)[lengths.length >> 1] ?? MARGIN));
  const id = `coast-${coasts++}`;
  const shapes = outlines.map((d) => svg("path", { d }));
  const cells = territories(points, reaches).map((corners) =>
    svg("polygon", { class: "land", points: corners.join(" ") }),
  );
  const coast = svg("mask", { id, class: "coast", "stroke-width": pen, maskUnits: "userSpaceOnUse" }, shapes);
  return { cells, element: svg("g", {}, [coast, svg("g", { mask: `url(#${id})` }, cells)]) };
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
