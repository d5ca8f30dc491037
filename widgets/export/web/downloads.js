// Fetches the worker's files, and tells the page how far it has got.

const HERE = new URL("..", location.href).href;
const TOTAL = Object.values(SITE.sizes).reduce((sum, size) => sum + size);
let received = 0;
let percentTold = 0;

function count(bytes) {
  const percent = Math.floor((100 * (received += bytes)) / TOTAL);
  if (percent > percentTold) postMessage({ kind: "progress", share: (percentTold = percent) / 100 });
}

async function download(name) {
  const response = await fetch(HERE + name);
  if (!response.ok) throw new Error(`${name} gave error ${response.status}.`);
  if (response.headers.has("Vikings-Unpacked")) {
    count(SITE.sizes[name]); // the service worker has it ready
    return response.arrayBuffer();
  }
  const transform = (chunk, next) => (count(chunk.length), next.enqueue(chunk));
  const body = response.body.pipeThrough(new TransformStream({ transform }));
  return new Response(name.endsWith(".bin") ? body.pipeThrough(new DecompressionStream("gzip")) : body).arrayBuffer();
}

// An import cannot wait for a promise. Not every browser lets a service worker answer a request
// that blocks, so wheels that are already in a cache are read ahead.
const wheelsAtHand = new Map();

async function readWheelsAhead() {
  for (const name of SITE.onImport) {
    const response = await caches.match(HERE + name);
    if (response) wheelsAtHand.set(name, await response.arrayBuffer());
  }
}

function downloadAtOnce(name) {
  if (wheelsAtHand.has(name)) return wheelsAtHand.get(name);
  const request = new XMLHttpRequest();
  request.open("GET", HERE + name, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return null;
  }
  return request.status === 200 ? request.response : null;
}
