// Builds elements. Text always goes in as text nodes, so a label can never become markup.
/* exported html, svg, grouped, legend, swatch, zoomBox */
"use strict";

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function html(tag, attributes = {}, children = []) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes = {}, children = []) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {number} number */
function grouped(number) {
  return number.toLocaleString("en-US");
}

/** @param {string} color The name of a CSS variable. */
function swatch(color) {
  return svg("rect", { x: -7, y: -7, width: 14, height: 14, rx: 3, style: `fill: var(${color})` });
}

/** @param {[SVGElement, string][]} entries A mark and its meaning. */
function legend(entries) {
  const item = (/** @type {[SVGElement, string]} */ [mark, meaning]) =>
    html("li", {}, [svg("svg", { viewBox: "-11 -11 22 22", "aria-hidden": "true" }, [mark]), meaning]);
  return html("ul", { class: "legend" }, entries.map(item));
}

/**
 * A box that scrolls and zooms a drawing. At first the drawing fits, unless that makes it too small.
 * @param {number} smallest The least scale at which the drawing can be read.
 */
function zoomBox(smallest) {
  const drawing = svg("svg", { role: "group" });
  const box = html("div", { class: "viewport", tabindex: 0 }, [drawing]);
  let [width, height, zoom, scale] = [1, 1, 1, 1];
  const resize = () => {
    scale = zoom * Math.max(smallest, Math.min(1.15, (box.clientWidth - 2) / width, (0.85 * innerHeight - 2) / height));
    fill(drawing, { viewBox: `0 0 ${width} ${height}`, width: width * scale, height: height * scale }, []);
  };
  const button = (/** @type {string} */ sign, /** @type {string} */ name, /** @type {number} */ factor) => {
    const element = html("button", { "aria-label": name, title: name }, [sign]);
    element.addEventListener("click", () => {
      zoom *= factor;
      resize();
    });
    return element;
  };
  addEventListener("resize", resize);
  return {
    box,
    tools: html("div", { class: "tools" }, [button("−", "Zoom out", 1 / 1.4), button("+", "Zoom in", 1.4)]),
    /** @type {(content: SVGElement[], across: number, down: number) => void} */
    show(content, across, down) {
      [width, height] = [across, down];
      drawing.replaceChildren();
      fill(drawing, {}, content);
      resize();
    },
    /** @type {(x: number, y: number) => void} */
    reveal(x, y) {
      box.scrollTo(x * scale - box.clientWidth / 2, y * scale - box.clientHeight * 0.8);
    },
  };
}
