// The nodes of a small network, each with a mark of its own.
/* global svg, fill, dot, paint, land */
/* exported dotLayer */
"use strict";

/** No zoom makes a dot's radius more pixels than this many times its usual one. */
const MOST_GROWTH = 1.15;

/** @type {(network: Network, points: Point[], isMap: boolean) => Layer} */
function dotLayer(network, points, isMap) {
  const { vertices, edges } = network;
  const size = Math.max(2.6, Math.min(9, 36 / Math.sqrt(vertices.length)));
  const shaded = isMap ? land(network, points) : undefined;
  const lines = (/** @type {[number, number][]} */ some) => some.map(([a, b]) => `M${points[a]}L${points[b]}`).join("");
  const cut = svg("path", { class: "cut" });
  const marks = vertices.map(({ label, note }, at) =>
    svg("g", { transform: `translate(${points[at]})` }, [
      svg("title", {}, [`${label} ${note}`.trim()]),
      dot(null, size),
    ]),
  );
  const element = svg("g", {}, [
    ...(shaded ? [shaded.element] : []),
    svg("path", { class: isMap ? "edges light" : "edges", d: lines(edges) }),
    cut,
    svg("g", {}, marks),
  ]);
  /** @type {(number | null)[]} */
  let painted = vertices.map(() => null);
  for (const cell of shaded?.cells ?? []) fill(cell, { style: paint(null) });

  return {
    element,
    color(colors, isCut) {
      colors.forEach((color, at) => {
        if (color === painted[at]) return;
        marks[at].lastChild?.replaceWith(dot(color, size));
        shaded?.cells[at].setAttribute("style", paint(color));
      });
      painted = colors;
      fill(cut, { d: lines(edges.filter(([a, b]) => isCut(a, b))) });
    },
    look(scale) {
      const growth = Math.min(scale, MOST_GROWTH);
      element.style.setProperty("--shrink", String(growth / scale));
      return size * growth;
    },
  };
}
