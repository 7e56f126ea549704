// A page of a live class. The server says where the teacher is; pooled widgets then ask for a view.
/* global askFirst, element, presenter, seatPupil, showOnly, showProgress, slideNamed, storeProgress */

const NEWS_RETRY_MS = 2000;
const TOO_MANY_PAGES = 1008;

// Returns a function that says something to the server, as soon as it can be reached.
function listenForNews(lang, onNews) {
  let socket, unsaid;
  function connect() {
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/class/news?lang=${lang}`);
    socket.onmessage = ({ data }) => onNews(JSON.parse(data));
    socket.onopen = () => unsaid && say(unsaid);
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

function leadClass(strip, first) {
  const [hold, home] = [strip.querySelector("[data-pace]"), strip.nextElementSibling];
  hold.checked = first.paced;
  const say = listenForNews(strip.lang, (news) => {
    hold.checked = news.paced;
    redrawPooled();
  });
  const here = () => ({ page: document.body.dataset.page, activity: presenter.slide.dataset.activity });
  hold.onchange = () => say({ ...here(), paced: hold.checked });
  presenter.onSlide = (slide) => {
    if (slide) say(here());
    if (slide && !presenter.bar.contains(strip)) presenter.bar.prepend(strip);
    if (!slide) home.before(strip);
    redrawPooled();
  };
}

function followClass(strip, first) {
  const invitation = strip.appendChild(element("div", "pe-invitation"));
  let [now, taken] = [first, ""];
  const place = () => `${now.page}/${now.activity}`;
  const slide = () => (now.page === document.body.dataset.page ? slideNamed(now.activity) : null);
  // A held page that opens with a refused code stays at the reason, until the teacher moves on.
  const refusedAt = now.paced && strip.querySelector(".pe-bad") && place();

  function show() {
    // Her lesson's address may give another page, such as the notice for a damaged copy.
    const isThere = now.page === document.body.dataset.page || now.address === location.pathname;
    if (now.paced && !isThere) return location.assign(now.address);
    const wasHeld = document.documentElement.classList.contains("pe-paced");
    const moved = now.paced && !slide()?.closest(".pe-now");
    document.documentElement.classList.toggle("pe-paced", now.paced);
    showOnly(now.paced ? slide() : null);
    if (location.hash.startsWith("#at=") && slide()) {
      history.replaceState(history.state, "", location.pathname + location.search);
      arrive();
    } else if (moved || (wasHeld && !now.paced)) arrive();
    invitation.innerHTML = now.paced || taken !== place() ? now.invitation : "";
    if (now.paced || wasHeld) redrawPooled();
  }

  function arrive() {
    taken = place();
    if (taken !== refusedAt) slide()?.scrollIntoView({ block: now.paced ? "nearest" : "start" });
  }

  let soon;
  addEventListener("pe-mounted", () => (clearTimeout(soon), (soon = setTimeout(show))));
  addEventListener("hashchange", show);
  listenForNews(strip.lang, (news) => ((now = news), show()));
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
