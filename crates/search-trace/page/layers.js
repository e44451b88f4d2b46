// A layered graph: one column of dots for each layer.
/* global html, svg, grouped, guide, legend, zoomBox, player, mark, textWidth */
/* exported drawLayers */
"use strict";

/**
 * @typedef {object} LayersData
 * @property {string} guide
 * @property {{title: string, more: number}[]} columns
 * @property {{column: number, step: number, mark: string, label: string, note: string}[]} dots
 * @property {[number, number, string][]} edges
 * @property {[string, string][]} legend
 * @property {string[]} steps
 */

const FIRST_ROW = 62;

/**
 * The middle of each column, which is as wide as its longest text, and the place of each dot.
 * @param {LayersData} data
 */
function placeDots({ columns, dots }) {
  const widths = columns.map(({ title, more }) =>
    Math.max(50, 700 / Math.max(columns.length, 8), textWidth(title), textWidth(`+${grouped(more)} more`)),
  );
  for (const { column, label, note } of dots)
    widths[column] = Math.max(widths[column], textWidth(label), textWidth(note));
  let width = 8;
  const middles = widths.map((own) => (width += own + 22) - (own + 22) / 2);
  const row = dots.some(({ note }) => note) ? 50 : 36;
  const bottoms = columns.map(() => FIRST_ROW);
  const points = dots.map(({ column }) => [middles[column], (bottoms[column] += row) - row]);
  return { middles, bottoms, points, width: width + 8, height: Math.max(...bottoms) + 4 };
}

/** @type {(figure: Element, data: LayersData) => void} */
function drawLayers(figure, data) {
  const { columns, dots, edges, steps } = data;
  if (dots.length === 0) return;
  const { middles, bottoms, points, width, height } = placeDots(data);

  // What appears at each step.
  const [lines, marks] = [0, 1].map(() => steps.map(() => svg("g")));
  const columnAt = steps.map(() => 0);
  for (const [from, to, label] of edges) {
    const line = svg("path", { d: `M${points[from]}L${points[to]}` }, label ? [svg("title", {}, [label])] : []);
    lines[dots[to].step].append(line);
  }
  dots.forEach(({ column, step, mark: kind, label, note }, at) => {
    const texts = [svg("text", { y: -12 }, [label]), svg("text", { class: "remark", y: 20 }, [note])];
    marks[step].append(svg("g", { transform: `translate(${points[at]})` }, [mark(kind), ...texts]));
    columnAt[step] = column;
  });
  const titles = columns.map(({ title }, at) => svg("text", { class: "heading", x: middles[at], y: 22 }, [title]));
  columnAt.forEach((column, step) => {
    const place = { class: "remark", x: middles[column], y: bottoms[column] - 8 };
    if (columns[column].more > 0) marks[step].append(svg("text", place, [`+${grouped(columns[column].more)} more`]));
  });

  const drawing = svg("svg", { role: "img", "aria-label": "The layers" }, [
    svg("g", { class: "edges" }, lines),
    ...titles,
    ...marks,
  ]);
  const view = zoomBox(drawing, { name: "The layers", smallest: 0.9 });
  const entries = legend(data.legend.map(([kind, meaning]) => [mark(kind), meaning]));
  figure.append(view.box, html("div", { class: "footer" }, [entries, view.tools]));
  view.setSize(width, height);
  player(figure, steps.length - 1, (step) => {
    for (const groups of [lines, marks]) groups.forEach((group, at) => group.classList.toggle("later", at > step));
    view.reveal(middles[columnAt[step]], FIRST_ROW);
    return steps[step];
  });
  const someLeftOut = columns.some(({ more }) => more > 0) ? " A wide layer shows only its first states." : "";
  figure.prepend(guide(data.guide + someLeftOut));
}
