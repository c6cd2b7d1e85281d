"""Photograph every screen of the page, for a person to look at: python -m tests.page.screenshots FOLDER"""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tesoro_words import language
from tests.page.game_server import game_server
from tests.page.tour import WALKS
from tests.support.browser import SIZES, Devices, chromium


async def photograph(args):
    language.use(args.language)
    args.folder.mkdir(parents=True, exist_ok=True)
    async with chromium() as browser:
        for walk in WALKS:
            if args.walks and walk.__name__ not in args.walks:
                continue
            with tempfile.TemporaryDirectory() as data:
                async with game_server(Path(data), args.folder / "cache") as server:
                    devices = Devices(browser, server.port)
                    async for name, tab in walk(
                        server, devices, locale=args.language, color_scheme=args.theme
                    ):
                        for size in args.sizes:
                            await tab.resize(SIZES[size])
                            path = args.folder / f"{name}.{size}.{args.language}.{args.theme}.png"
                            await tab.page.screenshot(path=path)
                    await devices.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--walks", nargs="+", choices=[walk.__name__ for walk in WALKS])
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--language", choices=language.LANGUAGES, default="en")
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    asyncio.run(photograph(parser.parse_args()))
