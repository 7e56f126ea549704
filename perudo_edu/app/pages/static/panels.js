// The panels of a page that has no kernel. The script after this one carries their messages.
globalThis.perudoPage = {
  // What markup.py wrote into the page, or null if it has no activity.
  plan: () => JSON.parse(document.getElementById("pe-plan")?.textContent ?? "null"),

  // Draws a cell's activity, whose messages go to send(message). The result is the part of
  // anywidget's model that a panel uses, with show(view) and trigger(name) for the transport.
  mount(cell, state, send) {
    let handlers = [];
    const model = {
      send,
      get: (name) => state[name],
      on(name, handler) {
        handlers = [...handlers, { name, handler }];
      },
      off(name, handler) {
        handlers = handlers.filter((known) => known.name !== name || known.handler !== handler);
      },
      trigger(name) {
        for (const known of handlers) if (known.name === name) known.handler();
      },
      show(view) {
        state.view = view;
        model.trigger("change:view");
      },
    };
    const place = document.querySelector(`[data-panel="${cell}"]`);
    place.replaceChildren();
    globalThis.perudoEdu.mount(model, place);
    return model;
  },
};
