// Maps with many units or many districts, and the annealing that divides them.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { browser, open, report } from "./browser.js";
import { blockGroups } from "./inputs.js";

after(() => browser.close());

const PHONE = { viewport: { width: 390, height: 800 }, colorScheme: "dark" };

/** The report of a map that is too wide for a proof. */
const annealed = (graph, districts, tolerance = "20%") =>
  report(
    `districts --graph - --districts ${districts} --tolerance ${tolerance} --method anneal --steps 8000000`,
    JSON.stringify(graph),
  );
const unplaced = ({ nodes, edges }) => ({ nodes: nodes.map(({ id, population }) => ({ id, population })), edges });
const numbers = async (page) => (await page.locator(".network .number").allTextContents()).map(Number);

async function zoomIn(page, times) {
  while (times-- > 0) await page.locator("figure.network").getByLabel("Zoom in").click();
}

/** Each unit's district, from the table. */
const districtsOf = async (page) =>
  new Map(
    await page
      .locator(".list tbody tr")
      .evaluateAll((rows) => rows.map((row) => [...row.cells].slice(-3, -1).map((cell) => cell.textContent))),
  );

test("30,000 units fit a page, with a number on each district", async () => {
  const graph = blockGroups(173);
  for (const map of [graph, unplaced(graph)]) {
    const file = annealed(map, 16);
    assert.ok(statSync(file).size <= 5e6);
    const { page, problems } = await open(file);
    const text = await page.locator("main").innerText();
    assert.doesNotMatch(text, /left out|are drawn/);
    assert.equal(/layout is invented/.test(text), map !== graph);
    assert.equal((await districtsOf(page)).size, graph.nodes.length);
    assert.deepEqual(
      await numbers(page),
      Array.from({ length: 16 }, (_, at) => at + 1),
    );
    assert.equal(await page.locator(".specks").count(), 0);
    await zoomIn(page, 9);
    await page.locator(".network .names text").first().waitFor();
    assert.ok((await page.locator(".specks").count()) > 0);
    assert.deepEqual(problems, []);
    await page.close();
  }
});

test("a larger map with long names still fits, and says what it leaves out", async () => {
  const graph = blockGroups(180);
  for (const node of graph.nodes) node.name = `${node.id} ${"<long>".repeat(20)}`;
  const file = annealed(graph, 4);
  assert.ok(statSync(file).size <= 5e6);
  const { page, problems } = await open(file);
  assert.match(await page.locator("main").innerText(), /Only 30,000 of 32,400 nodes[^]*more are left out/);
  assert.deepEqual(problems, []);
});

test("of 500 districts, neighbours differ in colour, and each can be found", async () => {
  const graph = blockGroups(70);
  const { page, problems } = await open(annealed(graph, 500, "50%"), PHONE);
  const districts = await districtsOf(page);
  const colors = await page
    .locator(".network .legend .dot")
    .evaluateAll((dots) => dots.map((dot) => getComputedStyle(dot).fill));
  assert.equal(colors.length, 500);
  for (const { source, target } of graph.edges) {
    const [a, b] = [source, target].map((id) => districts.get(id) - 1);
    assert.equal(colors[a] === colors[b], a === b);
  }
  await page.getByLabel("Find on the map").selectOption("District 317");
  assert.equal((await numbers(page))[0], 317);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ exclude: ["tbody", ".map > *"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual([...serious.map(({ id }) => id), ...problems], []);
});

test("a number stands on its district, and the table shows that district alone", async () => {
  const { page } = await open(annealed(blockGroups(), 12));
  const districts = await districtsOf(page);
  for (const number of await page.locator(".network .number").all()) {
    const { x, y, width, height } = await number.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    const [id] = (await page.locator(".network .map title").textContent()).split(" ");
    assert.equal(districts.get(id), await number.textContent());
  }

  const shown = () => page.locator(".list tbody tr:not([hidden]) td:nth-child(3)").allTextContents();
  const before = (await shown()).length;
  await page.getByRole("group", { name: "The plan" }).press("End");
  await page.locator(".list tbody tr").nth(before).waitFor();
  await page.getByLabel("District", { exact: true }).selectOption("District 1");
  assert.deepEqual(
    await shown(),
    [...districts.values()].filter((district) => district === "1"),
  );
});

test("the chart explains its score, and marks the printed plan", async () => {
  const { page } = await open(annealed(blockGroups(), 4, "1%"));
  const [cut] = (await page.locator(".answer").textContent()).match(/\d+/);
  const text = await page.locator("figure.local").innerText();
  assert.match(text, new RegExp(`the answer: ${cut}\\s[^]*plus fines[^]*starts afresh`));
  assert.doesNotMatch(text, /best score|, best \d/);
  assert.doesNotMatch(await page.locator("main").innerText(), /Run 2|finished/);
  const line = await page.locator(".chart .of-answer").evaluate((path) => path.getBBox().y);
  const tick = await page.locator(".chart").getByText(cut, { exact: true }).getAttribute("y");
  assert.ok(Math.abs(tick - 4 - line) < 0.01);
  assert.match(await page.locator(".chart .of-peaks").getAttribute("d"), /V/);
});

test("dots do not grow with the zoom", async () => {
  const { page } = await open(report("gerrymandering --graph samples/montana-2020.json"));
  const width = async () => (await page.locator(".network .map .dot").first().boundingBox()).width;
  await zoomIn(page, 2);
  const before = await width();
  await zoomIn(page, 4);
  assert.ok(Math.abs((await width()) - before) < 0.5 && before < 15);
});

test("a tree calls units by their ids where names repeat", () => {
  const graph = JSON.stringify(blockGroups(4));
  for (const task of ["gerrymandering", "districts --districts 2 --tolerance 20%"]) {
    for (const method of ["tuned", "textbook"]) {
      const html = readFileSync(report(`${task} --graph - --method ${method}`, graph), "utf8");
      const search = html.slice(html.lastIndexOf("<figure>", html.lastIndexOf('"view":"tree"')));
      assert.match(search, /0503100000\d\d/);
      assert.doesNotMatch(html.slice(html.indexOf("The search")), /Block Group/);
    }
  }
});
