// Connects a Page to its screen in the server, and connects again whenever the line drops.

const BEAT_MS = 500;
const BEATS_BETWEEN_PINGS = 2;
const BEATS_UNTIL_LOST = 8;
const SIGNED_OUT = 4001;
const CROWDED_OUT = 4002;

const notice = Object.assign(document.createElement("div"), { className: "vk-lost", role: "alert" });
let socket = null;
let isReady = false;
let silentBeats = 0;

// A tap made while the line is down is dropped: it may answer a question that is gone.
function send(message) {
  if (socket.readyState === WebSocket.OPEN && (isReady || message.kind === "open")) socket.send(JSON.stringify(message));
}

function showLost(text) {
  isReady = false;
  notice.textContent = text;
  if (!notice.isConnected) page.root.append(notice);
}

function connect() {
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  silentBeats = 0;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/table/socket`);
  socket.onopen = () => page.open();
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    silentBeats = 0;
    if (message.kind !== "frame") return;
    isReady = true;
    notice.remove();
    page.paint(message);
  };
  socket.onclose = ({ code }) => {
    if (code === SIGNED_OUT || code === CROWDED_OUT) clearInterval(heartbeat);
    if (code === SIGNED_OUT) location.replace("/");
    else if (code === CROWDED_OUT) showLost("Too many pages are open, so this one was closed. Reload to carry on here.");
    else showLost("Reconnecting… Every move that you saw made is kept.");
  };
}

// Beats are counted, not timed, so that a sleeping tab does not look like a lost server.
const heartbeat = setInterval(() => {
  if (socket.readyState === WebSocket.CLOSED || ++silentBeats >= BEATS_UNTIL_LOST) {
    showLost("Reconnecting… Every move that you saw made is kept.");
    connect();
  } else if (silentBeats % BEATS_BETWEEN_PINGS === 0) send({ kind: "ping" });
}, BEAT_MS);

const page = new Page(document.querySelector("#page"), { send, ownsAddress: true });
connect();
