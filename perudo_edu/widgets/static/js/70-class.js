// A page of a live class. The server says where the teacher is; pooled widgets then ask for a view.
/* global askFirst, cutPage, element, goOnFrom, load, onMounted, presenter, progressKeys, seatPupil, showOnly, showProgress */
/* global stepNamed, steps, store, storeProgress */

const NEWS_RETRY_MS = 2000;
const TOO_MANY_PAGES = 1008;
// The id of the table to which this tab has been taken.
const CALLED = "table:called";
// The time of the latest release that this browser has gone on from.
const RELEASED = "class:released";
// It lasts as long as the page, since a duplicated tab shares all that is stored.
const TAB = Math.random().toString(36).slice(2);

// Returns a function that says something to the server, as soon as it can be reached.
function listenForNews(lang, onNews, onOpen) {
  let socket, unsaid;
  function connect() {
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
    const query = new URLSearchParams({ lang, page: document.body.dataset.page, tab: TAB });
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/class/news?${query}`);
    socket.onmessage = ({ data }) => onNews(JSON.parse(data));
    socket.onopen = () => {
      if (unsaid) say(unsaid);
      onOpen();
    };
    socket.onclose = ({ code }) => code === TOO_MANY_PAGES || setTimeout(connect, NEWS_RETRY_MS);
  }
  function say(message) {
    unsaid = socket.readyState === WebSocket.OPEN ? null : { paced: unsaid?.paced, ...message };
    if (!unsaid) socket.send(JSON.stringify(message));
  }
  connect();
  // A phone that slept or changed its network holds a socket that looks open and carries nothing.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  return say;
}

const redrawPooled = (evenIfHidden = false) => dispatchEvent(new CustomEvent("pe-news", { detail: evenIfHidden }));
const isAtPlay = () => document.body.dataset.page === "play";

// After a reset, the tab forgets what the lesson's other activities showed. Returns whether it did.
function forgetRehearsal(news) {
  const { page } = document.body.dataset;
  const [key, resets] = [`teacher:resets:${page}`, news.resets[page] ?? 0];
  if ((load("tab", key) ?? 0) === resets) return false;
  for (const kept of progressKeys("tab")) if (kept.startsWith(`${page}:`)) store("tab", kept, null);
  return store("tab", key, resets);
}

function leadClass(strip, first) {
  const [hold, home] = [strip.querySelector("[data-pace]"), strip.nextElementSibling];
  const { page } = document.body.dataset;
  const here = () => (presenter.slide ? { page, activity: presenter.slide.name, concluded: presenter.isConcluded } : {});
  let now = first;

  // While another tab holds the pupils on this lesson, this one only looks.
  function show() {
    const isAnothers = now.paced && ![TAB, ""].includes(now.leader);
    hold.checked = now.paced && !isAnothers;
    strip.classList.toggle("pe-anothers", isAnothers);
    for (const { panel } of steps) if (panel) panel.inert = isAnothers && now.page === page;
  }

  function hear(news) {
    if (forgetRehearsal(news)) return location.reload();
    now = news;
    show();
    redrawPooled();
  }

  forgetRehearsal(first);
  onMounted(show);
  const say = listenForNews(strip.lang, hear, () => document.hidden || say(here()));
  hold.onchange = () => say({ ...here(), paced: hold.checked });
  presenter.onSlide = (slide) => {
    say(here());
    show();
    if (slide && !presenter.bar.contains(strip)) presenter.bar.prepend(strip);
    if (!slide) home.before(strip);
    redrawPooled();
  };
}

// A call takes a tab to its table once. The pupil may then leave it, until the next call: a new
// game, or the end of a pause or of a hold.
function answerCall(table, isHeld) {
  if (isHeld || table?.called === false) store("tab", CALLED, null);
  else if (table && load("tab", CALLED) !== table.id) {
    store("tab", CALLED, table.id);
    if (!isAtPlay()) location.assign(table.address);
  }
}

function followClass(strip, first) {
  const invitation = strip.appendChild(element("div", "pe-invitation"));
  let [now, taken, table, drawn] = [first, "", null, first];
  let [isMounted, wentOnAt] = [false, null];
  const place = () => `${now.page}/${now.activity}`;
  const stepAt = (where) => (where?.page === document.body.dataset.page ? stepNamed(where.activity) : null);
  const slide = () => stepAt(now);
  // A held page that opens with a refused code stays at the reason, until the teacher moves on.
  const refusedAt = now.paced && strip.querySelector(".pe-bad") && place();

  function show() {
    // Her lesson's address may give another page, such as the notice for a damaged copy.
    const isThere = now.page === document.body.dataset.page || now.address === location.pathname;
    answerCall(table, now.paced);
    if (now.paced && !isThere) return location.assign(now.address);
    if (now.paced && location.hash.startsWith("#present")) location.replace("#");
    if (isMounted && (isThere || now.released?.page === document.body.dataset.page)) cutPage();
    const page = document.documentElement;
    const wasHeld = page.classList.contains("pe-paced");
    const moved = now.paced && !slide()?.section.matches(".pe-now");
    const concludes = now.paced && now.concluded && !slide()?.section.matches(".pe-concluded");
    page.classList.toggle("pe-paced", now.paced);
    if (!presenter.slide) showOnly(now.paced ? slide() : null, now.concluded);
    if (!now.paced) goOnFromRelease();
    if (location.hash.startsWith("#at=") && slide()) {
      history.replaceState(history.state, "", location.pathname + location.search);
      arrive();
    } else if (moved || concludes || (wasHeld && !now.paced && !stepAt(now.released))) arrive();
    if (concludes) slide()?.conclusion?.scrollIntoView({ block: "nearest" });
    invite();
    redraw();
  }

  // A hold makes a ballot of every vote, also in the steps that are not on show.
  function redraw() {
    if (!isMounted) return;
    const isOtherQuestion = now.repeats !== drawn.repeats || (now.repeats > 0 && now !== drawn);
    if (now.paced !== drawn.paced) redrawPooled(true);
    else if (now.paced || isOtherQuestion || isAtPlay()) redrawPooled();
    drawn = now;
  }

  // Once for each release, whether the page was open then, or asleep, or not yet there.
  function goOnFromRelease() {
    const step = stepAt(now.released);
    if (!step || [wentOnAt, load("browser", RELEASED)].includes(now.released.time)) return;
    wentOnAt = now.released.time;
    store("browser", RELEASED, wentOnAt);
    taken = `${now.released.page}/${now.released.activity}`;
    goOnFrom(step, now.released.concluded);
    step.section.scrollIntoView({ block: "start" });
  }

  // At a table, the game needs the whole screen.
  function invite() {
    const isAtTable = Boolean(table) && isAtPlay();
    if (isAtTable && !strip.matches(".pe-at-table, :has(.pe-bad), :focus-within")) strip.querySelector("details").open = false;
    strip.classList.toggle("pe-at-table", isAtTable);
    if (now.paced) invitation.innerHTML = now.invitation;
    else if (table?.called) invitation.innerHTML = isAtPlay() ? "" : table.invitation;
    else invitation.innerHTML = taken !== place() ? now.invitation : "";
  }

  function hearOfTable(news) {
    const wasCalled = table?.called;
    table = news;
    answerCall(table, now.paced);
    if (isAtPlay()) redrawPooled();
    if (table?.called !== wasCalled) invite();
  }

  function hear(news) {
    if ("table" in news) return hearOfTable(news.table);
    now = news;
    show();
  }

  function arrive() {
    taken = place();
    if (slide()) goOnFrom(slide(), now.concluded);
    if (taken !== refusedAt) slide()?.section.scrollIntoView({ block: now.paced ? "nearest" : "start" });
  }

  onMounted(() => {
    isMounted = true;
    show();
  });
  addEventListener("hashchange", show);
  // A new socket hears only of a table that there is. The pupil may have lost theirs meanwhile.
  listenForNews(strip.lang, hear, () => (table = null));
  show();
}

function askBeforeLeaving(button) {
  button.addEventListener("click", async (event) => {
    event.preventDefault();
    if (await askFirst(button, button.dataset.leave, button.dataset.cancel)) button.form.requestSubmit(button);
  });
}

// The strip calls this as soon as it is read, and so before any panel looks at what is stored.
globalThis.perudoEdu.joinClass = (strip) => {
  const first = JSON.parse(strip.dataset.news);
  if (!first.teacher) {
    seatPupil(strip.dataset.pupil);
    for (const [page, solved] of Object.entries(JSON.parse(strip.dataset.solved))) storeProgress(page, solved);
    showProgress();
    askBeforeLeaving(strip.querySelector("[data-leave]"));
  }
  (first.teacher ? leadClass : followClass)(strip, first);
};
