// Bring the page in line with new HTML by changing only what differs, so that focus, a drag in
// progress and drawn charts all survive. An element with another data-key is replaced whole.

function sameKind(a, b) {
  if (a.nodeName !== b.nodeName) return false;
  if (a.nodeType !== Node.ELEMENT_NODE) return true;
  const isChart = (node) => node.hasAttribute("data-figure");
  return a.getAttribute("data-key") === b.getAttribute("data-key") && a.type === b.type && isChart(a) === isChart(b);
}

function morphAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    const readersOwn = name === "open" || name === "tabindex";
    if (!readersOwn && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

// isHeld(input, fresh) says that the reader's value is newer than the kernel's.
function morph(parent, source, isHeld) {
  let [nextOld, nextFresh] = [parent.firstChild, source.firstChild];
  while (nextFresh) {
    const old = nextOld;
    const fresh = nextFresh;
    nextOld = old?.nextSibling;
    nextFresh = fresh.nextSibling;
    if (!old) parent.append(fresh);
    else if (!sameKind(old, fresh)) old.replaceWith(fresh);
    else if (old.nodeType !== Node.ELEMENT_NODE) {
      if (old.data !== fresh.data) old.data = fresh.data;
    } else if (old.matches("input, select, textarea")) {
      const held = isHeld(old, fresh) && old.dataset.set === fresh.dataset.set;
      const { value, checked } = held ? old : fresh;
      // A slider keeps its scale for as long as it is being dragged, or is ahead of Python.
      if (old.type === "range" && (held || old.matches(":active"))) [fresh.min, fresh.max] = [old.min, old.max];
      morphAttributes(old, fresh);
      if (old.matches("select")) morph(old, fresh, isHeld);
      if (old.type !== "file" && old.value !== value) old.value = value;
      if (old.type === "checkbox") old.checked = checked;
    } else if (!old.isEqualNode(fresh) || old.querySelector("input, select, textarea")) {
      const figure = old.getAttribute("data-figure");
      morphAttributes(old, fresh);
      if (figure === null) morph(old, fresh, isHeld);
      else if (figure !== fresh.getAttribute("data-figure")) old.querySelector(".pe-still")?.remove();
    }
  }
  while (nextOld) {
    const surplus = nextOld;
    nextOld = surplus.nextSibling;
    surplus.remove();
  }
}
