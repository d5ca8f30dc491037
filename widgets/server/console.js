// Connects a Page to a screen in the server itself: the teacher's page or the projector.

const POLL_MS = 1000;
const PATIENCE_MS = 3500;
const ACTION_PATIENCE_MS = 20_000;
const SECRET = "vikings-teacher";
const SILENT = "The server is not answering.";
const OUTCOMES = {
  link: "A new link is in the server's window. It works once.",
  renew: "The secret has changed. Only this browser is signed in, and the classes are as they were.",
};

const tab = String(Math.random());
let queue = Promise.resolve();
let isLost = false;

const inTurn = (work) => (queue = queue.then(work));

function post(path, body, signal) {
  const headers = { "X-Teacher": localStorage.getItem(SECRET) ?? "", "X-Tab": tab };
  return fetch(path, { method: "POST", headers, body, signal });
}

// Gives a sentence on how it went.
async function access(action, body) {
  try {
    const response = await post(`/teacher/${action}`, body);
    if (response.status === 403) return "That works only on the computer that runs the server.";
    if (!response.ok) return await response.text();
    if (action !== "link") localStorage.setItem(SECRET, (await response.json()).secret);
    return OUTCOMES[action];
  } catch {
    return SILENT;
  }
}

function useLink() {
  const ticket = location.hash.slice(1);
  history.replaceState(null, "", location.pathname + location.search);
  if (ticket) inTurn(() => access("enter", ticket));
}

function showSignedIn(isIn) {
  if (!isIn) page.body.replaceChildren();
  page.root.hidden = !isIn;
  document.querySelector("#signed-out").hidden = isIn;
  document.querySelector("#signed-in")?.toggleAttribute("hidden", !isIn);
}

async function exchange(message) {
  try {
    const patience = AbortSignal.timeout(message.kind === "ping" ? PATIENCE_MS : ACTION_PATIENCE_MS);
    const response = await post(location.pathname, JSON.stringify(message), patience);
    if (isLost) page.alert("");
    if (isLost && response.ok) page.resume();
    isLost = !response.ok;
    showSignedIn(response.status !== 403);
    if (response.ok) page.paint(await response.json());
    else if (response.status === 503) page.alert(await response.text());
    else if (response.status === 409) page.open(); // the server has restarted
  } catch {
    isLost = true;
    page.alert(`${SILENT} This page will carry on when it is back.`);
  }
}

for (const button of document.querySelectorAll("[data-access]")) {
  const status = button.closest("section").querySelector("[role=status]");
  button.onclick = async () => {
    button.disabled = true;
    status.textContent = await inTurn(() => access(button.dataset.access));
    setTimeout(() => (button.disabled = false), POLL_MS); // a double tap prints one link
  };
}

const send = (message) => inTurn(() => exchange(message));
const page = new Page(document.querySelector("#page"), { send, ownsAddress: true });
useLink();
addEventListener("hashchange", useLink);
page.start();
while (true) {
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  await send({ kind: "ping" });
}
