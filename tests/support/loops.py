import asyncio
from concurrent.futures import ThreadPoolExecutor


def run(coroutine):
    """In a thread, because Playwright may be keeping an event loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
