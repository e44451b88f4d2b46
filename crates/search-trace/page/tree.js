// The search tree. Finished subtrees with nothing of interest in them fold into triangles.
/* global html, svg, grouped, legend, zoomBox, player */
/* exported drawTree */
"use strict";

/**
 * @typedef {{parent: number | null, label: string, kind: string, note: string, hidden: number}} TreeNode
 * @typedef {{nodes: TreeNode[], solutions: number, best: string | null, finished: boolean}} TreeData
 */

/** Each kind has its own shape, so colour is never the only sign. @type {Record<string, [string, string]>} */
const MARKS = {
  branch: ["branch", "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0"],
  solution: ["solution", "M0-9 9 0 0 9-9 0z"],
  best: ["new best", "M0-11 3-4 10-3 5 2 6 9 0 6-6 9-5 2-10-3-3-4z"],
  "dead-end": ["dead end", "M-5-5h10v10h-10z"],
  pruned: ["pruned", "M-7-4-4-7 0-3 4-7 7-4 3 0 7 4 4 7 0 3-4 7-7 4-3 0z"],
  folded: ["folded: click to open", "M0-7 10 10h-20z"],
};
const ROW = 52;
const SMALL_TREE = 40;

/** @param {string} kind */
function mark(kind) {
  return svg("path", { class: `mark ${kind}`, d: MARKS[kind][1] });
}

/**
 * For each node: its children, its last descendant, its true size, and whether to leave it open.
 * @param {TreeData} data
 */
function survey({ nodes, best }) {
  const ofKind = (/** @type {string} */ kind) => nodes.flatMap((node, at) => (node.kind === kind ? [at] : []));
  const highlights = new Set(best === null ? ofKind("solution").slice(0, 4) : ofKind("best").slice(-3));
  const facts = nodes.map((node, at) => ({
    children: /** @type {number[]} */ ([]),
    last: at,
    size: 1 + node.hidden,
    hasSolution: node.kind === "solution" || node.kind === "best",
    isOpen: at === 0 || nodes.length <= SMALL_TREE || highlights.has(at),
  }));
  for (let at = nodes.length - 1; at > 0; at--) {
    const [child, parent] = [facts[at], facts[nodes[at].parent ?? 0]];
    parent.children.unshift(at);
    parent.last = Math.max(parent.last, child.last);
    parent.size += child.size;
    parent.hasSolution ||= child.hasSolution;
    parent.isOpen ||= child.isOpen;
  }
  return facts;
}

/**
 * @param {Element} figure
 * @param {TreeData} data
 */
function drawTree(figure, data) {
  const { nodes } = data;
  const facts = survey(data);
  /** What the reader has opened or folded. @type {Map<number, boolean>} */
  const chosen = new Map();
  const view = zoomBox(0.75);
  const finalBest = nodes.findLastIndex((node) => node.kind === "best");
  let focus = -1;

  /** The nodes that show once `current` is visited, parents first, each with its place. */
  const arrange = (/** @type {number} */ current) => {
    const boxes = new Map();
    for (const stack = [[0, 0]]; stack.length > 0;) {
      const [at, depth] = stack.pop() ?? [0, 0];
      const [node, fact] = [nodes[at], facts[at]];
      const isUnderWay = current < nodes.length && current <= fact.last;
      const isFolded = fact.children.length > 0 && !(chosen.get(at) ?? (fact.isOpen || isUnderWay));
      const children = isFolded ? [] : fact.children.filter((child) => child <= current);
      const notes = isFolded
        ? [grouped(fact.size)]
        : [...node.note.split(/, (?=best )/), node.hidden ? `+${grouped(node.hidden)}` : ""];
      const lines = notes.filter(Boolean);
      const width = 14 + 6.4 * Math.max(2, ...[node.label, ...lines].map((line) => line.length));
      boxes.set(at, { depth, isFolded, children, lines, width, left: 0, x: 0, y: 34 + depth * ROW });
      for (const child of children.toReversed()) stack.push([child, depth + 1]);
    }
    const spread = (/** @type {number[]} */ children) =>
      children.reduce((sum, child) => sum + boxes.get(child).width, 0);
    for (const box of [...boxes.values()].reverse()) box.width = Math.max(box.width, spread(box.children));
    for (const box of boxes.values()) {
      let left = box.left + (box.width - spread(box.children)) / 2;
      for (const child of box.children) {
        boxes.get(child).left = left;
        left += boxes.get(child).width;
      }
    }
    for (const box of [...boxes.values()].reverse()) {
      const ends = [box.children[0], box.children.at(-1)].map((child) => boxes.get(child)?.x);
      box.x = box.children.length > 0 ? (ends[0] + ends[1]) / 2 : 10 + box.left + box.width / 2;
    }
    return boxes;
  };

  const describe = (/** @type {number} */ at) =>
    `${nodes[at].label}: ${MARKS[nodes[at].kind][0]} ${nodes[at].note}`.trim();

  const draw = (/** @type {number} */ current) => {
    const boxes = arrange(current);
    const [edges, marks] = [svg("g", { class: "edges" }), svg("g")];
    let bottom = 0;
    for (const [at, { x, y, isFolded, lines, children }] of boxes) {
      const parent = boxes.get(nodes[at].parent);
      if (parent)
        edges.append(
          svg("path", { d: `M${parent.x} ${parent.y}C${parent.x} ${y - 22} ${x} ${parent.y + 10} ${x} ${y - 8}` }),
        );
      const beside = children.length > 0;
      const note = (/** @type {string} */ line, /** @type {number} */ row) =>
        svg(
          "text",
          beside ? { class: "remark beside", x: 13, y: 4 + 12 * row } : { class: "remark", y: 23 + 12 * row },
          [line],
        );
      const group = svg(
        "g",
        { class: isFolded && facts[at].hasSolution ? "fruitful" : "", transform: `translate(${x} ${y})` },
        [
          svg("title", {}, [describe(at)]),
          svg("circle", { class: at === current ? "halo current" : "halo", r: 14 }),
          mark(isFolded ? "folded" : nodes[at].kind),
          svg("text", { y: -13 }, [nodes[at].label]),
          ...lines.map(note),
        ],
      );
      if (facts[at].children.length > 0) makeFoldable(group, at, isFolded);
      marks.append(group);
      bottom = Math.max(bottom, y);
    }
    view.show([edges, marks], boxes.get(0).width + 50, bottom + 48);
    const target = boxes.get(focus) ?? boxes.get(current) ?? boxes.get(finalBest) ?? boxes.get(0);
    if (focus < 0) view.reveal(target.x, target.y);
    else /** @type {SVGElement | null} */ (marks.querySelector(`[data-node="${focus}"]`))?.focus();
    focus = -1;
    if (current < nodes.length)
      return `Recorded node ${grouped(current + 1)} of ${grouped(nodes.length)}. ${describe(current)}`;
    const result =
      data.best === null ? `Solutions found: ${grouped(data.solutions)}.` : `Best score found: ${data.best}.`;
    return `${data.finished ? "Finished." : "Stopped."} ${result}`;
  };

  /** @type {(group: SVGElement, at: number, isFolded: boolean) => void} */
  const makeFoldable = (group, at, isFolded) => {
    const flip = () => {
      chosen.set(at, isFolded);
      focus = at;
      controls.redraw();
    };
    Object.entries({
      role: "button",
      tabindex: "0",
      "aria-expanded": String(!isFolded),
      "data-node": String(at),
    }).forEach(([name, value]) => group.setAttribute(name, value));
    group.addEventListener("click", flip);
    group.addEventListener("keydown", (event) => event.key === "Enter" && flip());
  };

  const unfold = html("button", {}, ["Unfold all"]);
  unfold.addEventListener("click", () => {
    const isOpening = unfold.textContent === "Unfold all";
    chosen.clear();
    if (isOpening) nodes.forEach((_, at) => chosen.set(at, true));
    unfold.textContent = isOpening ? "Fold again" : "Unfold all";
    controls.redraw();
  });
  view.tools.prepend(unfold);
  /** @type {[SVGElement, string][]} */
  const entries = Object.entries(MARKS).map(([kind, [meaning]]) => [mark(kind), meaning]);
  entries.push([svg("g", { class: "fruitful" }, [mark("folded")]), "folded, with a solution"]);
  figure.append(view.box, html("div", { class: "footer" }, [legend(entries), view.tools]));
  const controls = player(figure, nodes.length, draw);
}
