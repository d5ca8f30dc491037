"""The files of the exported site.

A page names its scripts, and they name the rest, each by a hash of its contents. So no cache on
the way can pair a page with another export's code.
"""

import base64
import gzip
import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from widgets.export import libraries, pages, program, pyodide, snapshot
from widgets.ui import assets, charts

_WEB = Path(__file__).parent / "web"
_ICONS = {f"icon-{size}.png": f"{size}x{size}" for size in (192, 512)}
_TITLE = "Viking board games"


class _Files(dict[str, bytes]):
    def add(self, name: str, data: bytes) -> str:
        """Under a name that no other contents will have, which is returned."""
        stem, _, kind = name.rpartition(".")
        path = f"app/{stem}-{hashlib.sha256(data).hexdigest()[:12]}.{kind}"
        self[path] = data
        return path

    def add_packed(self, name: str, data: bytes) -> str:
        # Not .gz, which some hosts unpack on the way and others do not.
        return self.add(f"{name}.bin", gzip.compress(data, 6, mtime=0))


def build(runtime: Mapping[str, bytes], packs: Mapping[str, str]) -> dict[str, bytes]:
    """By path, in the order to write them: a file comes after those that it names.

    `packs` are records that every visitor starts with.
    """
    rendered, wheels = pages.render_all(), libraries.wheels()
    files = _Files({name: (_WEB / name).read_bytes() for name in _ICONS})
    files["manifest.json"] = json.dumps(_manifest(), indent=1).encode()
    files["NOTICE.txt"] = _notice(wheels)
    results = {name.removesuffix("-explore.html"): page.results for name, page in rendered.items()}
    settings = {"packs": packs, "results": {game: html for game, html in results.items() if html}}
    site = {
        "worker": _add_worker(files, runtime, wheels, settings),
        "plotly": files.add("plotly.js", charts.library()),
        "pages": {pages.key_of(page.query): name for name, page in rendered.items()},
    }
    script = _script(site, "preview.js", "offline.js") + assets.script(_WEB / "main.js").encode()
    links = {
        "script": files.add("page.js", script),
        "styles": files.add("styles.css", assets.styles().encode()),
    }
    hashes = {name: _integrity(data) for name, data in files.items()}
    everything = repr([rendered, hashes, _text("page.html"), _text("service-worker.js")])
    edition = hashlib.sha256(everything.encode()).hexdigest()[:16]
    for name, page in reversed(rendered.items()):
        files[name] = _page(page, edition=edition, **links)
    # A host may minify text or change its line ends, so only the binaries are checked.
    checks = {name: hashes[name] if name.endswith((".bin", ".zip")) else "" for name in files}
    files["service-worker.js"] = _filled(
        "service-worker.js", edition=edition, files=json.dumps(checks, indent=2)
    )
    return files


def _add_worker(
    files: _Files,
    runtime: Mapping[str, bytes],
    wheels: Iterable[libraries.Wheel],
    settings: Mapping[str, object],
) -> str:
    at_start: dict[str, bytes] = {}
    on_import: dict[str, str] = {}
    for wheel in wheels:
        path = files.add(f"{wheel.name}-{wheel.version}.zip", wheel.data)
        if wheel.name in libraries.AT_START:
            at_start[path] = wheel.data
        else:
            on_import |= dict.fromkeys(wheel.modules, path)
    sources = program.sources() | program.notebooks()
    needed = {
        "glue": files.add_packed("pyodide.asm.js", runtime["pyodide.asm.mjs"]),
        "wasm": files.add_packed("pyodide.wasm", runtime["pyodide.asm.wasm"]),
        "lock": files.add_packed("pyodide-lock.json", runtime["pyodide-lock.json"]),
        "stdlib": files.add("python_stdlib.zip", runtime["python_stdlib.zip"]),
    }
    by_name = {Path(path).name: data for path, data in at_start.items()}
    if memory := snapshot.memory(runtime, sources, by_name):
        needed["memory"] = files.add("memory.bin", memory.gzipped)
        sources = {name: text for name, text in sources.items() if name not in memory.imported}
    app = {"sources": sources, "settings": json.dumps({**settings, "wheels": on_import})}
    needed["app"] = files.add_packed("app.json", json.dumps(app).encode())
    worker = {
        # Many hosts do not know that .mjs is JavaScript, and browsers insist on being told.
        "loader": files.add("pyodide.js", runtime["pyodide.mjs"]),
        "needed": needed,
        "atStart": list(at_start),
        "onImport": sorted(set(on_import.values())),
        "sizes": {path: len(files[path]) for path in (*needed.values(), *at_start)},
    }
    scripts = ("python.js", "downloads.js", "records.js", "worker.js")
    return files.add("worker.js", _script(worker, *scripts))


def _script(constants: object, *names: str) -> bytes:
    return "\n".join([f"const SITE = {json.dumps(constants)};", *map(_text, names)]).encode()


def _page(page: pages.Page, **values: str) -> bytes:
    body = pages.linked_to_files(page.html)
    query = page.query.replace("&", "&amp;")
    return _filled("page.html", title=page.title, query=query, body=body, text=page.text, **values)


def _text(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


def _filled(name: str, **values: str) -> bytes:
    return re.sub(r"\{\{(\w+)\}\}", lambda gap: values[gap[1]], _text(name)).encode()


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _notice(wheels: Iterable[libraries.Wheel]) -> bytes:
    licences = (f"{'=' * 20} {w.name} {w.version}\n\n{w.licence}" for w in wheels)
    return _filled("NOTICE.txt", pyodide=pyodide.VERSION, licences="\n\n".join(licences))


def _manifest() -> dict[str, object]:
    return {
        "name": _TITLE,
        "short_name": "Vikings",
        "description": "Learn, play and score Viking board games",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f6efdf",
        "theme_color": "#16364a",
        "icons": [
            {"src": name, "sizes": sizes, "type": "image/png", "purpose": "any maskable"}
            for name, sizes in _ICONS.items()
        ],
    }
