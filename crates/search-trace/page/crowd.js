// The nodes of a network that is too large for an element each: land from afar, and dots from near.
/* global svg, colorOf, territories, lengthsAround, MARGIN */
/* exported crowdLayer */
"use strict";

/** The land is drawn in squares of this side, so that a browser can skip those that are out of view. */
const TILE = 60;
/** Dots and edges are shown once the nodes are about this many pixels apart. */
const ROOM_FOR_DOTS = 15;

/** @type {(network: Network, points: Point[]) => Layer} */
function crowdLayer({ vertices, neighbors }, points) {
  // A node in a town reaches as far as one in the country, or holes would open around the town.
  // And one long edge must not flood a sea.
  const reaches = lengthsAround(points, neighbors).map((lengths) => 0.65 * (lengths.at(-1) ?? 0));
  const wide = reaches.toSorted((a, b) => a - b)[Math.floor(0.85 * reaches.length)] || 2;
  const polygons = territories(
    points,
    reaches.map((reach) => Math.min(Math.max(reach, wide), 1.5 * wide, MARGIN)),
    neighbors,
  );
  const short = (/** @type {number[]} */ at) => `${Math.round(at[0] * 100) / 100},${Math.round(at[1] * 100) / 100}`;
  const shapes = polygons.map((corners) => (corners.length > 0 ? `M${corners.map(short).join(" ")}z` : ""));
  const tiles = points.map(([x, y]) => `${Math.floor(x / TILE)} ${Math.floor(y / TILE)}`);

  const [ground, outlines, detail, tip] = [svg("g"), svg("g"), svg("g"), svg("title")];
  const element = svg("g", {}, [tip, ground, outlines, detail]);
  /** @type {{colors: (number | null)[], isCut: (a: number, b: number) => boolean, visible: number[], hasRoom: boolean}} */
  const shown = { colors: [], isCut: () => false, visible: [], hasRoom: false };

  /** One path for each tile and colour. @type {(kind: string, nodes: number[], shapeOf: (node: number) => string) => SVGElement[]} */
  const paths = (kind, nodes, shapeOf) => {
    /** @type {Map<string, number[]>} */
    const batches = new Map();
    for (const node of nodes) {
      const key = `${tiles[node]} ${shown.colors[node]}`;
      if (!batches.get(key)?.push(node)) batches.set(key, [node]);
    }
    return [...batches.values()].flatMap((batch) => {
      const d = batch.map(shapeOf).join("");
      return d ? [svg("path", { class: kind, d, style: `color: ${colorOf(shown.colors[batch[0]] ?? null)}` })] : [];
    });
  };
  const drawDetail = () => {
    const nodes = shown.hasRoom ? shown.visible : [];
    const isShown = new Set(nodes);
    const lines = (/** @type {boolean} */ areCut) => (/** @type {number} */ a) =>
      neighbors[a]
        .filter((b) => (a < b || !isShown.has(b)) && shown.isCut(a, b) === areCut)
        .map((b) => `M${points[a]}L${points[b]}`)
        .join("");
    detail.replaceChildren(
      ...paths("edges light", nodes, lines(false)),
      ...paths("cut", nodes, lines(true)),
      ...paths("specks", nodes, (node) => `M${points[node]}h0`),
    );
  };

  element.addEventListener("pointermove", (event) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(element.getScreenCTM()?.inverse());
    const gap = (/** @type {number} */ node) => (points[node][0] - x) ** 2 + (points[node][1] - y) ** 2;
    const { label, note } = vertices[shown.visible.reduce((best, node) => (gap(node) < gap(best) ? node : best), 0)];
    tip.textContent = `${label} ${note}`.trim();
  });

  return {
    element,
    color(colors, isCut) {
      Object.assign(shown, { colors, isCut });
      const outline = (/** @type {number} */ node) =>
        polygons[node]
          .map((from, at, all) =>
            from[2] > node && isCut(node, from[2]) ? `M${short(from)}L${short(all[(at + 1) % all.length])}` : "",
          )
          .join("");
      ground.replaceChildren(...paths("ground", [...points.keys()], (node) => shapes[node]));
      outlines.replaceChildren(...paths("outline", [...points.keys()], outline));
      drawDetail();
    },
    look(_scale, visible, spacing) {
      Object.assign(shown, { visible, hasRoom: spacing >= ROOM_FOR_DOTS });
      drawDetail();
      return 3;
    },
  };
}
