"""The addresses at which other devices can reach this computer."""

import ipaddress
import socket

import psutil

from vikinglib.engine.errors import InputError

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tailscale")


def own_addresses() -> list[str]:
    """Read from the network cards, so it works with no internet. Loopback comes last."""
    cards = psutil.net_if_stats()
    found = [
        (ip.is_loopback, name.lower().startswith(_VIRTUAL), ip.is_link_local, str(ip))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if address.family == socket.AF_INET and name in cards and cards[name].isup
        for ip in [ipaddress.ip_address(address.address)]
    ]
    return [address for *_, address in sorted(found)]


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


def join_addresses(chosen: str | None) -> list[str]:
    own = own_addresses()
    if chosen is None:
        return [address for address in own if not address.startswith("127.")] or ["127.0.0.1"]
    if chosen not in own:
        raise InputError(f"--ip must be one of this computer's addresses: {', '.join(own)}.")
    return [chosen]
