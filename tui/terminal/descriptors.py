"""Waiting for a terminal or a pipe without blocking the event loop."""

import asyncio
from collections.abc import Callable


async def until_readable(descriptor: int) -> None:
    loop = asyncio.get_running_loop()
    await _until_ready(descriptor, loop.add_reader, loop.remove_reader)


async def until_writable(descriptor: int) -> None:
    loop = asyncio.get_running_loop()
    await _until_ready(descriptor, loop.add_writer, loop.remove_writer)


async def _until_ready(
    descriptor: int, watch: Callable[..., None], unwatch: Callable[[int], object]
) -> None:
    is_ready = asyncio.Event()
    watch(descriptor, is_ready.set)
    try:
        await is_ready.wait()
    finally:
        unwatch(descriptor)
