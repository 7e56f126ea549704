// Turn what the reader does into events: {set: field, value} and {do: action, value}, each with
// the scene that was on show when it was made.

const sceneOf = (control) => control.closest("[data-scene]")?.dataset.scene;

function step(button) {
  const input = button.parentElement.querySelector("input");
  const { min = input.min, max = input.max } = input.dataset;
  const next = (parseInt(input.value) || 0) + button.dataset.step * (input.step || 1);
  const value = Math.min(Math.max(next, +min), +max);
  if (input.type === "range") {
    // A track takes no value beyond its ends, so it grows.
    input.min = Math.min(input.min, value);
    input.max = Math.max(input.max, value);
  }
  input.value = value;
  return { set: input.dataset.set, value: input.value };
}

function readFile(file, limit) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(`${file.name}/${reader.result?.split(",")[1] ?? ""}`);
    reader.readAsDataURL(file.slice(0, limit));
  });
}

// Each file is cut at data-limit. Where data-total is given, they share it, and a zip may fill it.
function readFiles(input) {
  const { limit, most = 1, total } = input.dataset;
  let room = +(total ?? Infinity);
  const readings = [...input.files].slice(0, +most).map((file) => {
    const isZip = total && /\.zip$/i.test(file.name);
    const size = Math.min(file.size, room, isZip ? Infinity : +limit);
    room -= size;
    return readFile(file, size);
  });
  return Promise.all(readings);
}

function follow(onMove, onEnd) {
  const done = new AbortController();
  const { signal } = done;
  addEventListener("pointermove", onMove, { signal });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => (done.abort(), onEnd(event)), { signal });
  }
}

// A finger that moves up or down scrolls the page, so it picks only on a tap or a sideways drag.
function dragOverChart(chart, start, emit) {
  const scene = sceneOf(chart);
  let last;
  let direction = directionAtStart();
  const pick = ({ clientX }) => {
    const value = countAt(chart, clientX);
    if (value !== null && value !== last) emit({ set: chart.dataset.sets, value: (last = value), scene });
  };
  if (start.pointerType === "mouse") {
    direction = "sideways";
    pick(start);
  }
  follow(
    (move) => {
      direction ??= directionOf(start, move);
      if (direction === "sideways") pick(move);
    },
    (end) => end.type === "pointerup" && direction !== "vertical" && pick(end),
  );
}

function dragToBowl(dice, bowl, start, emit) {
  const scene = sceneOf(dice);
  let dragged = false;
  let direction;
  const isOver = ({ x, y }) => {
    const box = bowl.getBoundingClientRect();
    return x > box.left - 20 && x < box.right + 20 && y > box.top - 20 && y < box.bottom + 20;
  };
  follow(
    (move) => {
      const [dx, dy] = [move.x - start.x, move.y - start.y];
      direction ??= directionOf(start, move);
      dragged = start.pointerType === "mouse" ? Boolean(direction) : direction === "sideways";
      if (!dragged) return;
      const { left, top } = dice.parentElement.getBoundingClientRect();
      const origin = `${start.x - left}px ${start.y - top}px`;
      dice.style.cssText = `translate:${dx}px ${dy}px;scale:.5;transform-origin:${origin};pointer-events:none`;
      bowl.classList.toggle("pe-over", isOver(move));
    },
    (end) => {
      dice.style.cssText = "";
      bowl.classList.remove("pe-over");
      if (dragged && end.type === "pointerup" && isOver(end)) emit({ do: dice.dataset.throw, scene });
    },
  );
}

// Arrow keys move within a grid of buttons, which takes a single Tab stop.
function moveInGrid(event) {
  const cell = event.target.closest("td");
  const [down, right] =
    { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [];
  if (!cell || down === undefined) return;
  event.preventDefault();
  const row = cell.closest("table").rows[cell.parentElement.rowIndex + down];
  row?.cells[cell.cellIndex + right]?.querySelector("button")?.focus();
}

function entryOf(input) {
  const value = input.type === "checkbox" ? input.checked : input.value;
  const { set, limit } = input.dataset;
  const entry = { set, value: limit ? value.slice(0, +limit) : value, scene: sceneOf(input) };
  return input.matches("[type=text], textarea") ? { ...entry, typed: true } : entry;
}

// onDraft() is called for typing that is sent only once it is finished.
function listen(root, model, emit, onDraft) {
  const entered = (input) => emit(entryOf(input));
  const on = (type, selector, handler) =>
    root.addEventListener(type, (event) => {
      const target = event.target.closest(selector);
      if (target) handler(target, event);
    });

  on("click", "button", async (button, event) => {
    const data = { ...button.dataset };
    const scene = sceneAimedAt(button, event);
    if (data.confirm && !(await askFirst(button, data.confirm, model.get("setup").words.cancel))) return;
    if ("step" in data) emit({ ...step(button), scene });
    else if (data.set) emit({ set: data.set, value: data.value, scene });
    else if (data.do) emit({ do: data.do, value: data.value, scene }, repeats(button));
    else if ("save" in data) {
      const chart = button.closest("figure").querySelector("[data-figure]");
      saveChart(chart, model);
    }
  });
  on("input", "[data-set]:not([data-late])", entered);
  on("input", "[data-late]", (input) => ((input.unsent = true), onDraft()));
  on("change", "[data-late]", (input) => input.unsent && ((input.unsent = false), entered(input)));
  on("focusout", "[data-late]", (input) => input.unsent && ((input.unsent = false), entered(input)));
  on("change", "[data-upload]", async (input) => {
    if (!input.files.length) return;
    const { upload } = input.dataset;
    const scene = sceneOf(input);
    const read = await readFiles(input);
    emit({ do: upload, value: input.multiple ? JSON.stringify(read) : read[0], scene });
    input.value = "";
  });
  on("keydown", "[data-enter]", (input, { key }) => {
    if (key === "Enter") emit({ do: input.dataset.enter, scene: sceneOf(input) });
  });
  on("keydown", "[data-grid]", (_, event) => moveInGrid(event));
  on("pointerdown", "[data-sets]", (chart, event) => event.button || dragOverChart(chart, event, emit));
  on("pointerdown", "[data-throw]", (dice, event) =>
    dragToBowl(dice, root.querySelector("[data-bowl]"), event, emit),
  );
}
