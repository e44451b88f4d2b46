// Draws the pictures in docs/pictures. docs/redraw runs this.
import { join } from "node:path";
import { browser, drawnPage, open, report, root } from "./browser.js";

const teaching = "teaching --words samples/words.txt --letters 4";
const map = "gerrymandering samples/gerrymandering.txt";

/** A name, a page, and the first and last element to show. @type {[string, string, string, string][]} */
const PICTURES = [
  ["iowa", report("districts --graph samples/iowa-2020.json --districts 4 --tolerance 0.5%"), "h1", "figure.network"],
  ["queens", drawnPage("queens", "6"), "h1", "figure.tree"],
  ["teaching", report(teaching), "h1", "figure.tree"],
  ["growth", report(map), "h1", "figure.tree"],
  ["merging", report(`${map} --count`), ".totals", "figure.network:has(.player)"],
  ["fire", report("fire samples/fire.txt"), "h1", "figure.grid"],
  ["rooms", drawnPage("rooms"), "h1", "figure.grid"],
];

for (const [name, file, first, last] of PICTURES) {
  const { page } = await open(file, { viewport: { width: 1100, height: 1000 } });
  const [top, bottom] = await Promise.all([first, last].map((part) => page.locator(part).first().boundingBox()));
  if (!top || !bottom) throw new Error(`the page for ${name} has no ${first} or no ${last}`);
  const clip = { x: 0, y: top.y - 8, width: 1100, height: bottom.y + bottom.height - top.y + 14 };
  await page.screenshot({ path: join(root, "docs", "pictures", `${name}.png`), fullPage: true, clip });
}
await browser.close();
