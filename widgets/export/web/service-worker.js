// Serves one whole edition of the site from a cache. A new export changes this file, which makes
// the browser fetch the new edition; the old one serves until all of that has arrived.

const EDITION = "{{edition}}";
// Each with its hash, if it has one to check.
const FILES = {{files}};
const PAGE = "index.html";
const HERE = self.registration.scope;
const FAMILY = `vikings ${HERE} `; // other exports may share this host
const CACHE = FAMILY + EDITION;

// These are named for their contents, so any edition's copy is as good.
const isHashed = (name) => name.startsWith("app/");

async function download(name) {
  const response = await fetch(HERE + name, { cache: "no-cache", integrity: FILES[name] });
  if (!response.ok) throw new Error(`${name} gave error ${response.status}.`);
  const isPage = name.endsWith(".html");
  // Some hosts answer with their home page for a file that has yet to be uploaded.
  if (!isPage && response.headers.get("Content-Type")?.includes("html")) throw new Error(`${name} is missing.`);
  if (name.endsWith(".bin")) {
    // Unpacked once here, and not at every visit.
    const body = response.body.pipeThrough(new DecompressionStream("gzip"));
    return new Response(body, { headers: { "Vikings-Unpacked": "yes" } });
  }
  if (!isPage) return response;
  const text = await response.text();
  if (!text.includes(EDITION)) throw new Error(`${name} is from another export.`);
  // A fresh response: a page may not come from a redirected one, and some hosts redirect this name.
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// Fetches whatever the cache lacks: everything at first, and later what the browser has dropped.
async function fill() {
  const cache = await caches.open(CACHE);
  for (const name of Object.keys(FILES).reverse()) {
    if (await cache.match(HERE + name)) continue;
    const unchanged = isHashed(name) && (await caches.match(HERE + name));
    await cache.put(HERE + name, unchanged || (await download(name)));
  }
}

// Caches are listed oldest first, so one that a newer edition is filling stays.
async function dropOldEditions() {
  const names = await caches.keys();
  const old = names.slice(0, names.indexOf(CACHE)).filter((name) => name.startsWith(FAMILY));
  await Promise.all(old.map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(fill().then(() => self.skipWaiting())));

addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A page sends its edition. Until one of ours does, an old page may still be fetching its Python.
addEventListener("message", (event) => {
  if (event.data === "take over") return self.skipWaiting();
  const report = (isWhole) => () => event.source.postMessage({ edition: EDITION, isWhole });
  const tidy = () => event.data === EDITION && dropOldEditions();
  event.waitUntil(fill().then(tidy).then(report(true), report(false)));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const name = address.slice(HERE.length) || PAGE;
  const isOurs = address.startsWith(HERE) && (isHashed(name) || Object.hasOwn(FILES, name));
  if (request.method !== "GET" || !isOurs) return;
  const kept = caches.match(HERE + name, { cacheName: isHashed(name) ? undefined : CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});
