"""The real server on a clock that can jump, so that bench/scale.py need not wait a week for expiry.

Each line on standard input is a number of seconds to jump ahead. It stops when the input ends.
"""

import argparse
import asyncio
import gc
import logging
import sys
from pathlib import Path

import harness

from tesoro_server.server import Config, serve


class Alarm:
    def __init__(self, clock, due, callback):
        self._clock, self._due, self._callback = clock, due, callback
        self._handle = None
        self.wind()

    def wind(self):
        self.cancel()
        self._clock.alarms.add(self)
        self._handle = self._clock.loop.call_later(max(0, self._due - self._clock.time()), self._ring)

    def cancel(self):
        self._clock.alarms.discard(self)
        if self._handle:
            self._handle.cancel()
            self._handle = None

    def _ring(self):
        self.cancel()
        self._callback()


class JumpingClock:
    def __init__(self):
        self.loop = asyncio.get_running_loop()
        self.call_soon = self.loop.call_soon
        self.alarms = set()
        self._ahead = 0.0

    def time(self):
        return self.loop.time() + self._ahead

    def call_later(self, delay, callback):
        return Alarm(self, self.time() + delay, callback)

    def jump(self, seconds):
        self._ahead += seconds
        for alarm in list(self.alarms):
            alarm.wind()


async def main(args):
    clock = JumpingClock()
    config = Config(args.data, args.data / "cache", args.host, args.port, max_rate=0, announce=False)
    async with serve(config, clock=clock) as server:
        gc.freeze()  # As `tesoro-server` does.
        print(f"Listening on {args.host}:{server.port}", flush=True)
        while line := await asyncio.to_thread(sys.stdin.readline):
            clock.jump(float(line))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--data", type=Path, required=True)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    harness.run(main(parser.parse_args()))
