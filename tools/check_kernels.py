"""Kernels left after twenty reloads, and how soon a page notices that its kernel is gone.

python -m tools.check_kernels
"""

import time

from playwright.sync_api import sync_playwright

from tests.support import servers
from tests.support.browsing import settle, visit

RELOADS = 20

if __name__ == "__main__":
    with servers.vikings("serve") as server, sync_playwright() as playwright:
        page = servers.launch(playwright).new_page()
        visit(page, server, "?game=vikingdoms&page=learn")
        for number in range(RELOADS):
            page.reload()
            if number % 2:  # every other reload comes before the board is up
                settle(page)
        time.sleep(3)
        print(
            f"kernels besides the page's own after {RELOADS} reloads: {len(server.kernels()) - 1}"
        )
        for kernel in server.kernels():
            kernel.kill()
        began = time.perf_counter()
        page.wait_for_function("document.querySelector('.vk-lost')")
        print(f"notice of a killed kernel after {time.perf_counter() - began:.1f} s")
