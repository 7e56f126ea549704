// A button with data-recall tells its action which kinds of exercise the reader has missed elsewhere.
/* global load, shelf, PREFIX */

// Each miss is KIND/ID, so that revision can tell a new one from one that it has dealt with.
function missesIn({ record, misses = {} } = {}) {
  return (record?.missed ?? []).map((kind) => (kind in misses ? `${kind}/${misses[kind]}` : kind));
}

function allMisses() {
  try {
    return Object.keys(shelf("browser"))
      .filter((key) => key.startsWith(PREFIX))
      .sort()
      .flatMap((key) => missesIn(load("browser", key.slice(PREFIX.length))?.state));
  } catch {
    return []; // blocked storage holds nothing
  }
}

function recall({ target }) {
  const button = target.closest?.("button[data-recall]");
  if (button) button.dataset.value = allMisses().join(" ");
}

document.addEventListener("click", recall, true);
