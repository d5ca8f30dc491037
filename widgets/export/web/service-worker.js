// Serves one whole edition of the site from a cache. A new export changes this file, which makes
// the browser fetch the new edition; the old one serves until all of that has arrived.

const EDITION = "{{edition}}";
// Each with its hash, if it has one to check.
const FILES = {{files}};
const PAGE = "index.html";
const HERE = self.registration.scope;
const FAMILY = `vikings ${HERE} `; // other exports may share this host
const CACHE = FAMILY + EDITION;

async function download(name) {
  const response = await fetch(HERE + name, { cache: "no-cache", integrity: FILES[name] });
  if (!response.ok) throw new Error(`${name} gave error ${response.status}.`);
  if (name.endsWith(".bin")) {
    // Unpacked once here, and not at every visit.
    const body = response.body.pipeThrough(new DecompressionStream("gzip"));
    return new Response(body, { headers: { "Vikings-Unpacked": "yes" } });
  }
  if (!name.endsWith(".html")) return response;
  const text = await response.text();
  if (!text.includes(EDITION)) throw new Error(`${name} is from another export.`);
  // A fresh response: a page may not come from a redirected one, and some hosts redirect this name.
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// Fetches whatever the cache lacks: everything at first, and later what the browser has dropped.
async function fill() {
  const cache = await caches.open(CACHE);
  for (const name of [PAGE, ...Object.keys(FILES)]) {
    if (!(await cache.match(HERE + name))) await cache.put(HERE + name, await download(name));
  }
}

async function dropOldEditions() {
  const isOld = (name) => name.startsWith(FAMILY) && !name.startsWith(CACHE);
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(fill().then(() => self.skipWaiting())));

addEventListener("activate", (event) => {
  event.waitUntil(dropOldEditions().then(() => self.clients.claim()));
});

addEventListener("message", (event) => {
  const report = (isWhole) => () => event.source.postMessage({ edition: EDITION, isWhole });
  event.waitUntil(fill().then(report(true), report(false)));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const name = address.slice(HERE.length) || PAGE;
  const isOurs = address.startsWith(HERE) && Object.hasOwn(FILES, name);
  if (request.method !== "GET" || !isOurs) return;
  const kept = caches.match(HERE + name, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});
