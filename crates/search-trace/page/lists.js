// Gives a long list or table a search box, and folds its long cells.
/* global html, grouped */
/* exported addSearch */
"use strict";

/** A list that is shorter than this is taken in at a glance. */
const FEWEST_TO_SEARCH = 30;

/** A cell with more characters than this shows only its beginning, until it is opened. */
const LONGEST_CELL = 200;

/** @param {HTMLTableCellElement} cell */
function foldIfLong(cell) {
  const text = cell.textContent ?? "";
  const cut = text.indexOf(" ", LONGEST_CELL / 2);
  if (text.length <= LONGEST_CELL || cut < 0) return;
  cell.replaceChildren(html("details", {}, [html("summary", {}, [text.slice(0, cut)]), text.slice(cut)]));
}

/** @param {Element} list */
function addSearch(list) {
  const items = /** @type {HTMLElement[]} */ ([...list.querySelectorAll("li, tbody tr")]);
  if (items.length < FEWEST_TO_SEARCH && (list.textContent ?? "").length < 20 * FEWEST_TO_SEARCH) return;
  list.querySelectorAll("td").forEach(foldIfLong);
  const name = `Search: ${list.getAttribute("aria-label")}`;
  const box = html("input", { type: "search", placeholder: "Search", "aria-label": name });
  const count = html("span", { class: "note", role: "status" }, [`${grouped(items.length)} in all`]);
  const textOf = (/** @type {HTMLElement} */ item) => [...item.childNodes].map((part) => part.textContent).join("\n");
  box.addEventListener("input", () => {
    const wanted = box.value.trim().toLowerCase().normalize();
    for (const item of items) item.hidden = !textOf(item).toLowerCase().includes(wanted);
    for (const folded of list.querySelectorAll("details")) folded.open = wanted !== "";
    count.textContent = `${grouped(items.filter((item) => !item.hidden).length)} of ${grouped(items.length)}`;
  });
  list.before(html("p", { class: "search" }, [box, count]));
}
