// Waves on a grid, one pixel a cell, and a route.
/* global html, svg, grouped, counted, guide, legend, swatch, viewport, player, unpack, pixel */
/* exported drawGrid */
"use strict";

/**
 * @typedef {object} GridData
 * @property {"breadth" | "both-ends" | "weighted" | "chase"} kind In a chase, the rival spreads over the runner.
 * @property {number} width
 * @property {number} height
 * @property {number} scale The side of a pixel, in cells.
 * @property {string} floor
 * @property {string | null} own
 * @property {string | null} colors
 * @property {string | null} rival
 * @property {string | null} earlier The cells that the search before this one visited.
 * @property {Point[]} route
 * @property {number} route_length
 * @property {number} stride The number of steps from one point of the route to the next.
 * @property {string} [guide]
 * @property {string} [ending]
 * @property {string[]} [costs]
 * @property {[string, string]} [names] The runner and the rival of a chase.
 * @property {boolean} [is_stopped]
 */

/** The shade of a pixel that is all floor. */
const LIGHTEST = 4;

/**
 * Unpacks the waves. A time is 1 + the step, and 0 for never.
 * @param {GridData} data
 */
function readWaves(data) {
  const planes = [data.floor, data.own, data.colors, data.rival, data.earlier];
  const [floor, own, colors, rival, earlier] = planes.map((text) => unpack(text, data.width * data.height));
  const isChase = data.kind === "chase";
  let [last, sources] = [0, 1];
  /** @type {number[]} */
  const starts = [];
  own.forEach((time, at) => {
    if (time === 1) starts.push(at);
    if (rival[at] > 0 && rival[at] <= time && data.scale === 1) own[at] = 0;
    last = Math.max(last, own[at] - 1);
    // A chase is over once the rival has all the runner's cells.
    if (own[at] > 0 || !isChase || data.is_stopped) last = Math.max(last, rival[at] - 1);
    sources = Math.max(sources, colors[at]);
  });
  if (isChase && data.route.length > 0) last = data.route_length;
  return { floor, own, colors, rival, earlier, last, sources, starts };
}

/**
 * Paints the grid as it is at `step`, and returns the number of pixels that the wave reaches then.
 * @param {Uint32Array} pixels
 * @param {ReturnType<typeof readWaves>} waves
 * @param {number} step
 */
function paintGrid(pixels, { floor, own, colors, rival, earlier, last }, step) {
  const shades = Array.from({ length: LIGHTEST + 1 }, (_, shade) => pixel("--wall", "--floor", shade / LIGHTEST));
  const [burnt, front] = [pixel("--group-6", "--floor", 0.3), pixel("--group-6")];
  const [overrun, saved] = [pixel("--overrun"), pixel("--saved")];
  // Sources and the front are strong. Behind it, stripes show the order.
  const [fresh, ...behind] = [0, 0.45, 0.58].map((share) =>
    [0, 1, 2, 3, 4, 5].map((color) => pixel(`--group-${color}`, "--floor", share)),
  );
  const stripe = Math.max(4, Math.ceil(last / 20));
  const now = step + 1;
  let reached = 0;
  for (let at = 0; at < pixels.length; at++) {
    const isOwn = own[at] > 0 && own[at] <= now;
    const isRival = rival[at] > 0 && rival[at] <= now;
    if (isOwn && isRival) pixels[at] = overrun;
    else if (isRival) pixels[at] = rival[at] === now || rival[at] === 1 ? front : burnt;
    else if (isOwn && (own[at] === now || own[at] === 1)) pixels[at] = fresh[colors[at] - 1];
    else if (isOwn) pixels[at] = behind[Math.floor(own[at] / stripe) % 2][colors[at] - 1];
    else if (earlier[at] > 0 && own[at] === 0) pixels[at] = saved;
    else pixels[at] = shades[floor[at]];
    // Where a pixel covers several cells, its walls darken the wave.
    if ((isOwn || isRival) && floor[at] <= LIGHTEST / 2) pixels[at] = mix(pixels[at], shades[floor[at]]);
    if (own[at] === now) reached++;
  }
  return reached;
}

/** The mean of two pixels. @type {(a: number, b: number) => number} */
function mix(a, b) {
  return (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);
}

/** The status line. @type {(data: GridData, step: number, last: number, reached: number) => string} */
function describeStep(data, step, last, reached) {
  const now = `Step ${grouped(step)} of ${grouped(last)}:`;
  if (data.kind === "chase" && step === last) {
    if (data.route.length > 0) return `${now} out, by the route shown.`;
    if (data.is_stopped) return `${now} the search was stopped, so nothing is proved.`;
    return `${now} no route. The ${data.names?.[0]} can reach no other cell.`;
  }
  const cost = data.costs?.[step] ? `, at a cost of ${grouped(data.costs[step])}` : "";
  const cells = counted(reached, data.scale > 1 ? "pixel" : "cell");
  const what = data.kind === "weighted" ? `a cell leaves the queue${cost}` : `${cells} newly reached`;
  return `${now} ${what}. ${step === last ? (data.ending ?? "") : ""}`.trim();
}

/** A ring with a letter. @param {string} letter */
function pin(letter) {
  return svg("g", { class: "pin" }, [svg("circle", { r: 9 }), svg("text", { y: 4 }, [letter])]);
}

/** @param {string} path */
function routeLine(path) {
  return svg("g", {}, ["under", "over"].map((layer) => svg("path", { class: `route ${layer}`, d: path })));
}

/** @type {(data: GridData, sources: number) => [SVGElement, string][]} */
function gridLegend({ kind, names, rival, earlier, route }, sources) {
  const ownNames = kind === "both-ends" ? ["from the start", "from the goal"] : (names ?? (sources > 1 ? [] : ["visited"]));
  /** @type {[SVGElement, string][]} */
  const entries = Array.from({ length: sources }, (_, at) => [swatch(`--group-${at}`), ownNames[at] ?? `from source ${at}`]);
  if (rival !== null) entries.push([swatch("--group-6"), names?.[1] ?? "rival"]);
  if (rival !== null && names) entries.push([swatch("--overrun"), `${names[0]}, then ${names[1]}`]);
  if (earlier !== null) entries.push([swatch("--saved"), "saved: only the search before visited it"]);
  if (route.length > 0) entries.push([routeLine("M-8 0H8"), "route"]);
  entries.push([swatch("--wall"), "wall"]);
  return entries;
}

/** @type {(figure: Element, data: GridData) => void} */
function drawGrid(figure, data) {
  const { width, height, route, names } = data;
  const waves = readWaves(data);
  const canvas = html("canvas", { width, height, role: "img", "aria-label": "The grid" });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const image = context.createImageData(width, height);

  const line = svg("g");
  const lines = svg("svg", { viewBox: `-0.5 -0.5 ${width} ${height}`, "aria-hidden": "true" }, [line]);
  const entries = gridLegend(data, waves.sources);
  /** @type {(letter: string, meaning: string, place: Point) => void} */
  const addPin = (letter, meaning, [x, y]) => {
    const style = `left: ${(100 * (x + 0.5)) / width}%; top: ${(100 * (y + 0.5)) / height}%`;
    board.append(svg("svg", { class: "pinned", viewBox: "-11 -11 22 22", style, role: "img", "aria-label": meaning }, [pin(letter)]));
    entries.push([pin(letter), meaning]);
  };
  const board = html("div", { class: "board" }, [canvas, lines]);
  const [start] = waves.starts;
  if (route.length > 0) addPin("S", "start", route[0]);
  else if (waves.starts.length === 1) addPin("S", "start", [start % width, Math.floor(start / width)]);
  if (route.length > 0) addPin(names ? "E" : "G", names ? "exit" : "goal", route[route.length - 1]);

  // Below one screen pixel a cell, smoothing keeps thin walls from swallowing the floor.
  const onScale = (/** @type {number} */ scale) => canvas.classList.toggle("sharp", scale >= 2);
  const view = viewport(board, { name: "The grid", smallest: 0, largest: 44, onScale });
  figure.append(view.box, html("div", { class: "footer" }, [legend(entries), view.tools]));
  if (data.scale > 1) {
    const note = `Each pixel stands for ${data.scale} × ${data.scale} cells, and is darker the more of them are wall.`;
    figure.append(html("p", { class: "note" }, [note]));
  }
  view.setSize(width, height);

  const controls = player(figure, waves.last, (step) => {
    const reached = paintGrid(new Uint32Array(image.data.buffer), waves, step);
    context.putImageData(image, 0, 0);
    // A runner is drawn on the way. Any other route is known only at the end.
    const known = names ? Math.floor(step / data.stride) + 1 : 0;
    const points = step === waves.last ? route : route.slice(0, known);
    line.replaceChildren(routeLine(points.length > 0 ? `M${points[0]}L${points.join(" ")}` : ""));
    return describeStep(data, step, waves.last, reached);
  });
  const chase = `Blue is every cell that the ${names?.[0]} could have reached by now, ahead of the ${names?.[1]}. Both move one cell at each step.`;
  figure.prepend(guide(data.guide ?? chase));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", controls.redraw);
}
