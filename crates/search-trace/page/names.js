// The texts on a network. They keep their size on the screen, and one that would cover another is left out.
/* global svg, textWidth */
/* exported namePlacer */
"use strict";

/** @type {(points: Point[], scale: number, width: number) => {texts: SVGElement[], place: (node: number, text: string, shift: number, kind: string) => boolean}} */
function namePlacer(points, scale, width) {
  /** The middle and width of each text so far, in pixels. @type {[number, number, number][]} */
  const taken = [];
  /** @type {SVGElement[]} */
  const texts = [];
  return {
    texts,
    /** Puts a text `shift` pixels below a node, and says whether there was room. */
    place(node, text, shift, kind) {
      const [x, y] = [points[node][0] * scale, points[node][1] * scale + shift];
      const across = textWidth(text) * (kind === "number" ? 1.25 : 1) + 4;
      const isInside = x >= across / 2 && x + across / 2 <= width * scale;
      const covers = taken.some(([u, v, other]) => Math.abs(v - y) < 15 && Math.abs(u - x) < (across + other) / 2);
      if (!text || !isInside || covers) return false;
      taken.push([x, y, across]);
      texts.push(svg("text", { class: kind, x, y }, [text]));
      return true;
    },
  };
}
