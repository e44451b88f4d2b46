// Draws each figure from the data inside it.
/* global drawTree, drawNetwork, drawGrid, drawLevels */
"use strict";

/** @type {Record<string, (figure: Element, data: any) => void>} */
const VIEWS = { tree: drawTree, network: drawNetwork, grid: drawGrid, levels: drawLevels };

for (const figure of document.querySelectorAll("figure")) {
  const data = JSON.parse(figure.textContent ?? "");
  figure.replaceChildren();
  figure.className = data.view;
  VIEWS[data.view](figure, data);
}
