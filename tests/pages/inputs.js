// Large inputs that have the shape of real ones.

/** The same numbers below `limit` every time. @param {number} seed */
function dice(seed) {
  return (/** @type {number} */ limit) => (seed = (seed * 48271) % 2147483647) % limit;
}

/** Units in a square, under only seven names, as a census has them. */
export function blockGroups(side = 48) {
  const roll = dice(1);
  const nodes = Array.from({ length: side * side }, (_, at) => ({
    id: `0${50310000000 + at}`,
    name: `Block Group ${1 + (at % 7)}`,
    population: 400 + roll(2000),
    x: at % side,
    y: Math.floor(at / side),
  }));
  const edges = nodes.flatMap(({ id, x }, at) =>
    [x + 1 < side ? nodes[at + 1] : undefined, nodes[at + side]].flatMap((next) =>
      next ? [{ source: id, target: next.id }] : [],
    ),
  );
  return { nodes, edges };
}

/** Every word of `length` of these letters. @type {(letters: string, length: number) => string[]} */
export function allWords(letters, length) {
  return length === 0
    ? [""]
    : allWords(letters, length - 1).flatMap((word) => [...letters].map((letter) => word + letter));
}

/** Short words of Korean syllables, of which a few are common and most are rare. */
export function syllables() {
  const roll = dice(7);
  const syllable = () => String.fromCodePoint(0xac00 + roll(1 + roll(150)));
  return Array.from({ length: 1500 }, () => Array.from({ length: 2 + roll(2) }, syllable).join("")).join("\n");
}

/** A square maze whose symbols `cell` gives. @type {(side: number, cell: (row: number, column: number) => string) => string} */
export function maze(side, cell) {
  const row = (/** @type {number} */ y) => Array.from({ length: side }, (_, x) => cell(y, x)).join("");
  return `${side} ${side}\n${Array.from({ length: side }, (_, y) => row(y)).join("\n")}`;
}
