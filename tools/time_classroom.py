"""30 pupils arrive within 10 s, on a class server and on a one-button page of stock Voilà.

python -m tools.time_classroom [GAME ...]

Pupils are scripts that fetch the page and talk to its kernel. Their browsers would run on their
own devices, so the download of scripts and the painting are left out, for both servers.
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import psutil

from tests.support import servers
from tests.support.pupils import Device, class_server, code_and_teachers_page
from tests.support.stock import stock_voila

PUPILS, LATECOMERS, ARRIVAL_SECONDS = 30, 5, 10


def everyone(count, seconds, work):
    """Results of `work(number)`, begun evenly over `seconds`. A failure counts as None."""

    def one(number):
        time.sleep(seconds * number / count)
        try:
            return work(number)
        except Exception as error:
            print(f"  pupil {number} failed: {error!r:.150}")
            return None

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(one, range(count)))


def memory(server):
    family = [psutil.Process(server.process.pid), *server.kernels()]
    usage = [process.memory_full_info() for process in family]
    resident, shared = (sum(getattr(u, kind) for u in usage) / 1e9 for kind in ("rss", "pss"))
    return f"{resident:.2f} GB resident ({shared:.2f} GB with shared pages counted once)"


def report(name, arrivals, server):
    waits = [wait for _, wait in filter(None, arrivals)]
    print(
        f"{name}: {len(waits)} of {len(arrivals)} in, median wait {median(waits):.2f} s, "
        f"longest {max(waits):.2f} s, {memory(server)}",
        flush=True,
    )
    return median(waits)


def arrive_at_stock(server):
    began, device = time.perf_counter(), Device(server)
    device.connect(device.http.get(server.url, timeout=180).text)
    device.request("comm_msg", {"comm_id": device.widget, "data": {"method": "request_state"}})
    device.receive()
    return device, time.perf_counter() - began


def arrive_in_class(server, code, game, number):
    began, device = time.perf_counter(), Device(server)
    device.connect(device.join(code, f"pupil {number}").text).open(f"?game={game}&page=learn")
    assert device.controls("move") or device.controls("pick")
    return device, time.perf_counter() - began


def measure_class(game):
    with class_server(PUPILS) as server:
        began, (code, _) = time.monotonic(), code_and_teachers_page(server)
        servers.wait_until(lambda: "Ready for the class" in server.output, 600)
        print(f"warmed in {time.monotonic() - began:.0f} s")
        arrivals = everyone(
            PUPILS, ARRIVAL_SECONDS, lambda n: arrive_in_class(server, code, game, n)
        )
        ours = report("class", arrivals, server)
        late = everyone(LATECOMERS, 2, lambda n: arrive_in_class(server, code, game, PUPILS + n))
        report("pupils 31 to 35", late, server)
    return ours


def main(games):
    ours, *_ = [measure_class(game) for game in games]
    with stock_voila() as server:
        arrivals = everyone(PUPILS, ARRIVAL_SECONDS, lambda n: arrive_at_stock(server))
        print(f"our median wait is {ours / report('stock', arrivals, server):.3f} of stock's")


if __name__ == "__main__":
    main(sys.argv[1:] or ["vikingdoms"])
