
// On paper the grid becomes several tables, each with the names, the scores and as many columns as fit A4 or Letter.
const columnsOnPaper = 16, firstOnPaper = 3;
const printed = document.getElementById("printed");

function copyRow(row, into, from) {
  const copy = into.insertRow(), cells = [...row.cells];
  for (const cell of [...cells.slice(0, 2), ...cells.slice(from, from + columnsOnPaper)]) {
    const shown = copy.appendChild(document.createElement(cell.tagName));
    shown.className = cell.className;
    shown.appendChild(document.createElement("span")).textContent = cell.dataset.name ?? cell.textContent;
  }
}

addEventListener("beforeprint", () => {
  const chosen = chosenRows();
  printed.replaceChildren(countInWords(chosen.length, chosen.length));
  for (let from = firstOnPaper; from < headings.cells.length; from += columnsOnPaper) {
    const table = printed.appendChild(document.createElement("table"));
    copyRow(headings, table.createTHead(), from);
    const lines = table.createTBody();
    for (const row of [...chosen, ...grid.tFoot.rows]) copyRow(row, lines, from);
  }
});
addEventListener("afterprint", () => printed.replaceChildren());
