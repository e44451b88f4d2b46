// Gives a long list or table a search box.
/* global html, grouped */
/* exported addSearch */
"use strict";

/** A list that is shorter than this is taken in at a glance. */
const FEWEST_TO_SEARCH = 30;

/** @param {Element} list */
function addSearch(list) {
  const items = /** @type {HTMLElement[]} */ ([...list.querySelectorAll("li, tbody tr")]);
  if (items.length < FEWEST_TO_SEARCH && (list.textContent ?? "").length < 20 * FEWEST_TO_SEARCH) return;
  const name = `Search: ${list.getAttribute("aria-label")}`;
  const box = html("input", { type: "search", placeholder: "Search", "aria-label": name });
  const count = html("span", { class: "note", role: "status" }, [`${grouped(items.length)} in all`]);
  const textOf = (/** @type {HTMLElement} */ item) => [...item.childNodes].map((part) => part.textContent).join("\n");
  box.addEventListener("input", () => {
    const wanted = box.value.trim().toLowerCase().normalize();
    for (const item of items) item.hidden = !textOf(item).toLowerCase().includes(wanted);
    count.textContent = `${grouped(items.filter((item) => !item.hidden).length)} of ${grouped(items.length)}`;
  });
  list.before(html("p", { class: "search" }, [box, count]));
}
