// A tap does only what the finger was aiming at. For a moment after a tap an unseen shield lies
// where the control was, and takes a second tap, whatever has moved there. If the answer comes
// later and puts another control there, the shield is raised again. Enter and Space keep the same
// pause. A control that is meant to be hammered, a stepper's or one with data-repeat, is shielded
// only once it has moved away.
/* global element, sceneOf */
/* exported guardMoved, isImpatient, repeats, sceneAimedAt */

const DOUBLE_TAP_MS = 450;
const REACTION_MS = 700;
// For a control with data-final, such as a move in a game, which cannot be taken back.
const FINAL_MS = 1300;
const FINGER_PX = 12;
const CONTROLS = ".pe :is(button, a, summary, select, input, textarea, [data-sets]), .pe-switch";
const TAPPED = ".pe :is(button, a, summary), .pe-switch";
let lastTap, lastKey, aimedAt;

const repeats = (control) => control.matches("[data-step], [data-repeat]");
const isRecent = (act) => act && performance.now() - act.time < DOUBLE_TAP_MS;

// What a control does. A redraw may give the same element another job.
function purposeOf(control) {
  const { dataset } = control.querySelector("input") ?? control;
  const stepped = dataset.step && control.parentElement.dataset.key;
  return [control.tagName, dataset.do, dataset.set, dataset.value, dataset.step, stepped].join();
}

// The same action again, from a reader who has not yet seen it work.
function isImpatient(event, unanswered) {
  const isSame = ["do", "value", "scene"].every((part) => event[part] === unanswered?.[part]);
  return Boolean(event.do) && isSame && !unanswered.tick;
}

function raiseShield({ box, x, y }, milliseconds) {
  const [left, top] = [Math.min(box.left, x - FINGER_PX), Math.min(box.top, y - FINGER_PX)];
  const [right, bottom] = [Math.max(box.right, x + FINGER_PX), Math.max(box.bottom, y + FINGER_PX)];
  const shield = element("div", "pe-shield");
  shield.style.cssText = `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`;
  shield.onmousedown = (event) => event.preventDefault(); // or the focus would be lost
  document.body.append(shield);
  setTimeout(() => shield.remove(), milliseconds);
}

function controlAt({ x, y }) {
  const topmost = document.elementsFromPoint(x, y).find((found) => !found.matches(".pe-shield"));
  return topmost?.closest(CONTROLS);
}

// Called whenever a widget has been redrawn: `answers` says that the view answers the reader, and
// `waits` that more of her events have no answer yet. Until then her finger may still be there.
function guardMoved(panel, answers, waits = false) {
  if (!lastTap) return;
  if (answers && lastTap.panel === panel && !lastTap.answered) {
    lastTap.time = performance.now();
    lastTap.answered = !waits;
  }
  if (!isRecent(lastTap)) return;
  const control = controlAt(lastTap);
  if (control && purposeOf(control) !== lastTap.purpose) {
    const reaction = control.matches("[data-final]") ? FINAL_MS : REACTION_MS;
    raiseShield(lastTap, lastTap.byFinger ? reaction : DOUBLE_TAP_MS);
    lastTap = null;
  }
}

function notePress({ target, pointerType }) {
  if (target.matches?.(".pe-shield")) return;
  const control = target.closest?.(TAPPED);
  const byFinger = pointerType !== "mouse";
  aimedAt = control && { control, purpose: purposeOf(control), scene: sceneOf(control), byFinger };
  lastTap = null;
}

// Whether the finger came down on this control, or on one that a redraw has replaced since.
const wasAimedAt = (control) => aimedAt && (aimedAt.control === control || !aimedAt.control.isConnected);

// A tap belongs to the scene that was on show when the finger came down. A key has no `detail`.
function sceneAimedAt(control, { detail }) {
  return detail && wasAimedAt(control) ? aimedAt.scene : sceneOf(control);
}

function noteTap(event) {
  const { target, detail, clientX: x, clientY: y } = event;
  const control = target.closest?.(TAPPED);
  if (!control || !detail) return; // a key, or a label passing its click on
  if (wasAimedAt(control) && aimedAt.purpose !== purposeOf(control)) {
    event.preventDefault(); // it was redrawn as another control while the finger was down
    event.stopImmediatePropagation();
    aimedAt = null;
    return;
  }
  const [box, panel] = [control.getBoundingClientRect(), control.closest(".pe-panel")];
  lastTap = { box, x, y, panel, time: performance.now(), purpose: purposeOf(control), byFinger: aimedAt?.byFinger };
  if (!repeats(control)) raiseShield(lastTap, DOUBLE_TAP_MS);
}

function noteKey(event) {
  const { key, target, repeat } = event;
  lastTap = null;
  const presses = target.matches?.(TAPPED) ? ["Enter", " "] : target.matches?.(".pe [data-enter]") ? ["Enter"] : [];
  if (!presses.includes(key)) {
    lastKey = null;
    return;
  }
  const isHammered = repeats(target) && purposeOf(target) === lastKey?.purpose;
  if (lastKey && (repeat || isRecent(lastKey)) && !isHammered) {
    event.preventDefault();
    event.stopPropagation();
  } else lastKey = { time: performance.now(), purpose: purposeOf(target) };
}

addEventListener("pointerdown", notePress, true);
addEventListener("click", noteTap, true);
for (const type of ["click", "pointercancel"]) addEventListener(type, () => (aimedAt = null));
addEventListener("keydown", noteKey, true);
addEventListener("input", () => (lastKey = null), true);
