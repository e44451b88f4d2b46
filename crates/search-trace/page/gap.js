// The best score and the proved bound, against the nodes visited.
/* global svg, fill, grouped, guide, legend, textWidth */
/* exported drawGap */
"use strict";

const CHART_HEIGHT = 200;

/** @type {(figure: Element, data: {best: Point[], bound: Point[], nodes: number}) => void} */
function drawGap(figure, { best, bound, nodes }) {
  const values = [...best, ...bound].map(([, value]) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  // Most happens early, so a long run gets a logarithmic axis.
  const isLong = nodes > 3000;
  const stretch = (/** @type {number} */ count) => (isLong ? Math.log(Math.max(1, count)) : count);
  const ticks = isLong ? [1, 1e2, 1e4, 1e6, 1e8].filter((tick) => tick < nodes ** 0.75) : [0];

  /** @type {(kind: string, d: string) => SVGElement} */
  const line = (kind, d) => svg("path", { class: `curve ${kind}`, d });
  const lasts = [best, bound].flatMap((points) => points.slice(-1).map(([, value]) => value));
  const summary = `After ${grouped(nodes)} nodes: ${best.length > 0 ? "best score" : "bound"} ${lasts.map(grouped).join(", bound ")}`;
  const chart = svg("svg", { class: "chart", role: "img", "aria-label": summary, height: CHART_HEIGHT });

  const draw = () => {
    const left = 14 + Math.max(textWidth(grouped(low)), textWidth(grouped(high)));
    const [right, top, bottom] = [figure.clientWidth - 16, 14, CHART_HEIGHT - 40];
    const x = (/** @type {number} */ count) => left + ((right - left) * stretch(count)) / (stretch(nodes) || 1);
    const y = (/** @type {number} */ value) => bottom - ((bottom - top) * (value - low)) / (high - low || 1);
    const stairs = (/** @type {Point[]} */ points) =>
      points.map(([count, value], at) => (at ? `H${x(count)}V${y(value)}` : `M${x(count)} ${y(value)}`)).join("") +
      (points.length > 0 ? `H${right + 4}` : "");

    chart.replaceChildren();
    /** @type {number[]} */
    const rows = [];
    for (const value of [...lasts, low, high]) {
      if (rows.some((row) => Math.abs(row - y(value)) < 15)) continue;
      rows.push(y(value));
      chart.append(
        line("rule", `M${left} ${y(value)}H${right}`),
        svg("text", { class: "end", x: left - 6, y: y(value) + 4 }, [grouped(value)]),
      );
    }
    fill(chart, {}, [
      ...ticks.map((tick) => svg("text", { x: x(tick), y: bottom + 18 }, [grouped(tick)])),
      svg("text", { class: "end", x: right + 4, y: bottom + 18 }, [grouped(nodes)]),
      svg("text", { class: "remark", x: (left + right) / 2, y: bottom + 34 }, [
        `nodes visited${isLong ? " (log scale)" : ""}`,
      ]),
      line("of-best", stairs(best)),
      line("of-bound", stairs(bound)),
      // A solution that comes at the very end has no line to show it.
      ...best
        .slice(-1)
        .map(([count, value]) => svg("circle", { class: "curve of-best", cx: x(count), cy: y(value), r: 4 })),
    ]);
  };

  /** @type {[SVGElement, string][]} */
  const entries = [];
  if (best.length > 0) entries.push([line("of-best", "M-11 0H11"), "best score so far"]);
  if (bound.length > 0) entries.push([line("of-bound", "M-11 0H11"), "proved bound"]);
  const howToRead =
    bound.length > 0
      ? "The optimum lies between the best score so far and the proved bound. When the two meet, it is known."
      : "The best score so far. With no bound, it is known to be the optimum only when the search ends.";
  figure.append(guide(howToRead), chart, legend(entries));
  addEventListener("resize", draw);
  draw();
}
