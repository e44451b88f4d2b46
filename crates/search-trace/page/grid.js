// Waves on a grid, one pixel a cell, and a route.
/* global html, svg, grouped, legend, swatch, player */
/* exported drawGrid */
"use strict";

/**
 * @typedef {object} GridData
 * @property {number} width
 * @property {number} height
 * @property {string} floor
 * @property {string | null} own
 * @property {string | null} colors
 * @property {string | null} rival
 * @property {Point[]} route
 * @property {number} route_length
 * @property {[string, string]} [names] Present in a chase, whose rival spreads over the runner.
 */

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/**
 * The reverse of `encode` in grid.rs.
 * @param {string | null} text
 * @param {number} count
 */
function unpack(text, count) {
  const [numbers, packed] = [new Uint32Array(count), text ?? ""];
  let at = 0;
  const nextCode = () => {
    for (let code = 0, weight = 1; ; weight *= 32) {
      const digit = DIGITS.indexOf(packed[at++]);
      code += (digit % 32) * weight;
      if (digit < 32) return code;
    }
  };
  for (let filled = 0, base = 0; at < packed.length;) {
    const code = nextCode();
    if (code === 1) numbers.fill(numbers[filled - 1], filled, (filled += nextCode()));
    else numbers[filled++] = code && (base += code % 2 ? (1 - code) / 2 : code / 2 - 1);
  }
  return numbers;
}

/** A CSS colour as the four bytes of a pixel, mixed with a share of another. */
function pixel(/** @type {string} */ name, other = name, share = 0) {
  const style = getComputedStyle(document.documentElement);
  const channel = (/** @type {string} */ color, /** @type {number} */ at) =>
    parseInt(
      style
        .getPropertyValue(color)
        .trim()
        .slice(at, at + 2),
      16,
    );
  const bytes = [1, 3, 5].map((at) => channel(name, at) * (1 - share) + channel(other, at) * share);
  return new Uint32Array(Uint8Array.from([...bytes, 255]).buffer)[0];
}

/**
 * @param {Element} figure
 * @param {GridData} data
 */
function drawGrid(figure, data) {
  const { width, height, route, names } = data;
  // Times are 1 + the step, and 0 for never.
  const [floor, own, colors, rival] = [data.floor, data.own, data.colors, data.rival].map((text) =>
    unpack(text, width * height),
  );
  let [last, sources] = [0, 1];
  own.forEach((time, at) => {
    if (rival[at] > 0 && rival[at] <= time) own[at] = 0;
    if (own[at] > 0 || !names) last = Math.max(last, own[at] - 1, rival[at] - 1);
    sources = Math.max(sources, colors[at]);
  });
  if (route.length > 0) last = data.route_length;

  const stripe = Math.max(4, Math.ceil(last / 30));

  const canvas = html("canvas", { width, height, role: "img", "aria-label": "The grid" });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const image = context.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const points = route.map(([x, y]) => `${x + 0.5},${y + 0.5}`).join(" ");
  const path = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none" },
    ["under", "over"].map((layer) => svg("polyline", { class: `route ${layer}`, points })),
  );

  const draw = (/** @type {number} */ step) => {
    const [wall, free, burnt, front] = [
      pixel("--wall"),
      pixel("--floor"),
      pixel("--group-6", "--floor", 0.3),
      pixel("--group-6"),
    ];
    const overrun = pixel("--overrun");
    // Sources and the front are strong. Behind it, stripes show the layers.
    const [fresh, ...behind] = [0, 0.45, 0.58].map((share) =>
      [0, 1, 2, 3, 4, 5].map((color) => pixel(`--group-${color}`, "--floor", share)),
    );
    const now = step + 1;
    let reached = 0;
    for (let at = 0; at < pixels.length; at++) {
      const isOwn = own[at] > 0 && own[at] <= now;
      if (rival[at] > 0 && rival[at] <= now)
        pixels[at] = isOwn ? overrun : rival[at] === now || rival[at] === 1 ? front : burnt;
      else if (isOwn)
        pixels[at] = (own[at] === now || own[at] === 1 ? fresh : behind[Math.floor(own[at] / stripe) % 2])[
          colors[at] - 1
        ];
      else pixels[at] = floor[at] ? free : wall;
      if (own[at] === now) reached++;
    }
    context.putImageData(image, 0, 0);
    path.style.visibility = step === last ? "visible" : "hidden";
    if (names && step === last)
      return route.length > 0 ? `Step ${grouped(step)}: out, by the route shown.` : `Step ${grouped(step)}: no route.`;
    return `Step ${grouped(step)} of ${grouped(last)}: ${grouped(reached)} newly reached.`;
  };

  /** @type {[SVGElement, string][]} */
  const entries = Array.from({ length: sources }, (_, color) => [
    swatch(`--group-${color}`),
    names?.[0] ?? `from source ${color}`,
  ]);
  if (data.rival !== null) entries.push([swatch("--group-6"), names?.[1] ?? "rival"]);
  if (names) entries.push([swatch("--overrun"), `${names[0]}, then ${names[1]}`]);
  if (route.length > 0)
    entries.push([
      svg(
        "g",
        {},
        ["under", "over"].map((layer) => svg("path", { class: `route ${layer}`, d: "M-8 0H8" })),
      ),
      "route",
    ]);
  entries.push([swatch("--wall"), "wall"]);
  const style = `width: min(100%, ${(70 * width) / height}vh, ${48 * width}px)`;
  figure.append(html("div", { class: "board", style }, [canvas, path]), legend(entries));
  const controls = player(figure, last, draw);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", controls.redraw);
}
