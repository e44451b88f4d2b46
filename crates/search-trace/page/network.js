// A graph coloured by group. If its nodes have times, a wave spreads over it.
/* global html, svg, fill, guide, legend, zoomBox, player, placeNodes, land, dot, paint, textWidth */
/* exported drawNetwork, networkPicture */
"use strict";

/**
 * @typedef {{label: string, note: string, group: number | null, position: Point | null, time: number | null}} Vertex
 * @typedef {{vertices: Vertex[], edges: [number, number][]}} Network
 * @typedef {{network: Network, groups: (string | null)[], guide?: string, steps?: string[]}} NetworkData
 */

/** With more nodes than this, shading the land takes long and shows nothing that the dots do not. */
const MOST_SHADED = 600;
/** Names are shown once the nodes are about this many pixels apart. */
const ROOM_FOR_NAMES = 24;

/**
 * Draws a network once. `color` then gives it groups, and `label` names for a scale.
 * @param {Network} network
 */
function networkPicture(network) {
  const { vertices, edges } = network;
  const { isMap, points, width, height } = placeNodes(network);
  const size = Math.max(2.6, Math.min(9, 36 / Math.sqrt(vertices.length)));
  const shaded = isMap && vertices.length <= MOST_SHADED ? land(network, points) : undefined;
  const lines = (/** @type {[number, number][]} */ some) => some.map(([a, b]) => `M${points[a]}L${points[b]}`).join("");
  const cut = svg("path", { class: "cut" });
  const marks = vertices.map(({ label, note }, at) =>
    svg("g", { transform: `translate(${points[at]})` }, [
      svg("title", {}, [`${label} ${note}`.trim()]),
      dot(null, size),
    ]),
  );
  const names = svg("g", { class: "names" });
  const drawing = svg("svg", { role: "img", "aria-label": "The map", viewBox: `0 0 ${width} ${height}` }, [
    ...(shaded ? [shaded.element] : []),
    svg("path", { class: isMap || vertices.length > MOST_SHADED ? "edges light" : "edges", d: lines(edges) }),
    cut,
    svg("g", {}, marks),
    names,
  ]);
  /** @type {(number | null)[]} */
  let painted = vertices.map(() => null);
  for (const cell of shaded?.cells ?? []) fill(cell, { style: paint(null) });

  /** @type {(groups: (number | null)[], showsCuts: boolean) => void} */
  const color = (groups, showsCuts) => {
    groups.forEach((group, at) => {
      if (group === painted[at]) return;
      marks[at].lastChild?.replaceWith(dot(group, size));
      shaded?.cells[at].setAttribute("style", paint(group));
    });
    painted = groups;
    const isCut = (/** @type {[number, number]} */ [a, b]) =>
      groups[a] !== null && groups[b] !== null && groups[a] !== groups[b];
    fill(cut, { d: showsCuts ? lines(edges.filter(isCut)) : "" });
  };

  /** Names keep their size on the screen. One that would cover another is left out. */
  const label = (/** @type {number} */ scale) => {
    names.replaceChildren();
    if (scale * Math.sqrt((width * height) / vertices.length) < ROOM_FOR_NAMES) return;
    /** The middle and width of each text so far, in pixels. @type {[number, number, number][]} */
    const taken = [];
    /** @type {(at: number, text: string, shift: number, kind: string) => boolean} */
    const place = (at, text, shift, kind) => {
      const [x, y, across] = [points[at][0] * scale, points[at][1] * scale + shift, textWidth(text) + 4];
      const isInside = x >= across / 2 && x + across / 2 <= width * scale;
      const covers = taken.some(([u, v, other]) => Math.abs(v - y) < 15 && Math.abs(u - x) < (across + other) / 2);
      if (!text || !isInside || covers) return false;
      taken.push([x, y, across]);
      names.append(svg("text", { class: kind, x, y }, [text]));
      return true;
    };
    const [above, below] = [-size * scale - 4, size * scale + 12];
    const named = vertices.map(({ label }, at) => place(at, label, above, "") || place(at, label, below, ""));
    vertices.forEach(({ note }, at) => named[at] && place(at, note, below, "remark"));
    fill(names, { transform: `scale(${1 / scale})` });
  };
  return { drawing, width, height, color, label };
}

/** @type {(figure: Element, data: NetworkData) => void} */
function drawNetwork(figure, { network, groups, steps, guide: howToRead }) {
  const { vertices } = network;
  if (vertices.length === 0) return;
  const picture = networkPicture(network);
  const view = zoomBox(picture.drawing, { name: "The map", smallest: 0.2, onScale: picture.label });

  /** @type {[SVGElement, string][]} */
  const entries = groups.flatMap((name, group) => (name === null ? [] : [[dot(group, 7), name]]));
  const hasCuts = !steps && entries.length > 1;
  if (steps) entries.push([dot(null, 7), "not reached"]);
  if (hasCuts) entries.push([svg("path", { class: "cut", d: "M-11,0H11" }), "cut edge"]);
  figure.append(view.box, html("div", { class: "footer" }, [legend(entries), view.tools]));
  view.setSize(picture.width, picture.height);

  if (steps) {
    player(figure, steps.length - 1, (step) => {
      picture.color(
        vertices.map(({ group, time }) => ((time ?? Infinity) <= step ? group : null)),
        false,
      );
      return steps[step];
    });
  } else {
    picture.color(
      vertices.map(({ group }) => group),
      hasCuts,
    );
  }
  const cuts = hasCuts ? " A dashed line joins two groups." : "";
  figure.prepend(guide(howToRead ?? `A line joins two neighbours.${cuts} Zoom in to see more names.`));
}
