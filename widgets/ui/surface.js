// Connects a Page to its kernel, and notices when the kernel stops answering.

const BEAT_MS = 500;
const BEATS_BETWEEN_PINGS = 2;
const BEATS_UNTIL_LOST = 8;
const BEATS_ON_WAKING = 3;

function lostNotice(inVoila) {
  const notice = document.createElement("div");
  notice.className = "vk-lost";
  notice.setAttribute("role", "alert");
  notice.append("The kernel is busy or has stopped. If it was restarted, run this cell again.", " ");
  if (inVoila) {
    const reload = document.createElement("button");
    notice.append(Object.assign(reload, { className: "vk-btn", textContent: "Reload" }));
    reload.onclick = () => location.reload();
  }
  return notice;
}

function render({ model, el }) {
  const inVoila = "voila" in document.body.dataset;
  const send = (message) => {
    try {
      model.send(message);
    } catch {
      // A dead kernel throws; the missing answers bring up the notice.
    }
  };
  let plotly = null;
  let plotlyArrived = null;
  const loadPlotly = () =>
    (plotly ??= new Promise((resolve) => {
      if (window.Plotly) return resolve(window.Plotly);
      plotlyArrived = (bytes) => {
        plotlyArrived = null; // another view's request is answered here too
        const src = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
        const onload = () => resolve(window.Plotly);
        document.head.append(Object.assign(document.createElement("script"), { src, onload }));
      };
      send({ kind: "plotly" });
    }));

  const root = el.appendChild(document.createElement("div"));
  root.dataset.lmSuppressShortcuts = "true"; // keeps JupyterLab's keys off the board
  const introduce = () => ({ profile: profile(), stored: browserRecords() });
  const page = new Page(root, { send, loadPlotly, ownsAddress: inVoila, introduce });
  const notice = lostNotice(inVoila);
  const listening = new AbortController();
  const say = (text) => notice.firstChild.data === text || (notice.firstChild.data = text);
  const reconnection = inVoila ? new Reconnection(model.widget_manager.kernel, page, say, listening.signal) : null;

  // Beats are counted, not timed, so that a sleeping or busy tab does not look like a lost kernel.
  let silentBeats = 0;
  const heartbeat = setInterval(() => {
    if (document.hidden) return;
    if (++silentBeats % BEATS_BETWEEN_PINGS === 0) send({ kind: "ping" });
    if (silentBeats < BEATS_UNTIL_LOST || notice.parentNode) return;
    reconnection?.begin();
    root.append(notice);
  }, BEAT_MS);
  const woken = () => {
    if (document.hidden) return;
    if (inVoila) silentBeats = Math.max(silentBeats, BEATS_UNTIL_LOST - BEATS_ON_WAKING);
    send({ kind: "ping" });
  };

  const received = (message, buffers) => {
    silentBeats = 0;
    reconnection?.heard(message);
    notice.remove();
    if (message.kind === "frame") page.paint(message);
    if (message.kind === "plotly") plotlyArrived?.(buffers[0]);
  };
  model.on("msg:custom", received);
  addEventListener("focus", () => send({ kind: "ping" }), { signal: listening.signal });
  addEventListener("visibilitychange", woken, { signal: listening.signal });
  page.start(listening.signal);
  return () => {
    clearInterval(heartbeat);
    listening.abort();
    model.off("msg:custom", received);
  };
}

export default { render };
