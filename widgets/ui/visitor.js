// What the browser knows of its visitor: who they are, their time, and records kept here.

// A hub's users share one origin, so each base address keeps records of its own.
const jupyterConfig = document.getElementById("jupyter-config-data")?.textContent;
const { baseUrl = "/" } = JSON.parse(jupyterConfig ?? "{}");
const PREFIX = baseUrl === "/" ? "vikings:" : `vikings@${baseUrl}:`;
const PROFILE = "vikings-profile";
const PROFILE_SECONDS = 400 * 24 * 3600; // the most that browsers allow; each visit renews it

function unlessBlocked(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function browserRecords() {
  const ours = (unlessBlocked(() => Object.entries(localStorage)) ?? []).filter(([key]) => key.startsWith(PREFIX));
  return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
}

function putRecord(key, text) {
  if (text === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, text);
}

// Names this browser's records on the kernel's computer. A cookie is the same at every port, and
// local storage outlasts it. Empty if the browser keeps neither.
function profile() {
  const kept = () =>
    unlessBlocked(() => localStorage.getItem(PROFILE)) ??
    unlessBlocked(() => document.cookie.match(`(?:^|; )${PROFILE}=([0-9a-f]{32})`)[1]);
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const name = kept() ?? bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  unlessBlocked(() => (document.cookie = `${PROFILE}=${name}; path=${baseUrl}; max-age=${PROFILE_SECONDS}; samesite=strict`));
  unlessBlocked(() => localStorage.setItem(PROFILE, name));
  return kept() ?? "";
}

// As 2026-03-01T19:30:00.000-08:00.
function clock() {
  const east = -new Date().getTimezoneOffset();
  const zone = (east < 0 ? "-" : "+") + new Date(Math.abs(east) * 60_000).toISOString().slice(11, 16);
  return new Date(Date.now() + east * 60_000).toISOString().replace("Z", zone);
}
