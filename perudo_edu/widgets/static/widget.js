// An activity as a widget. The runtime does all the work.
/* global start */

export default {
  render({ model, el }) {
    // Not awaited: a kernel that is still running cells answers only afterwards.
    const mounted = start(model, el).then((started) => started && globalThis.perudoEdu.mount(model, el));
    return () => mounted.then((unmount) => unmount && unmount());
  },
};
