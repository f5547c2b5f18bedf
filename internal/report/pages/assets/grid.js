"use strict";
const pageSize = 100; // also in the style sheet
const grid = document.getElementById("grid");
const body = grid.tBodies[0];
const headings = document.getElementById("headings");
const search = document.getElementById("search");
const filter = document.getElementById("filter");
const showAll = document.getElementById("all");
const rows = [...body.rows];

// The view is kept in the history, so that Back from a student's page returns to it.
const view = { query: "", filter: "", column: -1, descending: false, limit: pageSize, opened: null, ...history.state };

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const keywords = new Map(rows.map((row) => [row, plain(row.dataset.keywords)]));
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

function sorted(chosen) {
  if (view.column < 0) return chosen;
  const sign = view.descending ? -1 : 1;
  if (view.column === 0) {
    return chosen.sort((a, b) => sign * byName(a.cells[0].firstChild.textContent, b.cells[0].firstChild.textContent));
  }
  // No score is not the lowest score: it comes last either way.
  const value = (row) => row.cells[view.column].dataset.value;
  const scored = chosen.filter((row) => value(row) !== "").sort((a, b) => sign * (value(a) - value(b)));
  return scored.concat(chosen.filter((row) => value(row) === ""));
}

function render() {
  const words = plain(view.query).split(/\s+/);
  const chosen = sorted(rows.filter((row) =>
    (!view.filter || row.classList.contains(view.filter)) && words.every((word) => keywords.get(row).includes(word))));
  const shown = chosen.slice(0, view.limit);
  body.replaceChildren(...shown);
  grid.classList.remove("paged");
  for (const row of shown) {
    for (const control of controlsOf(row)) control.tabIndex = -1;
  }
  for (const heading of headings.cells) {
    if (heading.cellIndex === view.column) heading.setAttribute("aria-sort", view.descending ? "descending" : "ascending");
    else heading.removeAttribute("aria-sort");
  }
  setTabStop(tabStop.isConnected ? tabStop : controlsOf(headings)[0]);
  showAll.hidden = shown.length === chosen.length;
  document.getElementById("shown").textContent = countInWords(shown.length, chosen.length);
}

function countInWords(shown, chosen) {
  const everyone = rows.length === 1 ? "1 student" : `${rows.length} students`;
  if (shown < chosen) return `first ${shown} of ${chosen === rows.length ? everyone : chosen + " matches"}`;
  return chosen === rows.length ? everyone : `${chosen} of ${everyone}`;
}

function change(changes) {
  Object.assign(view, changes);
  render();
}

// The grid is one stop for the Tab key, and the arrows move inside it.
const controlsOf = (row) => [...row.querySelectorAll("a, button")];
let tabStop = controlsOf(headings)[0];

function setTabStop(control) {
  tabStop.tabIndex = -1;
  tabStop = control;
  tabStop.tabIndex = 0;
}

function neighbour(control, key) {
  const row = control.closest("tr");
  const along = controlsOf(row);
  const across = { ArrowLeft: along.indexOf(control) - 1, ArrowRight: along.indexOf(control) + 1, Home: 0, End: along.length - 1 }[key];
  if (across !== undefined) return along[across] ?? control;
  const down = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 }[key];
  if (!down) return null;
  const to = (row === headings ? -1 : row.sectionRowIndex) + down;
  if (to >= body.rows.length && !showAll.hidden) change({ limit: view.limit + pageSize });
  const target = body.rows[Math.min(to, body.rows.length - 1)] ?? headings;
  const cell = control.closest("th, td");
  const inTarget = controlsOf(target.cells[cell.cellIndex]);
  return inTarget[controlsOf(cell).indexOf(control)] ?? controlsOf(target)[0];
}

grid.addEventListener("focusin", (event) => setTabStop(event.target));
grid.addEventListener("keydown", (event) => {
  const next = !event.altKey && !event.ctrlKey && !event.metaKey && neighbour(event.target, event.key);
  if (!next) return;
  event.preventDefault();
  next.focus();
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  search.focus();
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link) return;
  const row = link.closest("#grid tr");
  view.opened = row && [rows.indexOf(row), controlsOf(row).indexOf(link)];
  history.replaceState(view, "");
});
headings.addEventListener("click", (event) => {
  const column = event.target.closest("th")?.cellIndex;
  if (column !== undefined) change({ column, descending: column === view.column && !view.descending });
});
search.addEventListener("input", () => change({ query: search.value, limit: pageSize }));
filter.addEventListener("change", () => change({ filter: filter.value, limit: pageSize }));
showAll.addEventListener("click", () => {
  const firstNew = body.rows.length;
  change({ limit: rows.length });
  controlsOf(body.rows[firstNew])[0].focus();
});

if (view.column >= headings.cells.length) view.column = -1; // the report was written anew, for another suite
search.value = view.query;
filter.value = view.filter;
for (const control of controlsOf(headings)) control.tabIndex = -1;
render();
if (view.opened && rows[view.opened[0]]) controlsOf(rows[view.opened[0]])[view.opened[1]]?.focus();
