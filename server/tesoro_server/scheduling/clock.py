"""What the server needs of time. The event loop is such a clock, and tests bring a fake one."""

from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def time(self) -> float: ...

    def call_soon(self, callback: Callable[[], object], /) -> Alarm: ...

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Alarm: ...
