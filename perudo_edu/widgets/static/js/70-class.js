// A page of a live class. The server says where the teacher is; pooled widgets then ask for a view.
/* global askFirst, cutPage, element, goOnFrom, load, onMounted, presenter, seatPupil, showOnly, showProgress */
/* global stepNamed, store, storeProgress */

const NEWS_RETRY_MS = 2000;
const TOO_MANY_PAGES = 1008;
// The id of the table to which this tab has been taken.
const CALLED = "table:called";

// Returns a function that says something to the server, as soon as it can be reached.
function listenForNews(lang, onNews, onOpen) {
  let socket, unsaid;
  function connect() {
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
    const query = new URLSearchParams({ lang, page: document.body.dataset.page });
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/class/news?${query}`);
    socket.onmessage = ({ data }) => onNews(JSON.parse(data));
    socket.onopen = () => {
      onOpen?.();
      if (unsaid) say(unsaid);
    };
    socket.onclose = ({ code }) => code === TOO_MANY_PAGES || setTimeout(connect, NEWS_RETRY_MS);
  }
  function say(message) {
    unsaid = socket.readyState === WebSocket.OPEN ? null : { ...unsaid, ...message };
    if (!unsaid) socket.send(JSON.stringify(message));
  }
  connect();
  // A phone that slept or changed its network holds a socket that looks open and carries nothing.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  return say;
}

const redrawPooled = () => dispatchEvent(new Event("pe-news"));
const isAtPlay = () => document.body.dataset.page === "play";

function leadClass(strip, first) {
  const [hold, home] = [strip.querySelector("[data-pace]"), strip.nextElementSibling];
  hold.checked = first.paced;
  const say = listenForNews(strip.lang, (news) => {
    hold.checked = news.paced;
    redrawPooled();
  });
  const here = () => ({ page: document.body.dataset.page, activity: presenter.slide.name });
  hold.onchange = () => say({ ...here(), paced: hold.checked });
  presenter.onSlide = (slide) => {
    if (slide) say(here());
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
  let [now, taken, table] = [first, "", null];
  const place = () => `${now.page}/${now.activity}`;
  const slide = () => (now.page === document.body.dataset.page ? stepNamed(now.activity) : null);
  // A held page that opens with a refused code stays at the reason, until the teacher moves on.
  const refusedAt = now.paced && strip.querySelector(".pe-bad") && place();

  function show() {
    // Her lesson's address may give another page, such as the notice for a damaged copy.
    const isThere = now.page === document.body.dataset.page || now.address === location.pathname;
    answerCall(table, now.paced);
    if (now.paced && !isThere) return location.assign(now.address);
    const wasHeld = document.documentElement.classList.contains("pe-paced");
    const moved = now.paced && !slide()?.section.matches(".pe-now");
    document.documentElement.classList.toggle("pe-paced", now.paced);
    showOnly(now.paced ? slide() : null);
    if (location.hash.startsWith("#at=") && slide()) {
      history.replaceState(history.state, "", location.pathname + location.search);
      arrive();
    } else if (moved || (wasHeld && !now.paced)) arrive();
    invite();
    if (now.paced || wasHeld || isAtPlay()) redrawPooled();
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
    if (slide()) goOnFrom(slide());
    if (taken !== refusedAt) slide()?.section.scrollIntoView({ block: now.paced ? "nearest" : "start" });
  }

  onMounted(() => {
    if (document.querySelector(".pe-eyebrow")) cutPage();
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
