// Runs the app's Python off the page's thread: see widgets/export/bridge.py.

async function startPython() {
  const { glue, lock, wasm, stdlib, app, memory } = SITE.needed;
  const asModule = (bytes) => import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));
  const [{ loadPyodide }, { default: create }, ...files] = await Promise.all([
    import(HERE + SITE.loader),
    download(glue).then(asModule),
    download(wasm).then((bytes) => WebAssembly.compile(bytes)),
    ...[lock, stdlib, app, memory, ...SITE.atStart].map((name) => name && download(name)),
  ]);
  const [compiled, lockBytes, stdlibBytes, appBytes, _loadSnapshot, ...wheels] = files;
  const createPyodideModule = async (settings) => {
    const module = await create(settings);
    // Pyodide makes no room for a snapshot larger than its first memory.
    if (_loadSnapshot?.byteLength > module.HEAP8.length) module._emscripten_resize_heap(_loadSnapshot.byteLength);
    return module;
  };
  // Pyodide would fetch its library and its .wasm only now, and wait for ever if either failed.
  const theirFetch = fetch;
  self.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? stdlibBytes : "");
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module: compiled, instance: await WebAssembly.instantiate(compiled, imports) });
  const [lockFileContents, appText] = [lockBytes, appBytes].map((bytes) => new TextDecoder().decode(bytes));
  const python = await loadPyodide({ indexURL: HERE, lockFileContents, createPyodideModule, _loadSnapshot });
  self.fetch = theirFetch;
  const { sources, settings } = JSON.parse(appText);
  install(python, sources, wheels.map((bytes, place) => [SITE.atStart[place], new Uint8Array(bytes)]));
  const fetchWheel = (name) => {
    const bytes = downloadAtOnce(name);
    return bytes ? addWheel(python, name, new Uint8Array(bytes)) : undefined;
  };
  return python.globals.get("startup").connect(settings, fetchWheel);
}

const records = new Records();
const inbox = [];
let wake = () => {};
onmessage = ({ data }) => {
  if (data.kind === "cached") return readWheelsAhead();
  if (data.kind !== "ping" || !inbox.length) inbox.push(data);
  wake();
};

// Lets messages in, without the 4 ms that a timer would cost.
const breath = new MessageChannel();
const breathe = () => new Promise((resolve) => ((breath.port1.onmessage = resolve), breath.port2.postMessage(0)));

function rest(milliseconds) {
  return new Promise((resolve) => {
    const timer = milliseconds < Infinity && setTimeout(resolve, milliseconds);
    wake = () => (clearTimeout(timer), resolve());
  });
}

// No frame leaves until what it shows is stored, or is known not to be. True if any was refused.
async function store(bridge) {
  let wasRefused = false;
  for (let changes; (changes = bridge.unsent()); ) {
    const outcome = await records.write(JSON.parse(changes));
    if (outcome === "written") bridge.written();
    else bridge.refused(JSON.stringify(outcome === "stale" ? await records.read() : outcome));
    wasRefused ||= outcome !== "written";
  }
  return wasRefused;
}

async function serve(bridge) {
  let resumeAt = 0;
  for (;;) {
    let shouldPaint = true;
    const message = inbox.shift();
    const idle = bridge.is_busy ? resumeAt - performance.now() : Infinity;
    if (message) {
      const found = await records.read();
      if (found) bridge.load(JSON.stringify(found));
      if (message.kind === "ping") shouldPaint = bridge.poll();
      else bridge.hear(JSON.stringify(message));
      if (shouldPaint) resumeAt = 0; // a click cuts a pause short
    } else if (idle > 0) {
      await rest(idle);
      continue;
    } else {
      const pause = bridge.work();
      shouldPaint = pause !== undefined;
      resumeAt = performance.now() + 1000 * (pause ?? 0);
    }
    if ((await store(bridge)) || shouldPaint) postMessage({ kind: "frame", text: bridge.frame_text() });
    await breathe();
  }
}

startPython()
  .then((bridge) => (postMessage({ kind: "ready" }), serve(bridge)))
  .catch((error) => postMessage({ kind: "failed", cause: error?.message ?? String(error) }));
