// Starts Python with the calculators imported.
//
// A cold start spends seconds compiling the standard library, so it saves Python's memory, before
// any sheet is opened. Later visits start from that snapshot.

const SOURCES = "/vikings";
const HERE = new URL(".", location.href).href;
// The service worker deletes this along with the rest of an old edition.
const SNAPSHOTS = `vikings ${HERE} ${document.documentElement.dataset.edition} snapshot`;
const SNAPSHOT = `${HERE}snapshot`;

// Resolves to a function from a message to a frame, and one that makes the next start quick.
async function startPython(program) {
  const snapshot = await savedSnapshot();
  if (snapshot) {
    try {
      const [python, decoder] = await Promise.all([
        loadPython(program, { _loadSnapshot: snapshot.arrayBuffer() }),
        fetchDecoder(program),
      ]);
      addDecoder(python, decoder);
      return { answer: connect(python, program), remember: async () => {} };
    } catch (error) {
      console.warn("Starting afresh, without the snapshot.", error);
    }
  }
  const python = await loadPython(program, { _makeSnapshot: true });
  const decoder = fetchDecoder(program); // it arrives while Python is busy with the imports
  python.runPython(`import sys; sys.path.insert(0, "${SOURCES}"); sys.dont_write_bytecode = True`);
  python.runPython(`import ${program.entries.join(", ")}`);
  const memory = python.makeMemorySnapshot();
  addDecoder(python, await decoder);
  return { answer: connect(python, program), remember: () => saveSnapshot(memory) };
}

function connect(python, { guides }) {
  const answer = python.pyimport("widgets.export.screen").connect(JSON.stringify(guides), siteStorage);
  return (message) => JSON.parse(answer(JSON.stringify(message)));
}

async function loadPython({ runtime, sources }, options) {
  const indexURL = HERE + runtime;
  const wasmFailure = watchWasm();
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]);
  const loading = loadPyodide({ indexURL, createPyodideModule, ...options });
  const python = await Promise.race([loading, wasmFailure]);
  for (const [name, text] of Object.entries(sources)) {
    const path = `${SOURCES}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, text);
  }
  return python;
}

async function fetchDecoder({ decoder }) {
  const response = await fetch(HERE + decoder);
  if (!response.ok) throw new Error(`${response.url} gave error ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

// chardet stays zipped, and out of the snapshot, until a file is uploaded.
function addDecoder(python, archive) {
  python.FS.writeFile("/chardet.zip", archive);
  python.runPython(`import sys; sys.path.append("/chardet.zip")`);
}

// Pyodide waits for ever if its .wasm is missing, or is served as another type, as some hosts do.
// This corrects the type, and rejects on any other failure.
function watchWasm() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (pending, imports) => {
      WebAssembly.instantiateStreaming = instantiate;
      try {
        const response = await pending;
        if (!response.ok) throw new Error(`${response.url} gave error ${response.status}.`);
        const headers = { "Content-Type": "application/wasm" };
        const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
        const typed = isTyped ? response : new Response(response.body, { headers });
        return await instantiate(typed, imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

async function savedSnapshot() {
  try {
    return await caches.match(SNAPSHOT, { cacheName: SNAPSHOTS });
  } catch {
    return undefined; // storage is blocked, or the address is not https
  }
}

async function saveSnapshot(memory) {
  try {
    await (await caches.open(SNAPSHOTS)).put(SNAPSHOT, new Response(memory));
  } catch {
    // No room, or no storage: the next start is only slower.
  }
}
