// A page of the static site: a worker's port carries the messages of all its panels. Those that
// open the same for everyone are drawn at once, and what the reader does to them waits for Python.
/* global perudoPage */
(() => {
  const plan = perudoPage.plan();
  if (!plan) return;
  const root = new URL("..", location).href;
  const indicator = document.querySelector(".pe-starter");
  const [working, failure] = indicator.children;
  const bar = working.querySelector("progress");
  const models = new Map();
  let worker;

  function showBusy(busy) {
    document.body.classList.toggle("pe-starting", busy);
    indicator.hidden = !busy && failure.hidden;
    bar.removeAttribute("value");
  }

  function showFailure(reason) {
    console.error(reason);
    worker?.terminate();
    const protocol = location.protocol === "file:" ? "file" : "http";
    for (const words of failure.querySelectorAll("span")) words.hidden = words.dataset.protocol !== protocol;
    failure.querySelector("button").onclick = () => location.reload();
    [indicator.hidden, working.hidden, failure.hidden] = [false, true, false];
  }

  function mount(cell, state) {
    const send = (message) => worker?.postMessage({ cell, message: JSON.stringify(message) });
    models.set(cell, perudoPage.mount(cell, state, send));
  }

  function receive({ data }) {
    const { cell, setup, view, share, busy, failed, fetched } = data;
    if (failed) showFailure(failed);
    if (busy !== undefined) showBusy(busy);
    if (fetched) import(root + plan.offline).then((offline) => offline.keepTheRest(fetched));
    if (share < 1) bar.value = share;
    if (share >= 1) bar.removeAttribute("value");
    if (models.has(cell)) models.get(cell).show(view);
    else if (view) mount(cell, { setup, view });
  }

  function launch() {
    worker = new Worker(root + plan.worker, { type: "module" });
    worker.onmessage = receive;
    worker.onerror = showFailure;
    worker.postMessage({ root, python: plan.python, cells: plan.cells, slots: plan.slots });
  }

  showBusy(true);
  try {
    launch();
  } catch (error) {
    showFailure(error); // as on file:
  }
  for (const [cell, state] of Object.entries(plan.states)) mount(cell, state);
  // A linked or stored state is drawn only by Python, and its chart should not then wait.
  if (document.querySelector("[data-figure]")) {
    const href = document.querySelector('meta[name="perudo-edu-plotly"]').content;
    document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "script", href }));
  }
})();
