// Connects a Page to Python in this same tab.

let mayHaveChanged = true;

// See widgets/export/storage.py.
const siteStorage = {
  read() {
    const records = mayHaveChanged ? browserRecords() : null;
    mayHaveChanged = false;
    return JSON.stringify(records);
  },
  write(text) {
    // What shrinks goes first, to make room.
    const growth = ([, [was, next]]) => (next?.length ?? 0) - (was?.length ?? 0);
    const changes = Object.entries(JSON.parse(text)).sort((a, b) => growth(a) - growth(b));
    const made = [];
    try {
      if (changes.some(([key, [was]]) => localStorage.getItem(PREFIX + key) !== was)) {
        mayHaveChanged = true;
        return "stale";
      }
      for (const [key, [was, next]] of changes) {
        putRecord(key, next);
        made.unshift([key, was]);
      }
      return "written";
    } catch (error) {
      for (const [key, was] of made) putRecord(key, was);
      return error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  },
};

function showPage(answer) {
  const root = document.getElementById("page");
  const exchange = (message) => {
    const frame = answer(message);
    if (frame) page.paint(frame);
  };
  // Answer once the click is over, as a kernel would, but soon enough to be allowed the clipboard.
  const send = (message) => queueMicrotask(() => exchange(message));
  const page = new Page(root, { send, ownsAddress: true });
  const catchUp = () => {
    mayHaveChanged = true;
    send({ kind: "ping" });
  };
  addEventListener("storage", catchUp);
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
  page.start();
}

function showFailure(splash, error) {
  const paragraph = (text) => Object.assign(document.createElement("p"), { textContent: text });
  const advice =
    location.protocol === "file:"
      ? "Browsers will not run them from a file. Put this folder on a web host."
      : "They need a connection on the first visit, and a recent browser.";
  splash.replaceChildren(
    paragraph(`The calculators could not start. ${advice}`),
    paragraph(error?.message ?? String(error)),
    Object.assign(document.createElement("a"), { href: "", textContent: "Try again" }),
  );
}

const splash = document.getElementById("splash");
try {
  const python = await startPython(JSON.parse(document.getElementById("program").textContent));
  showPage(python.answer);
  splash.remove();
  python.remember().then(() => keepOffline(document.getElementById("offline")));
} catch (error) {
  showFailure(splash, error);
}
