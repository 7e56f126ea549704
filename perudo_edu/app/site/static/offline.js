// The page's side of service-worker.js: starts it, and says whether the site works with no network.

const RETRY_MS = 30_000;
const NEWS_MS = 6000;

const root = new URL("..", import.meta.url).href;
const script = `${root}service-worker.js`;
const notice = document.querySelector(".pe-offline");
const { version } = notice.dataset;
const workers = navigator.serviceWorker;
let complete = false;
let replaced = false;
let shown, retry;

function show(state, share = 0) {
  for (const line of notice.children) line.hidden = line.dataset.state !== state;
  notice.querySelector("progress").value = share;
  if (state !== shown && (state === "updated" || (state === "ready" && shown === "saving"))) {
    notice.classList.add("pe-news");
    setTimeout(() => notice.classList.remove("pe-news"), NEWS_MS);
  }
  shown = state;
}

// The closest registration may be that of another site, further up on the same host.
async function registration() {
  const closest = await workers.getRegistration(root);
  return closest?.scope === root ? closest : null;
}

async function ask(fetched = {}) {
  (await registration())?.active?.postMessage({ version, complete, fetched });
}

// Look for a newer site too. The browser may also have dropped the worker since the last time.
async function check() {
  const known = await registration();
  ask();
  if (known) known.update().catch(() => {}); // with no network there is no news
  else await workers.register(script);
}

function hear({ data }) {
  show(replaced && data.version !== version ? "updated" : data.state, data.share);
  clearTimeout(retry);
  if (complete && !["ready", "full"].includes(data.state)) retry = setTimeout(recheck, RETRY_MS);
}

function recheck() {
  if (!document.hidden) check().catch(() => show("interrupted"));
}

async function start() {
  const first = (await registration())?.active;
  const claimed = new Promise((resolve) => {
    const look = () => workers.controller?.scriptURL === script && resolve();
    workers.addEventListener("controllerchange", look);
    look();
  });
  workers.addEventListener("controllerchange", () => {
    replaced = workers.controller !== first;
    ask();
  });
  workers.onmessage = hear;
  addEventListener("online", recheck);
  document.addEventListener("visibilitychange", recheck);
  await check();
  await claimed;
}

notice.querySelector("button").onclick = () => location.reload();
const begin = () => start().catch(() => show(isSecureContext ? "unable" : "insecure"));
// A new worker would only slow down the Python that is starting, so it comes after that.
let started = workers?.controller || !document.getElementById("pe-plan") ? begin() : null;

// `fetched` has the files that Python started from, by their address. The worker may not have been
// there to see them arrive, and they should not be fetched again.
export async function keepTheRest(fetched) {
  await (started ??= begin());
  if (!workers) return;
  complete = true;
  ask(fetched).catch(() => show("unable"));
  // Asked of an installed app only, because Firefox puts the question to the reader.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist();
}
