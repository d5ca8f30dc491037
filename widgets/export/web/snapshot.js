// Run by Node.js at export, after python.js: see widgets/export/snapshot.py.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const { sources, wheels } = JSON.parse(readFileSync("program.json", "utf8"));
const python = await loadPyodide({ _makeSnapshot: true });
install(python, sources, wheels.map((name) => [name, readFileSync(name)]));
const imported = python.runPython("startup.warm_up()");
writeFileSync("snapshot", Buffer.concat([Buffer.from(`${imported}\n`), python.makeMemorySnapshot()]));
