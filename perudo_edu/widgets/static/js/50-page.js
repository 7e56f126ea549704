// What belongs to the page rather than to one widget: its address, links, large type.

// Any page but ours or Voilà's is an editor's: JupyterLab, Notebook 7, VS Code.
const inLab = () => !document.body.matches(".pe-page, [data-voila]");
let addressTimer;
let pendingQuery = {};

// The address is a link only until the page has taken it. From then on it is a copy of the stored
// state, and may be behind it: after a reload, after Back or Forward, or in another language.
const isLinkTaken = () => Boolean(history.state?.linkTaken);

function markLinkTaken() {
  if (!isLinkTaken()) history.replaceState({ ...history.state, linkTaken: true }, "");
  store("tab", "link-taken", location.pathname);
}

// A reload that meets a change of the address loses the history's mark, so the tab has one too.
const isReloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
if (isReloaded && load("tab", "link-taken") === location.pathname) markLinkTaken();
else store("tab", "link-taken", null);

// The language switch hands the mark on to the page that it opens.
if (load("tab", "address") === location.search) markLinkTaken();
store("tab", "address", null);
const openedByLink = !isLinkTaken();

// Browsers limit how often the address may change, so a dragged slider is written at intervals.
function writeAddress(query) {
  markLinkTaken();
  pendingQuery = { ...pendingQuery, ...query };
  addressTimer ??= setTimeout(flushAddress, 350);
}

function flushAddress() {
  clearTimeout(addressTimer);
  addressTimer = undefined;
  const url = new URL(location);
  for (const [name, value] of Object.entries(pendingQuery)) url.searchParams.set(name, value);
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}

// What the address asks of a widget. `stored` is its state in the browser, or null. Once the link
// is taken, that is only what the widget does not store, such as which homework this tab shows.
function askedQuery(stored) {
  if (inLab()) return "";
  if (openedByLink || !stored) return location.search;
  return unstoredQuery(stored, location.search);
}

function unstoredQuery(stored, query) {
  const isStored = (name) => Object.hasOwn(stored.state ?? {}, name.toLowerCase());
  const asked = [...new URLSearchParams(query)];
  return new URLSearchParams(asked.filter(([name]) => !isStored(name))).toString();
}

function setLargeType(on) {
  document.documentElement.classList.toggle("pe-large", on);
  store("tab", "large-type", on || null);
}

function onPageClick(event) {
  const target = event.target.closest?.("a, [data-forget]");
  if (!target) return;
  if (target.dataset.forget) {
    askFirst(target, target.dataset.forget, target.dataset.cancel).then((yes) => yes && forgetEverything());
  } else if (target.matches(".pe-large-type")) {
    event.preventDefault();
    event.stopPropagation();
    setLargeType(!document.documentElement.classList.contains("pe-large"));
  } else if (inLab()) {
    if (target.matches('.pe-panel a[href$=".ipynb"]:not([href*="//"])') && openInTab(target)) event.preventDefault();
  } else if (target.matches(".pe-language")) {
    flushAddress();
    const query = new URLSearchParams(location.search);
    for (const [name, value] of new URLSearchParams(target.search)) query.set(name, value);
    target.search = query;
    if (location.hash === "#all") target.hash = "all";
    if (isLinkTaken()) store("tab", "address", target.search);
  }
}

// JupyterLab takes arrows and Enter as notebook commands, unless the focused element itself says no.
function keepKey({ target, shiftKey, ctrlKey, metaKey }) {
  if (!target.closest?.(".pe-panel")) return;
  target.toggleAttribute("data-lm-suppress-shortcuts", !(shiftKey || ctrlKey || metaKey));
}

addEventListener("keydown", keepKey, true);
document.addEventListener("click", onPageClick, true);
document.addEventListener("DOMContentLoaded", showProgress);
for (const name of ["pageshow", "storage", "pe-task-solved"]) addEventListener(name, showProgress);
// A page that Back brings up from memory would store its old state over the newer one.
addEventListener("pageshow", ({ persisted }) => persisted && isLinkTaken() && location.reload());
setLargeType(Boolean(load("tab", "large-type")));
