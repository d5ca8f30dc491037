// Gives a Python its files. A snapshot holds none, so the export and every visit both do this.

const SOURCES = "/vikings";

function addWheel(python, name, bytes) {
  const path = `/wheels/${name.split("/").pop()}`;
  python.FS.mkdirTree("/wheels");
  python.FS.writeFile(path, bytes);
  return path;
}

// Imports `startup`. `wheels` are pairs of a name and its bytes.
function install(python, sources, wheels) {
  for (const [name, text] of Object.entries(sources)) {
    const path = `${SOURCES}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, text);
  }
  const paths = [SOURCES, ...wheels.map(([name, bytes]) => addWheel(python, name, bytes))];
  python.runPython(`
import os, sys
os.environ["VIKINGS_NOTEBOOKS"] = "${SOURCES}/own"
sys.dont_write_bytecode = True
sys.path += [path for path in ${JSON.stringify(paths)} if path not in sys.path]
import widgets.export.startup as startup`);
}
