// Python, off the page's thread. The first message says what to load and which slots to open.
// Each later one is a panel's.

const fail = (error) => postMessage({ failed: String(error) });
globalThis.perudoBusy = (busy) => postMessage({ busy });

// The large files by their address, for the service worker to store once Python has started.
const fetched = {};

// Pyodide fetches its own files, so this is the one place to count their bytes, to keep them, and
// to notice a failure, which it would only log.
function watchDownloads(sizes, root) {
  const plainFetch = fetch;
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = 0;

  async function follow(address, { body, headers }) {
    const reader = body.getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      arrived += part.value.length;
      postMessage({ share: arrived / total });
    }
    fetched[address] = new Blob(parts, { type: headers.get("content-type") ?? "" });
  }

  globalThis.fetch = async (url, options) => {
    try {
      const response = await plainFetch(url, options);
      if (!response.ok) fail(`${response.status} ${url}`);
      const address = String(url).slice(root.length);
      if (address in sizes) follow(address, response.clone()).catch(fail);
      return response;
    } catch (error) {
      fail(error);
      throw error;
    }
  };
}

// The bytes of each file, by its path. python.py describes the form.
async function fetchLibrary(address) {
  const { body } = await fetch(address);
  const bytes = new Uint8Array(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  const files = new Map();
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    files.set(path, bytes.subarray(start, start + size));
    start += size;
  }
  return files;
}

async function fetchPython(root, python) {
  const { loadPyodide } = await import(root + python.pyodide);
  return loadPyodide({
    indexURL: new URL(".", root + python.pyodide).href,
    lockFileURL: root + python.lock,
    stdLibURL: root + python.stdlib,
    env: python.env,
  });
}

async function start({ root, python, slots }) {
  watchDownloads(python.sizes, root);
  const [library, pyodide] = await Promise.all([fetchLibrary(root + python.library), fetchPython(root, python)]);
  const packages = pyodide.pyimport("site").getsitepackages()[0];
  for (const folder of new Set([...library.keys()].map(pyodide.PATH.dirname))) pyodide.FS.mkdirTree(`${packages}/${folder}`);
  for (const [path, bytes] of library) pyodide.FS.writeFile(`${packages}/${path}`, bytes, { canOwn: true });
  return pyodide.pyimport("perudo_edu.app.site.browser.runner").Runner(slots, (json) => postMessage(JSON.parse(json)));
}

async function openAll(runner, cells) {
  for (const cell of cells) {
    runner.open(cell);
    await new Promise((resolve) => setTimeout(resolve)); // the panels so far may answer
  }
  postMessage({ busy: false, fetched });
}

onmessage = ({ data: plan }) => {
  const started = start(plan);
  onmessage = ({ data }) => started.then((runner) => runner.deliver(data.cell, data.message)).catch(fail);
  started.then((runner) => openAll(runner, plan.cells)).catch(fail);
};
