// The panel beside a tree or a chart, with the model's drawing of the current state.
/* global html, networkPicture */
/* exported statePanel, drawingOf */
"use strict";

/** @type {(nodes: TreeNode[], at: number) => string | undefined} */
function drawingOf(nodes, at) {
  // Go up to a whole drawing, and then make the changes on the way back down.
  const changes = [];
  let drawing = nodes[at].drawing;
  while (Array.isArray(drawing)) {
    changes.push(drawing);
    at = nodes[at].parent ?? 0;
    drawing = nodes[at].drawing;
  }
  if (drawing === undefined) return undefined;
  const symbols = [...drawing];
  for (const [position, symbol] of changes.reverse().flat()) symbols[position] = symbol;
  return symbols.join("");
}

/** @param {Network | undefined} network The map that a drawing's last line may colour. */
function statePanel(network) {
  const caption = html("p", { class: "note" });
  const text = html("pre");
  const element = html("div", { class: "state" }, [caption, text]);
  const map = network && networkPicture(network);
  if (map) {
    element.classList.add("with-map");
    element.append(map.drawing);
    new ResizeObserver(() => map.label(map.drawing.clientWidth / map.width)).observe(map.drawing);
  }
  return {
    element,
    /** @type {(title: string, drawing: string | undefined) => void} */
    show(title, drawing) {
      caption.textContent = drawing === undefined ? "This state was not recorded." : title;
      const lines = (drawing ?? "").split("\n");
      if (network && map) {
        const symbols = lines[lines.length - 1];
        const isMap = symbols.length >= network.vertices.length && /^[.1-9a-z]+$/.test(symbols);
        const groupOf = (/** @type {number} */ at) =>
          isMap && symbols[at] !== "." ? parseInt(symbols[at], 36) - 1 : null;
        map.color(
          network.vertices.map((_, at) => groupOf(at)),
          true,
        );
        if (isMap) lines.pop();
        if (isMap && symbols.includes(".")) caption.append(" Grey is undecided.");
      }
      text.textContent = lines.join("\n");
      text.hidden = text.textContent === "";
    },
  };
}
