for (const heading of document.querySelectorAll("th")) heading.onclick = () => {
  const body = heading.closest("table").tBodies[0], sign = heading.ariaSort == "ascending" ? -1 : 1;
  const order = (a, b) => a.dataset.value - b.dataset.value || a.textContent.localeCompare(b.textContent, "en", {numeric: true});
  for (const other of heading.parentNode.cells) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  body.append(...[...body.rows].sort((a, b) => sign * order(a.cells[heading.cellIndex], b.cells[heading.cellIndex])));
};
