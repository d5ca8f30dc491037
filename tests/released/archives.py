"""Unpacks what a user of the release left behind, where today's code looks for it."""

import json
import tarfile
from pathlib import Path

from widgets.content.places import own_notebooks
from widgets.ui.disk import data_folder

V1 = Path(__file__).parent / "v1"


def files_in(archive):
    """Each file's bytes, by its path in the archive."""
    with tarfile.open(V1 / f"{archive}.tar.xz") as packed:
        return {file.name: packed.extractfile(file).read() for file in packed if file.isfile()}


def install(archive):
    """Put the archive's data/ and notebooks/ into this test's own folders."""
    folders = {"data": data_folder(), "notebooks": own_notebooks()}
    for name, content in files_in(archive).items():
        top, _, rest = name.partition("/")
        if top in folders:
            (folders[top] / rest).parent.mkdir(parents=True, exist_ok=True)
            (folders[top] / rest).write_bytes(content)


def record(archive, name):
    return json.loads(files_in(archive)[f"{name}.json"])
