// The nodes and prunes at each depth, as a table of bars.
/* global html, grouped */
/* exported drawLevels */
"use strict";

/**
 * @param {Element} figure
 * @param {{rows: {first: number, last: number, nodes: number, pruned: number}[]}} data
 */
function drawLevels(figure, { rows }) {
  if (rows.length === 0) return;
  const most = Math.max(...rows.map((row) => row.nodes));
  const bar = (/** @type {string} */ kind, /** @type {number} */ nodes) =>
    html("span", { class: kind, style: `width: ${(100 * nodes) / most}%` });
  const body = rows.map(({ first, last, nodes, pruned }) =>
    html("tr", {}, [
      ...[first === last ? grouped(first) : `${grouped(first)}–${grouped(last)}`, grouped(nodes), grouped(pruned)].map(
        (text) => html("td", {}, [text]),
      ),
      html("td", { class: "bars" }, [bar("kept", nodes - pruned), bar("cut-off", pruned)]),
    ]),
  );
  const head = html(
    "tr",
    {},
    ["Depth", "Nodes", "Pruned", ""].map((text) => html(text ? "th" : "td", {}, [text])),
  );
  const details = html("details", {}, [html("summary", {}, ["Nodes per depth"]), html("table", {}, [head, ...body])]);
  figure.append(details);
}
