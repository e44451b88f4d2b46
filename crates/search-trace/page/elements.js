// Builds elements. Text always goes in as text nodes, so a label can never become markup.
/* exported fill, html, svg, button, grouped, counted, guide, legend, swatch */
"use strict";

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children = []) {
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

/** @type {(text: string, name: string, action: () => void) => HTMLButtonElement} */
function button(text, name, action) {
  const element = html("button", name ? { "aria-label": name, title: name } : {}, [text]);
  element.addEventListener("click", action);
  return element;
}

/**
 * A number with commas between the thousands. Any other text stays as it is.
 * @param {number | string} number
 */
function grouped(number) {
  return /^-?\d+$/.test(String(number)) ? BigInt(number).toLocaleString("en-US") : String(number);
}

/** A number with a noun that takes an s in the plural. @type {(number: number, noun: string) => string} */
function counted(number, noun) {
  return `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string} text How to read a picture. */
function guide(text) {
  return html("p", { class: "guide" }, [text]);
}

/** @param {string} color The name of a CSS variable. */
function swatch(color) {
  return svg("rect", { class: "swatch", x: -7, y: -7, width: 14, height: 14, rx: 3, style: `fill: var(${color})` });
}

/** @param {[SVGElement, string][]} entries A mark and its meaning. */
function legend(entries) {
  const item = (/** @type {[SVGElement, string]} */ [mark, meaning]) =>
    html("li", {}, [svg("svg", { viewBox: "-11 -11 22 22", "aria-hidden": "true" }, [mark]), meaning]);
  return html("ul", { class: "legend" }, entries.map(item));
}
