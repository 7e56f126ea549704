// How a widget of ours starts. Every widget carries this file, before widget.js or chart.js.
/* exported start */

// The runtime is on the page already, or comes from the kernel once that has run its cells.
async function loadRuntime(model) {
  if (globalThis.perudoEdu) return;
  const { script, stylesheet } = await new Promise((resolve) => {
    model.on("msg:custom", (message) => message.script && resolve(message));
    model.send({ need: "runtime" });
  });
  if (globalThis.perudoEdu) return; // another widget's answer came first
  document.head.append(
    Object.assign(document.createElement("style"), { textContent: stylesheet }),
    Object.assign(document.createElement("script"), { textContent: script }),
  );
}

// anywidget gives a widget's script 2 s to load. If a slow computer needs longer, the widget is
// still drawn, but every message from Python fails from then on. This passes them to ipywidgets'
// own handler, and asks for the state that was missed.
async function listenAfterSlowStart(widget) {
  try {
    await widget._handle_comm_msg({ content: { data: {} } });
  } catch {
    const anyModel = Object.getPrototypeOf(widget);
    widget.comm.on_msg(Object.getPrototypeOf(anyModel)._handle_comm_msg.bind(widget));
    widget.comm.send({ method: "request_state" });
  }
}

// Run All selects a notebook's last cell and scrolls there. In the course that cell only holds the
// links onward, so if it is selected when the notebook's first widget starts, the reader is taken
// back to the top. A later widget may start just as she gets to the end by Shift+Enter.
function returnToTop(widget) {
  const { context } = widget.widget_manager;
  if (!context || !decodeURIComponent(location.href).includes(context.path)) return;
  const last = context.model.cells.length - 1;
  const selected = document.querySelectorAll(`.jp-mod-active[data-windowed-list-index="${last}"]`);
  const notebook = [...selected].find((cell) => cell.checkVisibility?.() ?? true)?.closest(".jp-Notebook");
  if (!notebook) return;
  const cells = [...context.model.cells].map((cell) => JSON.stringify(cell));
  const first = cells.findIndex((cell) => cell.includes("application/vnd.jupyter.widget-view"));
  // Shift+Enter in the cell above the links selects them too.
  if (!cells[last].includes("pe-onward") || first === last - 1 || !cells[first]?.includes(widget.model_id)) return;
  notebook.querySelector(".jp-WindowedPanel-outer").scrollTop = 0;
  requestAnimationFrame(() => notebook.querySelector('[data-windowed-list-index="0"]')?.focus({ preventScroll: true }));
}

// ipywidgets' own model, if the host has one to give. Our Voilà template, for one, has not.
async function ipywidgetOf(model) {
  try {
    return await model.widget_manager.get_model(model.get("_widget_id"));
  } catch {
    return null;
  }
}

// Whether the runtime is there. If there is no kernel to ask, as in an HTML export, `el` says so.
async function start(model, el) {
  const widget = await ipywidgetOf(model);
  if (widget && !widget.comm) {
    el.textContent = model.get("_without_python");
    return false;
  }
  // These reach into anywidget and JupyterLab. If a release changes either, the widget still starts.
  for (const step of widget ? [listenAfterSlowStart, returnToTop] : []) {
    try {
      await step(widget);
    } catch (error) {
      console.warn(error);
    }
  }
  await loadRuntime(model);
  return true;
}
