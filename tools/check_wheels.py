"""Fails unless all that the app installs is pinned, and has a wheel for each supported system.

A teacher's laptop has no compiler. uv lists every pin's wheels once, and they are matched here.
"""

import subprocess
import sys
import tomllib
from functools import cache
from itertools import product
from pathlib import Path

from packaging import tags
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

ROOT = Path(__file__).resolve().parents[1]
PYTHONS = (11, 12, 13, 14, 15)
_GLIBC = ("manylinux2014", *(f"manylinux_2_{minor}" for minor in range(5, 29)))
# Each system's sys.platform, processor and wheel tags.
SYSTEMS = {
    "Intel Mac": ("darwin", "x86_64", [*tags.mac_platforms((13, 0), "x86_64")]),
    "ARM Mac": ("darwin", "arm64", [*tags.mac_platforms((13, 0), "arm64")]),
    "Windows": ("win32", "AMD64", ["win_amd64"]),
    "Windows on ARM": ("win32", "ARM64", ["win_arm64"]),
    "Linux": ("linux", "x86_64", [f"{glibc}_x86_64" for glibc in _GLIBC]),
    "Linux on ARM": ("linux", "aarch64", [f"{glibc}_aarch64" for glibc in _GLIBC]),
}
UNSUPPORTED = {("Windows on ARM", 11)}  # PyYAML has no wheel for it


def locked_packages():
    command = "uv pip compile pyproject.toml -c constraints.txt --universal --format pylock.toml"
    arguments = [sys.executable, "-m", *command.split(), "--python-version", f"3.{PYTHONS[0]}"]
    done = subprocess.run(arguments, cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return tomllib.loads(done.stdout)["packages"]


@cache
def usable_tags(system, minor):
    *_, platforms = SYSTEMS[system]
    return {
        *tags.cpython_tags((3, minor), [f"cp3{minor}"], platforms),
        *tags.compatible_tags((3, minor), f"cp3{minor}", platforms),
    }


def has_wheel(package, system, minor):
    """Also true where the package is not needed."""
    platform, machine, _ = SYSTEMS[system]
    environment = {
        "sys_platform": platform,
        "os_name": "nt" if platform == "win32" else "posix",
        "platform_machine": machine,
        "python_version": f"3.{minor}",
        "python_full_version": f"3.{minor}.9",
    }
    if "marker" in package and not Marker(package["marker"]).evaluate(environment):
        return True
    names = (w.get("name") or w["url"].rpartition("/")[2] for w in package.get("wheels", ()))
    return any(parse_wheel_filename(name)[3] & usable_tags(system, minor) for name in names)


def faults(packages, pins):
    for package in packages:
        pin = f"{package['name']}=={package['version']}"
        if pin not in pins:
            yield f"{pin} is not in constraints.txt."
        lacking = [
            f"{system} with Python 3.{minor}"
            for system, minor in product(SYSTEMS, PYTHONS)
            if (system, minor) not in UNSUPPORTED and not has_wheel(package, system, minor)
        ]
        if lacking:
            yield f"{pin} has no wheel for {', '.join(lacking)}."


if __name__ == "__main__":
    pins = (ROOT / "constraints.txt").read_text().split()
    sys.exit("\n".join(faults(locked_packages(), pins)) or None)
