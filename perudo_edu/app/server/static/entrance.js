// Sends the form with which a pupil joins or the teacher signs in. A link's key follows its "#",
// which reaches no server and no proxy's log. A link preview, which nobody looks at, sends nothing.
(() => {
  const form = document.querySelector("form[data-enter]");
  const box = form.elements.key;

  function enter() {
    const key = new URLSearchParams(location.hash.slice(1)).get(form.dataset.enter);
    if (box && key) {
      box.value = key;
      history.replaceState(null, "", location.pathname + location.search);
    }
    const isLookedAt = !document.hidden && !document.prerendering;
    if (isLookedAt && (key || "atOnce" in form.dataset) && form.checkValidity()) {
      delete form.dataset.atOnce;
      form.submit();
    }
  }

  document.addEventListener("visibilitychange", enter);
  document.addEventListener("prerenderingchange", enter);
  addEventListener("hashchange", enter);
  enter();
})();
