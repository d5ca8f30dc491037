"""The files of the exported site.

All our code is inside index.html, and Pyodide and chardet are named for their versions, so no
cache on the way can pair a page with another export's code.
"""

import base64
import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path

from vikinglib import registry
from widgets.content.copies import notebook_path
from widgets.content.notebook import read_cells
from widgets.content.pages import notebook_name
from widgets.export import libraries, modules, pyodide
from widgets.export.screen import TITLE
from widgets.ui import assets, markdown
from widgets.ui.html import Markup, join

_HERE = Path(__file__).parent
_RUNTIME = f"pyodide-{pyodide.VERSION}/"
_ICON_SIZES = (192, 512)
_SCRIPTS = ("web/python.js", "web/offline.js")


def build(runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    """By path, in the order to write them: a file comes after those that it names."""
    # Many hosts do not know that .mjs is JavaScript, and browsers insist on being told.
    files = {_RUNTIME + name.replace(".mjs", ".js"): data for name, data in runtime.items()}
    files |= {name: (_HERE / "web" / name).read_bytes() for name in _icons()}
    files["manifest.json"] = json.dumps(_manifest(), indent=1).encode()
    files[libraries.DECODER] = libraries.decoder()
    licences = {name: libraries.licence(name) for name in ("chardet", modules.BUNDLED)}
    files["NOTICE.txt"] = _filled(
        "NOTICE.txt", pyodide=pyodide.VERSION, decoder=libraries.DECODER, **licences
    )

    entries = modules.entry_points()
    program = {
        "runtime": _RUNTIME,
        "decoder": libraries.DECODER,
        "entries": entries,
        "sources": modules.sources(entries) | libraries.sources(modules.BUNDLED),
        "guides": {game: _guide(game) for game in registry.GAMES},
    }
    parts = {
        "title": TITLE,
        "styles": assets.styles(),
        "program": json.dumps(program).replace("<", "\\u003c"),
        "script": "\n".join([*map(_text, _SCRIPTS), assets.script(_HERE / "web" / "main.js")]),
    }
    hashes = {name: _integrity(data) for name, data in files.items()}
    everything = [parts, hashes, _text("web/index.html"), _text("web/service-worker.js")]
    edition = hashlib.sha256(json.dumps(everything, sort_keys=True).encode()).hexdigest()[:16]
    # A host may minify text or change its line ends, so only the binaries are checked.
    checks = {name: hashes[name] if name.endswith((".wasm", ".zip")) else "" for name in files}
    files["index.html"] = _filled("index.html", edition=edition, **parts)
    files["service-worker.js"] = _filled(
        "service-worker.js", edition=edition, files=json.dumps(checks, indent=2, sort_keys=True)
    )
    return files


def _text(name: str) -> str:
    return (_HERE / name).read_text(encoding="utf-8")


def _filled(name: str, **values: str) -> bytes:
    return re.sub(r"\{\{(\w+)\}\}", lambda gap: values[gap[1]], _text(f"web/{name}")).encode()


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _guide(game: str) -> Markup:
    """The prose of the game's score notebook, as the app shows it."""
    cells = read_cells(notebook_path(notebook_name(game, "score")))
    return join(*(markdown.block(cell.source) for cell in cells if not cell.is_code))


def _icons() -> dict[str, str]:
    return {f"icon-{size}.png": f"{size}x{size}" for size in _ICON_SIZES}


def _manifest() -> dict[str, object]:
    return {
        "name": TITLE,
        "description": "Score calculators for Viking board games",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f6efdf",
        "theme_color": "#16364a",
        "icons": [
            {"src": name, "sizes": sizes, "type": "image/png", "purpose": "any maskable"}
            for name, sizes in _icons().items()
        ],
    }
