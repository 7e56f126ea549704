// What the page says for itself: that a view is out of date, that the connection is lost, whether
// the work is saved, and "are you sure?". The words are those of notices.py.
/* global inLab */
/* exported askFirst, element, hideBanner, isAllSaved, panelNotices, showBanner */

const RESUME_RETRY_MS = 1500;
const cutOff = new Map(); // who has lost the connection, and in what words they would say so
const unsaved = new Set();
let banner;

const isAllSaved = () => !unsaved.size;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

async function resume(button, words) {
  const shown = banner;
  button.disabled = true;
  while (shown.isConnected && (await globalThis.perudoHost?.reachable()) === false) {
    button.textContent = words.resuming;
    await new Promise((resolve) => setTimeout(resolve, RESUME_RETRY_MS));
  }
  if (shown.isConnected) location.reload();
}

function updateBanner() {
  const [words] = cutOff.values();
  if (!words) return banner?.remove();
  if (!banner?.isConnected) {
    const button = element("button", "", words.resume);
    button.onclick = () => resume(button, words);
    banner = element("div", "pe pe-banner", element("span", ""), button);
    banner.setAttribute("role", "alert");
    document.body.append(banner);
  }
  const text = isAllSaved() ? words.lost : words.lostUnsaved;
  if (banner.firstChild.textContent !== text) banner.firstChild.textContent = text;
}

function showBanner(words, who = document) {
  cutOff.set(who, words);
  updateBanner();
}

function hideBanner(who = document) {
  cutOff.delete(who);
  updateBanner();
}

// The notices above one widget.
function panelNotices(root, words) {
  const shown = {};
  let [closed, lateness] = [false, null];

  function say(kind, tag, text) {
    if ((shown[kind]?.textContent ?? "") === (text || "")) return;
    shown[kind]?.remove();
    shown[kind] = text ? element("div", `pe pe-notice pe-${kind}`, element(tag, "pe-note pe-warn", text)) : null;
    shown[kind]?.setAttribute("role", "status");
    if (text) root.before(shown[kind]);
  }

  // In an editor a silent kernel may only be running another cell, and a reload would not help.
  function update() {
    const lost = closed || lateness === "lost";
    const stale = lateness === "slow" || (lateness && lost);
    root.classList.toggle("pe-stale", Boolean(stale));
    say("waiting", "p", stale && (lost && inLab() ? words.rerun : words.waiting));
    if (lost && !inLab()) showBanner(words, root);
    else hideBanner(root);
  }

  return {
    // null, "sent", "slow" or "lost": how long the message that is under way has had no answer.
    delay(state) {
      if (lateness !== "lost" || state === null) lateness = state;
      closed &&= state !== null;
      update();
    },
    connected(open) {
      closed = !open;
      update();
    },
    saved(whole) {
      if (whole) unsaved.delete(root);
      else unsaved.add(root);
      updateBanner();
    },
    storage: (trouble) => say("storage", "p", words[trouble]),
    traceback: (text) => say("traceback", "pre", text),
    stop() {
      unsaved.delete(root);
      hideBanner(root);
    },
  };
}

// Ask beside a control whether it was meant. VS Code blocks confirm(), and its page is so long that
// a dialog in the middle would be out of sight.
function askFirst(control, question, cancel) {
  const [yes, no] = [element("button", "pe-primary", control.dataset.yes ?? control.textContent), element("button", "", cancel)];
  const box = element("div", "pe pe-confirm pe-box pe-stack", element("p", "pe-ask", question), element("div", "pe-row", yes, no));
  box.setAttribute("role", "alertdialog");
  box.setAttribute("aria-label", question);
  document.body.append(box);
  const { left, top, bottom } = control.getBoundingClientRect();
  const fitsAbove = top > box.offsetHeight + 8;
  box.style.top = `${fitsAbove ? top - box.offsetHeight - 4 : bottom + 4}px`;
  box.style.left = `${Math.max(8, Math.min(left, document.documentElement.clientWidth - box.offsetWidth - 8))}px`;
  no.focus({ preventScroll: true });

  return new Promise((resolve) => {
    const done = new AbortController();
    const { signal } = done;
    const answer = (meant) => {
      done.abort();
      box.remove();
      control.focus({ preventScroll: true });
      resolve(meant);
    };
    const elsewhere = ({ target }) => target.closest?.(".pe-confirm, .pe-shield") || answer(false);
    yes.onclick = () => answer(true);
    no.onclick = () => answer(false);
    addEventListener("keydown", ({ key }) => key === "Escape" && answer(false), { signal, capture: true });
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, elsewhere, { signal, capture: true });
  });
}
