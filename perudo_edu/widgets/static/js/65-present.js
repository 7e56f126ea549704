// A page whose address ends in #present, or #present=STEP, shows its steps as slides.
/* global cutPage, element, headingOf, load, onMounted, showOnly, stepNamed, steps */
/* exported presenter */

const CLICKER_KEYS = { ArrowRight: "next", PageDown: "next", " ": "next", ArrowLeft: "back", PageUp: "back" };
// A class sets onSlide, and adds its own controls to the bar. `keys` wait for the slide's answer.
const presenter = { slide: null, isConcluded: false, bar: null, keys: [], onSlide() {} };

const askedSlide = () => /^#present(?:=(.*))?$/.exec(location.hash);

// To the step's conclusion, and from there to the next slide. Or back the same way.
function turnSlide(key) {
  const { slide, isConcluded } = presenter;
  const isOnward = key === "next";
  const other = steps[slide.index + (isOnward ? 1 : -1)];
  if (slide.conclusion && isConcluded !== isOnward) showSlide(slide, isOnward);
  else if (other) {
    history.replaceState(history.state, "", `#present=${encodeURIComponent(other.name)}`);
    showSlide(other, !isOnward && Boolean(other.conclusion));
  }
}

// A key goes to the activity for as long as that has more to show.
function takeKeys() {
  while (presenter.slide && presenter.keys.length) {
    const { panel } = presenter.slide;
    const isActivitys = !presenter.isConcluded && panel && !panel.inert;
    if (isActivitys && panel.hasAttribute("aria-busy")) return;
    const key = presenter.keys.shift();
    if (isActivitys && panel.dataset.clicker.includes(key)) panel.dispatchEvent(new CustomEvent("pe-clicker", { detail: key }));
    else turnSlide(key);
  }
}

function makeBar(words) {
  const control = (label, className, onclick) => Object.assign(element("button", className, label), { onclick });
  const bar = element(
    "nav",
    "pe pe-slide-bar",
    control(`← ${words.back}`, "pe-earlier", () => turnSlide("back")),
    element("span", "pe-place"),
    control(`${words.next} →`, "pe-later", () => turnSlide("next")),
    control(words.leave, "pe-leave", () => location.replace("#")),
  );
  document.body.append(bar);
  document.body.prepend(Object.assign(element("h1", "pe-slide-title"), { ariaLive: "polite" }));
  return bar;
}

function showSlide(slide, isConcluded = false) {
  const page = document.documentElement;
  Object.assign(presenter, { slide, isConcluded });
  page.classList.toggle("pe-presenting", Boolean(slide));
  page.classList.toggle("pe-large", Boolean(slide || load("tab", "large-type")));
  showOnly(slide, isConcluded);
  if (slide) {
    const bar = (presenter.bar ??= makeBar(presenter.words));
    document.querySelector(".pe-slide-title").textContent = headingOf(slide);
    bar.querySelector(".pe-place").textContent = `${slide.index + 1} / ${steps.length}`;
    bar.querySelector(".pe-earlier").disabled = slide === steps[0] && !isConcluded;
    bar.querySelector(".pe-later").disabled = slide === steps.at(-1) && (isConcluded || !slide.conclusion);
    scrollTo(0, 0);
  }
  presenter.onSlide(slide, isConcluded);
}

// A held pupil sees the teacher's step, whatever the address says.
function present() {
  const asked = !document.documentElement.matches(".pe-paced") && askedSlide();
  if (!presenter.words || !(asked || presenter.slide)) return;
  cutPage();
  presenter.keys = [];
  showSlide(asked ? (stepNamed(new URLSearchParams(asked[0].slice(1)).get("present")) ?? steps[0]) : null);
}

// Arrows and the space bar belong to a slider or a box that has the focus; a clicker's page keys
// never do. Enter presses a button. With Shift, a key passes over the activity's own steps.
function onSlideKey(event) {
  const { key, target } = event;
  if (!presenter.slide || event.altKey || event.ctrlKey || event.metaKey || document.querySelector(".pe-confirm")) return;
  const entering = target.matches("input:not([type=checkbox]), textarea, select, [data-grid] *");
  const isControls = !key.startsWith("Page") && (entering || (key === " " && target.matches("main input")));
  if (key === "Escape") location.replace("#");
  else if (!(key in CLICKER_KEYS) || isControls) return;
  else if (event.shiftKey) turnSlide(CLICKER_KEYS[key]);
  else if (!(event.repeat && presenter.keys.length)) {
    presenter.keys.push(CLICKER_KEYS[key]);
    takeKeys();
  }
  event.preventDefault();
}

onMounted((words) => {
  presenter.words = words;
  present();
});
// The prose arrives first, and would give answers away on the projector.
document.documentElement.classList.toggle("pe-before-slides", Boolean(askedSlide()));
addEventListener("hashchange", present);
addEventListener("pe-task", () => setTimeout(takeKeys));
addEventListener("keydown", onSlideKey);
