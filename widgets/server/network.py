"""The addresses at which other devices can reach this computer."""

import errno
import ipaddress
import os
import re
import socket

import psutil

from vikinglib.engine.errors import InputError

_VIRTUAL_NAME = re.compile(
    r"^(br-|bridge|veth|virbr|lxc|lxd|podman|u?tun|tap|wg|ppp|ipsec|zt|feth|awdl|llw)|docker|"
    r"vmnet|vmware|vbox|virtual|vpn|tailscale|zerotier|wireguard|nordlynx|warp|hamachi|bluetooth"
)
# Windows calls many an adapter "Ethernet 2". These begin the hardware addresses of VirtualBox's,
# VMware's, Hyper-V's, Parallels', Cisco's, GlobalProtect's, Fortinet's and OpenVPN's.
_VIRTUAL_HARDWARE = re.compile("0a0027|005056c0|00155d|001c42|00059a|025041|00090f|00ff")
_WIRELESS_NAME = re.compile(r"wi-?fi|^wl|^en0$")
_WINDOWS_HOTSPOT = "192.168.137.1"


def own_addresses() -> list[str]:
    """The likeliest to reach a phone first. Read from the network cards, so needs no internet."""
    cards, found = psutil.net_if_stats(), []
    for name, addresses in psutil.net_if_addrs().items():
        if name in cards and cards[name].isup:
            hardware = next((a.address for a in addresses if a.family == psutil.AF_LINK), "")
            found += [
                (_doubts(name.lower(), hardware, a.address, a.netmask), a.address)
                for a in addresses
                if a.family == socket.AF_INET
            ]
    return [address for _, address in sorted(found)]


def _doubts(name: str, hardware: str, address: str, netmask: str | None) -> tuple[bool, ...]:
    """The gravest first."""
    ip, hardware = ipaddress.ip_address(address), re.sub("[:-]", "", hardware.lower())
    is_tunnel = not hardware.strip("0") or netmask == "255.255.255.255"
    is_virtual = bool(_VIRTUAL_NAME.search(name) or _VIRTUAL_HARDWARE.match(hardware))
    return (
        ip.is_loopback,
        is_tunnel or is_virtual,
        ip.is_link_local,
        address != _WINDOWS_HOTSPOT,
        not _WIRELESS_NAME.search(name),
    )


def is_free(port: int) -> bool:
    """At every address: macOS and Windows let one server bind 127.0.0.1 and another 0.0.0.0."""
    for address in ("0.0.0.0", *own_addresses()):
        with socket.socket() as probe:
            if os.name == "posix":  # or a stopped server's last connections would count
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((address, port))
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    return False
    return True


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def is_this_computer(host: str) -> bool:
    """Looked up each time, because a laptop may change networks while it serves."""
    name = socket.gethostname().lower()
    short = name.split(".")[0]
    return is_loopback(host) or host in (name, short, f"{short}.local") or host in own_addresses()


def join_addresses() -> list[str]:
    return [address for address in own_addresses() if not is_loopback(address)] or ["127.0.0.1"]


def require_own(address: str) -> None:
    if address not in (own := own_addresses()):
        raise InputError(f"--ip must be one of this computer's addresses: {', '.join(own)}.")
