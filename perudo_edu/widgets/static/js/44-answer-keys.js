// The keys under an answer box type into it as the keyboard does, and leave the focus in it.
// The box asks for the number keyboard, until the reader asks for letters.
/* exported chooseKeyboard */

let wantsLetters = false;

const boxBeside = (keys) => keys.closest(".pe-entry").querySelector("input");

// Also for a view that is about to be shown, so that a redraw changes no keyboard.
function chooseKeyboard(root) {
  for (const keys of root.querySelectorAll(".pe-keys")) {
    boxBeside(keys).inputMode = wantsLetters ? "text" : "decimal";
    keys.querySelector("[data-letters]").setAttribute("aria-pressed", wantsLetters);
  }
}

function pressAnswerKey(key) {
  const box = boxBeside(key);
  if (document.activeElement !== box) {
    box.focus();
    box.setSelectionRange(box.value.length, box.value.length);
  }
  if (key.dataset.types) {
    // Unlike setting the value, this scrolls to the caret and can be undone.
    document.execCommand("insertText", false, key.dataset.types);
    return;
  }
  wantsLetters = !wantsLetters;
  chooseKeyboard(document);
  // A phone may look at the input mode only when a box takes the focus.
  box.blur();
  box.focus();
}

// A phone scrolls the box clear of its keyboard, but not what lies under the box.
function uncoverKeys() {
  const keys = document.activeElement?.closest(".pe-entry")?.querySelector(".pe-keys");
  if (!keys?.offsetParent) return;
  const isCovered = keys.getBoundingClientRect().bottom > visualViewport.offsetTop + visualViewport.height;
  if (isCovered && document.activeElement === boxBeside(keys)) keys.scrollIntoView({ block: "nearest" });
}

function onAnswerKeys(type, handler) {
  const listener = (event) => {
    if (event.target.closest?.(".pe-keys")) handler(event, event.target.closest("button"));
  };
  addEventListener(type, listener, { passive: false });
}

// Two thumbs that overlap make no clicks, so a finger counts as it lifts. One that scrolls never does.
onAnswerKeys("pointerup", ({ pointerType }, key) => key && pointerType === "touch" && pressAnswerKey(key));
onAnswerKeys("touchend", (event) => event.cancelable && event.preventDefault());
onAnswerKeys("mousedown", (event) => event.preventDefault());
onAnswerKeys("click", (_, key) => key && pressAnswerKey(key));
visualViewport.addEventListener("resize", uncoverKeys);
// Not at once: the tap that gives the focus must end on the box.
addEventListener("focusin", () => setTimeout(uncoverKeys));
