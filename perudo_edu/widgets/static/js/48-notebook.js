// Links from a widget in JupyterLab, Notebook 7 or JupyterLite to other notebooks.
/* exported linkedPath, openInTab, rememberNotebook, serverRoot */

// ipywidgets' manager for each panel. It knows the notebook that the panel is in.
const managers = new WeakMap();
const managerOf = (link) => managers.get(link.closest(".pe-panel"));

function rememberNotebook(root, model) {
  if (model.widget_manager?.context?.path) managers.set(root, model.widget_manager);
}

// Where the Jupyter server's addresses begin, such as "/" or "/user/ada/".
function serverRoot() {
  return JSON.parse(document.getElementById("jupyter-config-data").textContent).baseUrl;
}

// What `link` names, from the server's root folder and written as in an address.
// It is undefined in an editor that does not say which notebook this is.
function linkedPath(link) {
  const notebook = managerOf(link)?.context.path.split("/").map(encodeURIComponent).join("/");
  return notebook && new URL(link.getAttribute("href"), `file:///${notebook}`).pathname.slice(1);
}

// Whether it worked. The editor opens links in Markdown by itself, but not those in a widget, so it
// is given a link to handle as one of its own.
function openInTab(link) {
  const handler = managerOf(link)?.rendermime?.linkHandler;
  if (!handler) return false;
  const handled = document.body.appendChild(document.createElement("a"));
  handler.handleLink(handled, decodeURIComponent(linkedPath(link)));
  handled.click();
  handled.remove();
  return true;
}
