// The land around the nodes of a map.
/* global svg, territories, MARGIN */
/* exported land, lengthsAround */
"use strict";

let coasts = 0;

/**
 * Shades the land nearest to each node, so that real coordinates look like their map.
 * @param {Network} network
 * @param {Point[]} points
 */
function land({ neighbors }, points) {
  const around = lengthsAround(points, neighbors);
  const reaches = around.map((lengths) => 1.15 * Math.max(MARGIN / 2, ...lengths));
  const lengths = around.flat();
  // The coast is the network itself, drawn with a broad pen, with the wedges between its edges filled.
  const outlines = points.map(([x, y], at) => {
    const angle = (/** @type {Point} */ [u, v]) => Math.atan2(v - y, u - x);
    const wedges = neighbors[at]
      .map((next) => points[next])
      .sort((a, b) => angle(a) - angle(b))
      .map((from, turn, all) => {
        const to = all[(turn + 1) % all.length];
        const isNarrow = (angle(to) - angle(from) + 2 * Math.PI) % (2 * Math.PI) < 0.65 * Math.PI;
        return `M${x},${y}L${from}${isNarrow ? `L${to}` : ""}z`;
      });
    return `M${x},${y}z${wedges.join("")}`;
  });
  const pen = Math.min(MARGIN * 1.5, 0.85 * (lengths.sort((a, b) => a - b)[lengths.length >> 1] ?? MARGIN));
  const id = `coast-${coasts++}`;
  const shapes = outlines.map((d) => svg("path", { d }));
  const cells = territories(points, reaches, neighbors).map((corners) =>
    svg("polygon", { class: "land", points: corners.map(([x, y]) => [x, y]).join(" ") }),
  );
  const coast = svg("mask", { id, class: "coast", "stroke-width": pen, maskUnits: "userSpaceOnUse" }, shapes);
  return { cells, element: svg("g", {}, [coast, svg("g", { mask: `url(#${id})` }, cells)]) };
}

/** For each node, the lengths of its edges, shortest first. @type {(points: Point[], neighbors: number[][]) => number[][]} */
function lengthsAround(points, neighbors) {
  return points.map(([x, y], node) =>
    neighbors[node].map((next) => Math.hypot(points[next][0] - x, points[next][1] - y)).sort((a, b) => a - b),
  );
}
