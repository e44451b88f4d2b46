// The picture of a local search.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { browser, drawnPage, open } from "./browser.js";

after(() => browser.close());

/** The page of `draw annealing`, with `edit` applied to the data of each picture. */
function editedPage(edit) {
  const file = drawnPage("annealing");
  const text = readFileSync(file, "utf8").replace(/(?<=application\/json">).*?(?=<\/script>)/g, (json) => {
    const data = JSON.parse(json);
    edit(data);
    return JSON.stringify(data).replaceAll("<", "\\u003c");
  });
  writeFileSync(file, text);
  return file;
}

const heightOf = async (figure, line) => Number(await figure.locator(`.chart circle.${line}`).getAttribute("cy"));

test("climbing and annealing are both open, on one scale", async () => {
  const { page } = await open(drawnPage("annealing"));
  const [climbing, annealing] = await page.locator("figure.local").all();
  assert.match(await climbing.innerText(), /never made[^]*best \d+, temperature 0\.[^]*best of run 2: \d+/);
  assert.match(await annealing.innerText(), /hotter[^]*best \d+[^]*best of run 1: \d+/);
  const rival = await annealing.locator(".chart .of-rival").evaluate((line) => line.getBBox().y);
  assert.ok(Math.abs(rival - (await heightOf(climbing, "of-best"))) < 0.01);
  assert.ok(rival < (await heightOf(annealing, "of-best")));
});

test("the tour and the temperature follow the step, on a phone too", async () => {
  const { page } = await open(drawnPage("annealing"), { viewport: { width: 390, height: 800 } });
  const figure = page.locator("figure.local").last();
  const tour = figure.locator(".state pre");
  const dots = async () => (await tour.textContent()).replace(/[\u2800\n]/g, "").length;
  const [cold, few] = [await heightOf(figure, "of-temperature"), await dots()];
  await figure.getByRole("slider").fill("20");
  assert.ok((await heightOf(figure, "of-temperature")) < cold);
  assert.ok((await dots()) > few + 20);
  const lines = await tour.evaluate((pre) => pre.clientHeight / parseFloat(getComputedStyle(pre).lineHeight));
  assert.equal(Math.round(lines), 9);
});

test("a drawing and a unit show as text", async () => {
  const markup = "</script><b>&amp;";
  const file = editedPage((data) => {
    data.unit = markup;
    for (const moment of data.moments) moment.drawing = markup;
  });
  const { page, problems } = await open(file);
  assert.equal(await page.locator(".state pre").last().textContent(), markup);
  assert.equal(await page.locator(".chart .heading").first().textContent(), `score, in ${markup} (best end magnified)`);
  assert.equal(await page.locator("b").count(), 0);
  assert.deepEqual(problems, []);
});

for (const [name, scores, ending] of [
  ["one moment", [5], /score 5,/],
  ["no finite number", [null, null], /score not finite/],
  ["an infinite start", [null, 3, 0.125], /score 0\.125,/],
  ["large penalties", [1e9, 40, 0], /score 0,[^]*log scale/],
  ["the widest range", [1.7e308, -1.7e308], /score -1\.7E308,/],
]) {
  test(`${name}: the chart has a place for every number`, async () => {
    const file = editedPage((data) => {
      const finite = scores.filter((score) => score !== null);
      data.range = finite.length > 0 ? [Math.min(...finite), Math.max(...finite)] : [0, 0];
      data.rivals = [];
      data.moments = scores.map((score, at) => {
        return { steps: at + 1, round: 1, score, best: score, temperature: score && Math.abs(score), drawing: null };
      });
    });
    const { page, problems } = await open(file);
    const figure = page.locator("figure.local").last();
    assert.match(await figure.textContent(), ending);
    assert.doesNotMatch(await figure.innerHTML(), /NaN|Infinity|class="state"/);
    assert.deepEqual(problems, []);
  });
}
