"""The kernel pool, on a stand-in for Jupyter's kernel manager."""

import asyncio
import itertools

import pytest
from tornado.httpclient import AsyncHTTPClient
from tornado.httpserver import HTTPServer
from tornado.testing import bind_unused_port
from tornado.web import Application

from tests.support.loops import run
from widgets.classroom.records import Records
from widgets.server.door import PupilPage
from widgets.server.pool import SPARES, ClassFullError, Pool, Seat


class Kernels(set):
    def __init__(self):
        self.numbers = itertools.count()

    async def new_seat(self):
        await asyncio.sleep(0)
        self.add(kernel := f"k{next(self.numbers)}")
        return Seat(kernel, kernel)

    def get_kernel(self, kernel):
        return self

    async def is_alive(self):
        return True

    def kernel_model(self, kernel):
        return {"connections": 1}

    async def shutdown_kernel(self, kernel, now):
        self.remove(kernel)


async def a_class(size, capacity, joined):
    records, kernels = Records(), Kernels()
    for number in range(joined):
        records.join(records.current().code, f"pupil {number}")
    return records, kernels, Pool(size, capacity, records, kernels, kernels.new_seat)


async def settled():
    for _ in range(200):
        await asyncio.sleep(0)


def test_latecomers_get_in_up_to_the_cap_and_a_reload_is_not_a_new_pupil():
    async def scene():
        _, kernels, pool = await a_class(3, 5, joined=6)
        pages = await asyncio.gather(*(pool.seat(pupil) for pupil in (1, 2, 3, 4, 5)))
        assert len(set(pages)) == 5
        with pytest.raises(ClassFullError):
            await pool.seat(6)
        await asyncio.gather(*(pool.seat(1) for _ in range(20)))
        await settled()
        assert len(kernels) == 5 + SPARES and pages[0] not in kernels

    run(scene())


@pytest.mark.parametrize("farewell", [0, 3600])
def test_the_next_class_ends_the_old_kernels_after_a_farewell_and_warms_new_ones(
    monkeypatch, farewell
):
    monkeypatch.setattr("widgets.server.pool._FAREWELL_SECONDS", farewell)

    async def scene():
        records, kernels, pool = await a_class(3, 5, joined=1)
        page = await pool.seat(1)
        records.start_class()
        running = asyncio.ensure_future(pool.run())
        await settled()
        running.cancel()
        assert (page in kernels) == bool(farewell)
        assert farewell or pool.ready == len(kernels) == 3 + SPARES

    run(scene())


def test_a_visitor_past_the_cap_gets_a_page_that_says_so():
    async def scene():
        records, _, pool = await a_class(1, 0, joined=1)
        sock, port = bind_unused_port()
        app = Application([("/", PupilPage, {"pool": pool})], class_records=records)
        HTTPServer(app).add_socket(sock)
        cookie = {"Cookie": f"vikings-pupil={records.pupils(1)[0].token}"}
        address = f"http://127.0.0.1:{port}/"
        response = await AsyncHTTPClient().fetch(address, headers=cookie, raise_error=False)
        assert response.code == 503 and b"The class is full" in response.body

    run(scene())
