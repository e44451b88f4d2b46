// Unpacks a grid's numbers, and turns colours into pixels.
/* exported unpack, pixel */
"use strict";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/**
 * The reverse of `encode` in grid.rs.
 * @param {string | null} text
 * @param {number} count
 */
function unpack(text, count) {
  const [numbers, packed] = [new Uint32Array(count), text ?? ""];
  let at = 0;
  const nextCode = () => {
    for (let code = 0, weight = 1; ; weight *= 32) {
      const digit = DIGITS.indexOf(packed[at++]);
      code += (digit % 32) * weight;
      if (digit < 32) return code;
    }
  };
  for (let filled = 0, base = 0; at < packed.length;) {
    const code = nextCode();
    if (code === 1) numbers.fill(numbers[filled - 1], filled, (filled += nextCode()));
    else numbers[filled++] = code && (base += code % 2 ? (1 - code) / 2 : code / 2 - 1);
  }
  return numbers;
}

/** A CSS colour as the four bytes of a pixel, mixed with a share of another. */
function pixel(/** @type {string} */ name, other = name, share = 0) {
  const style = getComputedStyle(document.documentElement);
  const channel = (/** @type {string} */ color, /** @type {number} */ at) =>
    parseInt(
      style
        .getPropertyValue(color)
        .trim()
        .slice(at, at + 2),
      16,
    );
  const bytes = [1, 3, 5].map((at) => channel(name, at) * (1 - share) + channel(other, at) * share);
  return new Uint32Array(Uint8Array.from([...bytes, 255]).buffer)[0];
}
