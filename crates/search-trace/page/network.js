// A graph coloured by group. If its nodes have times, a wave spreads over it.
/* global html, svg, grouped, legend, zoomBox, player, springLayout, territories */
/* exported drawNetwork */
"use strict";

/**
 * @typedef {{label: string, note: string, group: number | null, position: Point | null, time: number | null}} Vertex
 * @typedef {{vertices: Vertex[], edges: [number, number, string][]}} Network
 * @typedef {{network: Network, groups: (string | null)[], layered: boolean}} NetworkData
 */

const MARGIN = 64;
const MOST_LABELLED = 130;
let coasts = 0;

/** @param {number | null} group */
function paint(group) {
  return `fill: var(${group === null ? "--faint" : `--group-${group % 8}`})`;
}

/**
 * Groups differ in shape as well as in colour.
 * @param {number | null} group
 * @param {number} size
 */
function dot(group, size) {
  // Past the eighth group the colours repeat, each with the other shape.
  const isSquare = ((group ?? 0) + Math.floor((group ?? 0) / 8)) % 2 === 1;
  const shape = { x: -size, y: -size, width: 2 * size, height: 2 * size, rx: isSquare ? size / 5 : size };
  return svg("rect", { class: "dot", style: paint(group), ...shape });
}

/**
 * One column for each layer.
 * @param {Vertex[]} vertices
 * @returns {Point[]}
 */
function columns(vertices) {
  /** @type {number[]} */
  const heights = [];
  const rows = vertices.map(({ time }) => (heights[time ?? 0] = (heights[time ?? 0] ?? 0) + 1));
  const longest = Math.max(0, ...vertices.map(({ label }) => label.length));
  const [across, down] =
    longest > 0
      ? [Math.max(70, 30 + 6.4 * longest), 34]
      : [Math.max(18, 900 / heights.length), Math.max(14, Math.min(44, 400 / Math.max(...heights.flat())))];
  return vertices.map(({ time }, at) => [(time ?? 0) * across, (rows[at] - heights[time ?? 0] / 2) * down]);
}

/**
 * Moves the points into the drawing, scaled to `side` if that is given.
 * @param {Point[]} points
 * @param {number} [side]
 */
function frame(points, side) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [across, down] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const scale = side ? side / (Math.max(across, 1.5 * down) || 1) : 1;
  const placed = points.map(
    ([x, y]) => /** @type {Point} */ ([MARGIN + (x - left) * scale, MARGIN + (y - top) * scale]),
  );
  return { points: placed, width: across * scale + 2 * MARGIN, height: down * scale + 2 * MARGIN };
}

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
  const cells = territories(points, reaches).map((corners, at) =>
    svg("polygon", { class: "land", points: corners.join(" "), style: paint(vertices[at].group) }),
  );
  return [
    svg("mask", { id, class: "coast", "stroke-width": pen, maskUnits: "userSpaceOnUse" }, shapes),
    svg("g", { mask: `url(#${id})` }, cells),
  ];
}

/**
 * @param {Element} figure
 * @param {NetworkData} data
 */
function drawNetwork(figure, { network, groups, layered }) {
  const { vertices, edges } = network;
  if (vertices.length === 0) return;
  const given = vertices.flatMap(({ position }) =>
    position ? [/** @type {Point} */ ([position[0], -position[1]])] : [],
  );
  const isMap = given.length === vertices.length;
  const side = Math.min(960, 170 * Math.sqrt(vertices.length));
  const { points, width, height } = layered
    ? frame(columns(vertices))
    : frame(isMap ? given : springLayout(vertices.length, edges), side);
  const hasLabels = layered || vertices.length <= MOST_LABELLED;
  const size = layered ? 5 : Math.max(1.2, Math.min(9, 32 / Math.sqrt(vertices.length)));
  const isWave = vertices.some(({ time }) => time !== null);
  const view = zoomBox(layered ? 0.75 : 0.3);
  const backdrop = isMap && !isWave ? land(network, points) : [];

  const draw = (/** @type {number} */ step) => {
    const isReached = (/** @type {number} */ at) => !isWave || (vertices[at].time ?? Infinity) <= step;
    const lines = edges.flatMap(([a, b, label]) => {
      const isCut = !isWave && vertices[a].group !== vertices[b].group;
      const line = svg(
        "path",
        { class: isCut ? "cut" : "", d: `M${points[a]}L${points[b]}` },
        label ? [svg("title", {}, [label])] : [],
      );
      return layered && !isReached(b) ? [] : [line];
    });
    const marks = vertices.map(({ label, note, group, time }, at) =>
      svg("g", { transform: `translate(${points[at]})` }, [
        svg("title", {}, [`${label} ${note}`.trim()]),
        dot(isReached(at) ? group : null, time === step ? 1.4 * size : size),
        ...(hasLabels
          ? [svg("text", { y: -size - 4 }, [label]), svg("text", { class: "remark", y: size + 11 }, [note])]
          : []),
      ]),
    );
    view.show(
      [svg("g", {}, backdrop), svg("g", { class: isMap ? "edges light" : "edges" }, lines), ...marks],
      width,
      height,
    );
    return `Layer ${step}: ${grouped(vertices.filter(({ time }) => time === step).length)} shown.`;
  };

  /** @type {[SVGElement, string][]} */
  const entries = groups.flatMap((name, group) => (name === null ? [] : [[dot(group, 7), name]]));
  if (isWave) entries.push([dot(null, 7), "not reached"]);
  else if (entries.length > 1) entries.push([svg("path", { class: "cut", d: "M-11,0H11" }), "cut edge"]);
  figure.append(view.box, html("div", { class: "footer" }, [legend(entries), view.tools]));
  if (isWave) player(figure, Math.max(...vertices.map(({ time }) => time ?? 0)), draw);
  else draw(0);
}
