// Our own widgets need only messages to and from the kernel, so a page that has no others talks to
// it directly. That spares a phone the 4 MB of JupyterLab inside Voilà's front end, which still
// takes over for any other widget and typesets the maths.
globalThis.perudoHost = (() => {
  const PROTOCOL = "v1.kernel.websocket.jupyter.org";
  const RETRY_SECONDS = [0.2, 1, 2, 4];
  const SILENCE_SECONDS = 5;
  const SERVER_STOPPED = 424; // from a hub, and so from Binder
  const random = () => crypto.getRandomValues(new BigUint64Array(2)).reduce((s, n) => s + n.toString(16).padStart(16, "0"), "");
  const session = random();
  const models = new Map();
  const unsent = new Set();
  let base, kernel, socket, watchdog, resuming;
  let [failures, silences] = [0, 0];

  // A frame is a count, that many 64-bit offsets, then the channel's name and four JSON parts.
  function pack(texts) {
    const parts = texts.map((text) => new TextEncoder().encode(text));
    const offsets = [8 * (parts.length + 2)];
    for (const part of parts) offsets.push(offsets.at(-1) + part.length);
    const frame = new Uint8Array(offsets.at(-1));
    const numbers = new DataView(frame.buffer);
    [offsets.length, ...offsets].forEach((number, i) => numbers.setUint32(8 * i, number, true));
    parts.forEach((part, i) => frame.set(part, offsets[i]));
    return frame;
  }

  function unpack(frame, part) {
    const offset = (i) => new DataView(frame).getUint32(8 * (i + 1), true);
    return JSON.parse(new TextDecoder().decode(frame.slice(offset(part), offset(part + 1))));
  }

  function send(comm_id, data) {
    if (socket.readyState !== WebSocket.OPEN) return void unsent.add(JSON.stringify([comm_id, data]));
    const header = { msg_id: random(), msg_type: "comm_msg", session, username: "", version: "5.3", date: new Date() };
    socket.send(pack(["shell", ...[header, {}, {}, { comm_id, data }].map((part) => JSON.stringify(part))]));
    expectSound();
  }

  // Bad Wi-Fi leaves a socket open that carries nothing. Each new one gets longer, in case the
  // network is only slow.
  function expectSound() {
    watchdog ??= setTimeout(() => (silences++, reconnect()), 1000 * SILENCE_SECONDS * 2 ** Math.min(silences, 3));
  }

  function stopWatching() {
    clearTimeout(watchdog);
    watchdog = undefined;
  }

  // The part of anywidget's model interface that our runtime uses.
  function makeModel(id, el) {
    let state, handlers = [];
    const trigger = (name, ...args) => handlers.forEach(([on, handler]) => on === name && handler(...args));
    return {
      trigger,
      get: (name) => state[name],
      on: (name, handler) => (handlers = [...handlers, [name, handler]]),
      off: (name, handler) => (handlers = handlers.filter(([on, other]) => on !== name || other !== handler)),
      send: (content) => send(id, { method: "custom", content }),
      async update(changes) {
        if (state) {
          Object.assign(state, changes);
          for (const name in changes) trigger(`change:${name}`);
        } else if (changes._esm) {
          state = changes;
          if (globalThis.perudoEdu) return perudoEdu.mount(this, el);
          const widget = await import(URL.createObjectURL(new Blob([state._esm], { type: "text/javascript" })));
          widget.default.render({ model: this, el });
        }
      },
    };
  }

  function lost() {
    resuming = true;
    models.forEach((model) => model.trigger("comm:close"));
    document.querySelector(".pe-loading")?.remove();
    const { words } = document.body.dataset; // for a page whose widgets never arrived
    if (words) globalThis.perudoEdu?.showBanner(JSON.parse(words));
  }

  function receive({ data: frame }) {
    stopWatching();
    const type = unpack(frame, 1).msg_type;
    const { comm_id, data, execution_state } = unpack(frame, 4);
    if (type === "status" && ["restarting", "dead"].includes(execution_state)) lost();
    if (type !== "comm_msg") return;
    silences = 0;
    if (data.method === "update") models.get(comm_id)?.update(data.state);
    if (data.method === "custom") models.get(comm_id)?.trigger("msg:custom", data.content);
  }

  function connect() {
    if (!kernel) return;
    const origin = location.origin.replace("http", "ws");
    socket = new WebSocket(`${origin}${base}api/kernels/${kernel}/channels?session_id=${session}`, PROTOCOL);
    socket.binaryType = "arraybuffer";
    socket.onmessage = receive;
    socket.onclose = reconnect;
    socket.onopen = () => {
      failures = 0;
      stopWatching();
      globalThis.perudoEdu?.hideBanner();
      for (const id of models.keys()) send(id, { method: "request_state" });
      const waiting = [...unsent];
      unsent.clear();
      for (const message of waiting) send(...JSON.parse(message));
      if (resuming) models.forEach((model) => model.trigger("comm:reopen"));
      resuming = true;
    };
    expectSound();
  }

  function status(url, method) {
    const limit = new AbortController();
    setTimeout(() => limit.abort(), 1000 * SILENCE_SECONDS);
    const headers = { "X-XSRFToken": xsrf() }; // a hub refuses even a GET without it
    return fetch(url, { method, headers, cache: "no-store", signal: limit.signal }).then((reply) => reply.status, () => 0);
  }

  // Reloading while the server is away would swap the page for the browser's error. A hub offers to
  // start a stopped server again, but Binder has forgotten it, so there the page asks for a new one.
  async function reachable() {
    const relaunch = document.querySelector('meta[name="perudo-edu-relaunch"]')?.content;
    if (relaunch && (await status(`${base}api/status`)) === SERVER_STOPPED) {
      const query = new URLSearchParams(location.search);
      query.delete("token");
      const urlpath = `${location.pathname.slice(base.length)}?${query}`;
      location.assign(`${relaunch}?${new URLSearchParams({ urlpath })}`);
      return new Promise(() => {});
    }
    const code = await status(location.href, "HEAD");
    return code > 0 && code < 502;
  }

  // Try for as long as the server does not say that the kernel is gone.
  function reconnect() {
    stopWatching();
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    if (!kernel) return;
    if (failures) {
      lost();
      status(`${base}api/kernels/${kernel}`).then((code) => [404, SERVER_STOPPED].includes(code) && (kernel = null));
    }
    setTimeout(connect, 1000 * (RETRY_SECONDS[failures++] ?? RETRY_SECONDS.at(-1)));
  }

  // Jupyter accepts a POST only with the value of this cookie, which Voilà's pages never set.
  function xsrf() {
    const read = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];
    if (!read()) document.cookie = `_xsrf=${random()}; path=${base ?? "/"}; samesite=lax`;
    return read();
  }

  function release() {
    if (kernel) navigator.sendBeacon(`${base}voila/api/shutdown/${kernel}`, new URLSearchParams({ _xsrf: xsrf() }));
    kernel = null;
  }

  return {
    lost,
    reachable,

    // Given one notebook, Voilà shows it at its root and has no other to lead to.
    unlinkIfAlone() {
      if (location.pathname.includes("/voila/render/")) return;
      document.querySelector(".pe-onward")?.remove();
      for (const link of document.querySelectorAll('a[href$=".ipynb"]:not([href*="//"])')) {
        if (link.matches(".pe-bar a:not(.pe-brand)")) link.remove();
        else for (const name of ["href", "title"]) link.removeAttribute(name);
      }
    },

    // This page's kernel goes when the page does.
    own(baseUrl, kernelId) {
      [base, kernel] = [baseUrl, kernelId];
      xsrf();
      addEventListener("pagehide", release);
      addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    },

    // Move the outputs just before the calling script to their cell's place in the prose.
    place(cell) {
      document.getElementById(`pe-cell-${cell}`).append(document.currentScript.previousElementSibling.content);
    },

    show() {
      for (const el of document.querySelectorAll("[data-panel]")) {
        el.replaceChildren();
        models.set(el.dataset.panel, makeModel(el.dataset.panel, el));
      }
      if (models.size) return connect();
      document.querySelector(".pe-loading")?.remove();
      release();
    },

    // Voilà's style script restyles every link and button. Keep its fonts, and for other widgets its classes.
    prune(keepClasses) {
      for (const { sheet, textContent } of document.querySelectorAll("head style")) {
        if (!textContent.includes("Jupyter Development Team") || textContent.includes("jupyter-widget")) continue;
        for (let i = sheet.cssRules.length; i--; ) {
          const { selectorText } = sheet.cssRules[i];
          if (selectorText && !(keepClasses && /\.|:root/.test(selectorText))) sheet.deleteRule(i);
        }
      }
    },
  };
})();
globalThis.voila_heartbeat = globalThis.voila_finish = () => {};
