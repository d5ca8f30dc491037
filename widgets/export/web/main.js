// Connects a Page to Python in a worker.

const PING_MS = 1000;
const root = document.getElementById("page");
const loading = document.getElementById("loading");
let page = null;
let preview = null; // until Python has answered
let worker = null;
let isReady = false;
let plotly = null;
let hasActed = false;
let lesson = null; // the last step of one that was shown

const loadPlotly = () =>
  (plotly ??= new Promise((resolve) => {
    const onload = () => resolve(window.Plotly);
    const onerror = () => page.alert("The charts could not be loaded. Reload to try again.");
    document.head.append(Object.assign(document.createElement("script"), { src: HERE + SITE.plotly, onload, onerror }));
  }));

function send(message) {
  if (message.kind === "act" && !hasActed) {
    hasActed = true; // only now, since some browsers put the question to the visitor
    navigator.storage?.persist?.().catch(() => {});
  }
  if (!preview) return worker.postMessage(message);
  preview.hold(message, page);
  const isTap = message.kind === "act";
  if (loading.querySelector("progress")) {
    loading.firstChild.textContent = isTap ? "Loading… Your tap is kept." : "Loading the games… You can start reading.";
  }
  if (isReady && !isTap) worker.postMessage(message);
}

function goLive(frame) {
  const taps = preview.release(frame);
  preview = null;
  if (!taps) page.taps.queue.length = 0;
  page.paint(taps ? frame : { ...frame, alert: CHANGED, answered: page.sent });
  taps?.forEach(send);
  delete document.documentElement.dataset.elsewhere;
  loading.hidden = true;
  const ping = () => document.hidden || send({ kind: "ping" });
  setInterval(ping, PING_MS);
  addEventListener("focus", ping);
  const leave = () => hasActed && noteSeen(lesson);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", leave);
  keepOffline(document.getElementById("offline"), () => worker.postMessage({ kind: "cached" }));
}

function showFailure(cause) {
  const paragraph = (textContent) => Object.assign(document.createElement("p"), { textContent });
  const advice =
    location.protocol === "file:"
      ? "Browsers will not run them from a file. Put this folder on a web host."
      : "They need a connection on the first visit, and a recent browser.";
  loading.hidden = false;
  loading.replaceChildren(
    paragraph(preview || !page ? `The games could not start. ${advice}` : "The games have stopped."),
    paragraph(cause.trim().split("\n").pop()),
    Object.assign(document.createElement("a"), { href: "", textContent: "Try again" }),
  );
}

const FROM_WORKER = {
  progress: ({ share }) => loading.querySelector("progress")?.setAttribute("value", 0.9 * share),
  failed: ({ cause }) => showFailure(cause),
  ready() {
    isReady = true;
    worker.postMessage({ ...preview.held[0], asExported: preview.held.length > 1 });
  },
  frame({ text }) {
    const frame = JSON.parse(text);
    const name = fileOf(location.search);
    if (frame.answered === page.sent && name?.includes("-learn")) lesson = { edition: EDITION, name, html: frame.html };
    if (!preview) page.paint(frame);
    else if (frame.answered === preview.held[0].number) goLive(frame);
  },
};

function start() {
  const query = location.search.includes("page=") ? location.search : OWN_QUERY;
  if (OWN_QUERY !== "?") history.replaceState(null, "", HERE + query + location.hash);
  worker = new Worker(HERE + SITE.worker, { type: "module" });
  worker.onmessage = ({ data }) => FROM_WORKER[data.kind](data);
  worker.onerror = ({ message }) => showFailure(message ?? `${SITE.worker} could not be loaded.`);
  loading.hidden = false;
  preview = new Preview(exportedHtml(root));
  page = new Page(root, { send, loadPlotly, ownsAddress: true, introduce: () => ({ stored: browserRecords() }) });
  page.start();
}

try {
  start();
} catch (error) {
  delete document.documentElement.dataset.elsewhere;
  showFailure(error.message);
}
