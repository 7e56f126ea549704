// Python, off the page's thread. The first message says what to load and which slots to open.
// Each later one is a panel's.

const post = (message) => postMessage(JSON.stringify(message));
const fail = (error) => post({ failed: String(error) });
globalThis.perudoBusy = (busy) => post({ busy });

// Pyodide fetches its own files, so this is the one place to count their bytes and to notice a
// failure, which it would only log.
function watchDownloads(sizes, root) {
  const plainFetch = fetch;
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const watched = Object.keys(sizes).map((address) => root + address);
  let arrived = 0;

  async function count(stream) {
    const reader = stream.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      arrived += part.value.length;
      post({ share: arrived / total });
    }
  }

  globalThis.fetch = async (url, options) => {
    try {
      const response = await plainFetch(url, options);
      if (!response.ok) fail(`${response.status} ${url}`);
      if (watched.includes(String(url))) count(response.clone().body).catch(fail);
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
  for (const [path, bytes] of library) {
    pyodide.FS.mkdirTree(pyodide.PATH.dirname(`${packages}/${path}`));
    pyodide.FS.writeFile(`${packages}/${path}`, bytes);
  }
  return pyodide.pyimport("perudo_edu.app.site.browser.runner").Runner(slots, (json) => postMessage(json));
}

async function openAll(runner, cells) {
  for (const cell of cells) {
    runner.open(cell);
    await new Promise((resolve) => setTimeout(resolve)); // the panels so far may answer
  }
  post({ busy: false, started: true });
}

onmessage = ({ data: plan }) => {
  const started = start(plan);
  onmessage = ({ data }) => started.then((runner) => runner.deliver(data.cell, data.message)).catch(fail);
  started.then((runner) => openAll(runner, plan.cells)).catch(fail);
};
