// A finger that moves up or down scrolls the page, and changes no control that it started on.
// Browsers set a slider as soon as it is touched, so its value is held back until the finger has
// moved sideways or has tapped.
/* exported directionAtStart, directionOf */

const SWIPE_PX = 8;
const GLIDING_MS = 100;
const SLIDERS = ".pe [type=range]";
// The slider under a finger: its value before, the value that the browser would give it, and
// where the finger is going.
let touched = null;
let lastScroll = -Infinity;

// "sideways", "vertical", or null while the finger is still near its start.
function directionOf(start, now) {
  const [across, down] = [Math.abs(now.clientX - start.clientX), Math.abs(now.clientY - start.clientY)];
  if (Math.max(across, down) < SWIPE_PX) return null;
  return across > down ? "sideways" : "vertical";
}

// A finger that comes down on a gliding page only stops it.
const directionAtStart = () => (performance.now() - lastScroll < GLIDING_MS ? "vertical" : null);

function noteTouch({ target, changedTouches: [{ clientX, clientY }] }) {
  const start = { clientX, clientY };
  const direction = directionAtStart();
  touched = target.matches?.(SLIDERS) ? { slider: target, start, before: target.value, direction } : null;
}

function letSliderMove() {
  const { slider, wanted } = touched;
  touched = null;
  if (wanted === undefined) return;
  slider.value = wanted;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

function followTouch({ changedTouches: [finger] }) {
  if (!touched) return;
  touched.direction ??= directionOf(touched.start, finger);
  if (touched.direction === "sideways") letSliderMove();
}

function holdSlider(event) {
  if (event.target !== touched?.slider) return;
  touched.wanted = event.target.value;
  event.target.value = touched.before;
  event.stopImmediatePropagation();
}

function endTouch() {
  if (touched && !touched.direction) letSliderMove();
  touched = null;
}

addEventListener("scroll", () => (lastScroll = performance.now()), { capture: true, passive: true });
addEventListener("touchstart", noteTouch, { capture: true, passive: true });
addEventListener("touchmove", followTouch, { capture: true, passive: true });
addEventListener("touchend", endTouch, { capture: true, passive: true });
addEventListener("touchcancel", () => (touched = null), { capture: true, passive: true });
addEventListener("input", holdSlider, true);
