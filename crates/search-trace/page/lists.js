// Gives a long list or table a search box and perhaps a menu, and folds its long cells.
/* global html, grouped */
/* exported addSearch */
"use strict";

/** A list that is shorter than this is taken in at a glance. */
const FEWEST_TO_SEARCH = 30;

/** A cell with more characters than this shows only its beginning, until it is opened. */
const LONGEST_CELL = 200;

/** A browser lays out this many entries at once. The next ones follow as the reader scrolls. */
const BATCH = 500;

/** A menu of the values in a column. @type {(heading: HTMLTableCellElement, values: string[]) => HTMLSelectElement} */
function menuOf(heading, values) {
  const name = heading.textContent ?? "";
  const sorted = [...new Set(values)].sort(new Intl.Collator("en", { numeric: true }).compare);
  const options = sorted.map((value) => html("option", { value }, [`${name} ${value}`]));
  return html("select", { "aria-label": name }, [html("option", {}, ["All"]), ...options]);
}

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
  const heading = /** @type {HTMLTableCellElement | null} */ (list.querySelector("th.menu"));
  const values = heading ? items.map((row) => row.children[heading.cellIndex].textContent ?? "") : [];
  const menu = heading && menuOf(heading, values);

  let [found, shown] = [items, 0];
  const showMore = () => {
    for (const item of found.slice(shown, (shown += BATCH))) item.hidden = false;
  };
  const showFirst = () => {
    for (const item of items) item.hidden ||= true;
    shown = 0;
    showMore();
  };
  const filter = () => {
    const wanted = box.value.trim().toLowerCase().normalize();
    const isChosen = (/** @type {number} */ at) => !menu?.selectedIndex || values[at] === menu.value;
    found = items.filter((item, at) => isChosen(at) && textOf(item).toLowerCase().includes(wanted));
    showFirst();
    list.scrollTop = 0;
    for (const folded of list.querySelectorAll("details")) folded.open = wanted !== "";
    count.textContent = `${grouped(found.length)} of ${grouped(items.length)}`;
  };
  box.addEventListener("input", filter);
  menu?.addEventListener("change", filter);
  list.addEventListener("scroll", () => {
    if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight) showMore();
  });
  showFirst();
  list.classList.add("batched");
  list.before(html("p", { class: "search" }, [box, ...(menu ? [menu] : []), count]));
}
