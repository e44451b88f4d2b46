// A box that scrolls and zooms a drawing.
/* global html, button */
/* exported zoomBox */
"use strict";

const ZOOM_STEP = 1.5;
const MOST_ZOOM = 60;

/**
 * At first the drawing fits, unless that makes it too small. Zooming keeps the centre where it is, and
 * never changes the size of the box, so that nothing else on the page moves.
 * @param {HTMLElement | SVGElement} drawing
 * @param {{name: string, smallest: number, largest?: number, onScale?: (scale: number) => void, onView?: (scale: number, part: [number, number, number, number]) => void}} options
 *   `smallest` and `largest` limit the scale at which the drawing opens. `onView` is also told of each scroll,
 *   with the left, top, right and bottom of the part that is in view or nearly so.
 */
function zoomBox(drawing, { name, smallest, largest = 1.15, onScale, onView }) {
  const box = html("div", { class: "viewport", tabindex: 0, role: "group", "aria-label": name }, [drawing]);
  let [width, height, zoom, scale] = [1, 1, 1, 1];
  let [tallest, frame] = [0, 0];

  const tellView = () => {
    const [x, y] = centre();
    const [across, down] = [box.clientWidth, box.clientHeight].map((pixels) => (pixels / 2 + 60) / scale);
    onView?.(scale, [
      Math.max(0, x - across),
      Math.max(0, y - down),
      Math.min(width, x + across),
      Math.min(height, y + down),
    ]);
  };
  box.addEventListener("scroll", () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(tellView);
  });

  const resize = () => {
    const room = 0.72 * innerHeight;
    const fit = Math.max(smallest, Math.min(largest, (box.offsetWidth - 4) / width, room / height));
    // The box may grow as the reader steps, but does not jump back.
    tallest = Math.min(room, Math.max(tallest, height * fit));
    box.style.height = `${Math.max(tallest, 60) + 18}px`;
    scale = zoom * fit;
    drawing.style.width = `${width * scale}px`;
    drawing.style.height = `${height * scale}px`;
    onScale?.(scale);
    tellView();
  };

  /** The point of the drawing that is in the middle of the box. */
  const centre = () => [
    width * scale <= box.clientWidth ? width / 2 : (box.scrollLeft + box.clientWidth / 2) / scale,
    height * scale <= box.clientHeight ? height / 2 : (box.scrollTop + box.clientHeight / 2) / scale,
  ];

  const zoomBy = (/** @type {number} */ factor) => {
    const [x, y] = centre();
    zoom = Math.max(0.1, Math.min(MOST_ZOOM, zoom * factor));
    resize();
    box.scrollTo(x * scale - box.clientWidth / 2, y * scale - box.clientHeight / 2);
  };

  addEventListener("resize", resize);
  const buttons = [
    button("−", "Zoom out", () => zoomBy(1 / ZOOM_STEP)),
    button("+", "Zoom in", () => zoomBy(ZOOM_STEP)),
  ];
  return {
    box,
    tools: html("div", { class: "tools" }, buttons),
    /** Sets the size of the drawing, in its own units. @type {(across: number, down: number) => void} */
    setSize(across, down) {
      [width, height] = [across, down];
      if (drawing instanceof SVGElement) drawing.setAttribute("viewBox", `0 0 ${width} ${height}`);
      resize();
    },
    /** Scrolls to a point, unless it is well within view. @type {(x: number, y: number) => void} */
    reveal(x, y) {
      const [left, top] = [x * scale - box.scrollLeft, y * scale - box.scrollTop];
      if (left < 80 || left > box.clientWidth - 80) box.scrollLeft = x * scale - box.clientWidth / 2;
      if (top < 40 || top > box.clientHeight - 60) box.scrollTop = y * scale - box.clientHeight * 0.7;
    },
  };
}
