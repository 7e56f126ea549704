// A long table opens at the row that matters: data-middle-row is its place in the table's body.
/* exported centreRows */

const centredOn = new WeakMap();

// It scrolls only when another row matters, so that the reader's own scrolling stays.
function centreRows(root) {
  for (const holder of root.querySelectorAll("[data-middle-row]")) {
    const box = holder.querySelector(".pe-scroll");
    const row = box.querySelector("tbody").rows[holder.dataset.middleRow];
    const which = `${holder.dataset.middleRow} ${row.cells[0].textContent}`;
    if (!box.clientHeight || centredOn.get(box) === which) continue;
    centredOn.set(box, which);
    const below = row.getBoundingClientRect().top - box.getBoundingClientRect().top;
    box.scrollTop += below - (box.clientHeight - row.offsetHeight) / 2;
  }
}
