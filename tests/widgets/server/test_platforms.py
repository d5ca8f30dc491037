"""What a Mac or a Windows laptop does differently, as far as it can be staged here."""

import socket
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from tests.support.classroom import Room
from tools import check_wheels
from vikinglib import InputError
from widgets.server import limits, network
from widgets.server.class_app import ClassServer
from widgets.server.voila_app import Server


@pytest.mark.parametrize(("hard", "expected"), [(4096, "128 4096"), (512, "16 512")])
def test_a_macs_256_open_files_are_raised_as_far_as_allowed(hard, expected):
    program = (
        f"from resource import *; setrlimit(RLIMIT_NOFILE, (256, {hard}));"
        f"from runpy import run_path; make_room = run_path({limits.__file__!r})['make_room'];"
        "print(make_room(), getrlimit(RLIMIT_NOFILE)[0], end='')"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == expected


def test_a_class_on_windows_stays_within_what_select_takes(monkeypatch):
    monkeypatch.setattr(limits, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(InputError, match="allows a class of 40"):
        ClassServer.for_class(41, "127.0.0.1", None)
    server = ClassServer.for_class(35, "127.0.0.1", None)
    server.records.close()
    assert server.capacity == 40


def test_a_port_in_use_at_another_address_is_passed_over():
    with socket.create_server(("127.0.0.2", 0)) as other:
        port = other.getsockname()[1]
        assert list(Server().random_ports(port, 1)) == []
    assert list(Server().random_ports(port, 1)) == [port]


REAL = "3c:22:fb:01:02:03"


@pytest.mark.parametrize(
    ("best", "other"),
    [
        (("en0", REAL, "192.168.1.9"), ("bridge100", REAL, "10.211.55.2")),
        (("en5", REAL, "192.168.1.9"), ("utun3", "", "10.8.0.2")),
        (("Ethernet", REAL, "192.168.7.9"), ("Ethernet 2", "0A-00-27-00-00-05", "192.168.56.1")),
        (("Ethernet", REAL, "192.168.1.9"), ("vEthernet (WSL)", REAL, "172.20.0.1")),
        (("Ethernet", REAL, "192.168.1.9"), ("School", "", "10.0.0.2")),
        (("Ethernet", REAL, "192.168.1.9"), ("Wi-Fi", REAL, "169.254.1.1")),
        (("WLAN", REAL, "192.168.1.9"), ("Ethernet", REAL, "10.0.0.2")),
        (("Local Area Connection* 2", REAL, "192.168.137.1"), ("Wi-Fi", REAL, "10.0.0.2")),
    ],
)
def test_the_address_that_a_phone_can_reach_comes_first(monkeypatch, best, other):
    cards = {
        name: [
            SimpleNamespace(family=psutil.AF_LINK, address=hardware),
            SimpleNamespace(family=socket.AF_INET, address=address, netmask="255.255.255.0"),
        ]
        for name, hardware, address in (("lo", "", "127.0.0.1"), other, best)
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: cards)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: dict.fromkeys(cards, SimpleNamespace(isup=True))
    )
    assert network.join_addresses() == [best[2], other[2]]


def test_the_teacher_picks_the_address_that_the_projector_shows(monkeypatch):
    own = ["10.0.0.2", "192.168.1.9"]
    monkeypatch.setattr(network, "own_addresses", lambda: own)
    monkeypatch.setattr(Room, "addresses", ClassServer.addresses)
    for name, value in {"ip": "0.0.0.0", "port": 8866, "preferred": ""}.items():
        monkeypatch.setattr(Room, name, value, raising=False)
    room = Room()
    room.teacher.enter("address", value="http://192.168.1.9:8866/")
    room.a_second_passes()
    assert "or open 192.168.1.9:8866" in room.projector.text
    own.pop()
    room.teacher.enter("address", value="http://192.168.1.9:8866/")
    assert "no longer has that address" in room.teacher.alert
    assert "or open 10.0.0.2:8866" in room.teacher.text and not room.teacher.controls("address")


def test_the_wheel_check_names_the_package_and_the_system():
    wheels = [{"name": "fast-1.0-cp311-abi3-win_amd64.whl"}]
    package = {"name": "fast", "version": "1.0", "marker": "os_name == 'nt'", "wheels": wheels}
    unpinned, lacking = check_wheels.faults([package], pins=[])
    assert unpinned == "fast==1.0 is not in constraints.txt."
    assert lacking.startswith("fast==1.0 has no wheel for Windows on ARM with Python 3.12")
    assert "Mac" not in lacking and "Windows with" not in lacking
