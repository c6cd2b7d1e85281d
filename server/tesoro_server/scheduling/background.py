"""Runs slow work beside the event loop. Tests bring a version that needs no loop."""

import asyncio
from collections.abc import Callable
from typing import Any

Background = Callable[[Callable[[], Any]], asyncio.Future[Any]]


def in_thread(work: Callable[[], Any]) -> asyncio.Future[Any]:
    return asyncio.get_running_loop().run_in_executor(None, work)
