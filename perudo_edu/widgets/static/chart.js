// pe.Chart: one plot that is redrawn in place. Of figures that arrive during a redraw, only the last is drawn.
/* global start */

const CONFIG = { displaylogo: false, showSendToCloud: false };
const [WIDTH, HEIGHT] = [520, 360];

function render({ model, el }) {
  const plot = el.appendChild(document.createElement("div"));
  el.classList.add("pe-live-chart");
  // Not awaited: a kernel that is still running cells answers only afterwards.
  const loading = start(model, el).then((started) => started && globalThis.perudoEdu.loadPlotly(model));
  let figure, drawn, busy;

  function read() {
    figure = JSON.parse(model.get("_drawing"));
    const { width, height } = { ...figure.layout?.template?.layout, ...figure.layout };
    el.style.setProperty("--width", `${width ?? WIDTH}px`);
    el.style.setProperty("--height", `${height ?? HEIGHT}px`);
    el.classList.toggle("pe-fixed", Boolean(width));
    draw();
  }

  async function draw() {
    if (busy) return;
    busy = true;
    try {
      const Plotly = await loading;
      while (Plotly) {
        await new Promise(requestAnimationFrame);
        const { clientWidth: width, clientHeight: height } = plot;
        const same = drawn?.figure === figure;
        if (!width || !height || (same && drawn.width === width && drawn.height === height)) return;
        drawn = { figure, width, height };
        if (!figure.data) Plotly.purge(plot);
        else if (same) await Plotly.relayout(plot, { width, height });
        else await Plotly.react(plot, { ...figure, layout: { ...figure.layout, width, height }, config: CONFIG });
      }
    } finally {
      busy = false;
    }
  }

  const size = new ResizeObserver(draw);
  size.observe(plot);
  model.on("change:_drawing", read);
  read();
  return () => {
    size.disconnect();
    model.off("change:_drawing", read);
    loading.then((Plotly) => Plotly && Plotly.purge(plot));
  };
}

export default { render };
